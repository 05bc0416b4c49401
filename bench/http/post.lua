-- For wrk: posts the file that is named after "--", if any, and prints the median round trip.
function init(arguments)
    if arguments[1] then
        wrk.method = "POST"
        wrk.body = assert(io.open(arguments[1], "rb")):read("*a")
    end
end

function done(_, latency)
    print(string.format("median_us %d", latency:percentile(50)))
end
