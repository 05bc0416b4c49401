-- For wrk: posts the file that is named after "--", and prints the median round trip.
function init(arguments)
    wrk.method = "POST"
    wrk.body = assert(io.open(arguments[1], "rb")):read("*a")
end

function done(_, latency)
    print(string.format("median_us %d", latency:percentile(50)))
end
