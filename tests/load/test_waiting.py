"""Small requests among twenty slow ones"""
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from slow_game import SLOW, long_lane
from support.service import DAY, Connection, Service, request, require

SEARCHES = 20
INTERVAL = 0.010
MOST_DELAY = 0.050

SMALL = {
    "/solve": request("POST /solve", DAY),
    "a dictionary game": request("POST /matches", {"odd": ["CODER"], "dictionary": True}),
    "a dictionary hint": request("POST /hint", {"length": 8, "dictionary": True}),
    "a riddle": request("POST /riddle", {"length": 7, "seed": "load"}),
    "a short game": request("POST /hint", {"even": ["CODER", "SLANT"], "odd": ["MIGHT"]}),
    "a puzzle": request("POST /puzzles/sheepwalking", {"x": 400, "y": -300}),
}


def sleep_until(instant):
    time.sleep(max(instant - time.monotonic(), 0))


def keep_searching(connection, start):
    """Until the connection is shut."""
    sleep_until(start)
    with suppress(EOFError, OSError):
        while True:
            status, body = connection.ask(SLOW)
            require(status in (200, 504), body)


def time_small_requests(service, expected, seconds):
    """The sorted times of each kind. Requests are sent by the clock, and not after a reply, so that
    a stall counts for every one that it would hit."""
    def time_reply(name, due):
        reply = service.ask(SMALL[name])
        require(reply == expected[name], f"under load, {name} gave {reply}")
        return time.monotonic() - due

    replies = {name: [] for name in SMALL}
    with ThreadPoolExecutor(100) as threads:
        due = time.monotonic()
        end = due + seconds
        while due < end:
            for name in SMALL:
                due += INTERVAL
                sleep_until(due)
                replies[name].append(threads.submit(time_reply, name, due))
    return {name: sorted(reply.result() for reply in replies[name]) for name in SMALL}


def time_during_burst(service, expected):
    with ExitStack() as stack:
        for _ in range(SEARCHES):
            stack.enter_context(Connection(service.port)).socket.sendall(SLOW)
        return time_small_requests(service, expected, 1)


def time_in_steady_load(service, expected, timeout):
    """The searches start evenly spread over one deadline, and each is replaced when it ends."""
    start = time.monotonic()
    with ThreadPoolExecutor(SEARCHES) as threads, ExitStack() as stack:
        searches = []
        for i in range(SEARCHES):
            connection = stack.enter_context(Connection(service.port))
            stack.callback(connection.socket.shutdown, socket.SHUT_RDWR)
            searches.append(threads.submit(keep_searching, connection, start + timeout * i / SEARCHES))
        sleep_until(start + timeout)
        times = time_small_requests(service, expected, timeout)
        require(long_lane(service, "queue_depth") > 0, "the slow games did not fill the long lane")
    for search in searches:
        search.result()
    return times


def prove(program, quick):
    timeout = 4 if quick else 10
    with Service(program, "--workers", 2, "--solve-timeout-ms", timeout * 1000) as service:
        expected = {name: service.ask(message) for name, message in SMALL.items()}
        for name, (status, _) in expected.items():
            require(status == 200, f"{name} gave {status}")
        burst = time_during_burst(service, expected)
        steady = time_in_steady_load(service, expected, timeout)
        p99 = {name: times[len(times) * 99 // 100] for name, times in steady.items()}
        for name, times in steady.items():
            yield (f"{name}: median {times[len(times) // 2] * 1000:.1f} ms, "
                   f"{p99[name] * 1000:.1f} ms at the 99th percentile of {len(times)}; "
                   f"at most {burst[name][-1] * 1000:.0f} ms when all twenty arrive at once")
        yield f"peak memory: {service.megabytes('VmHWM'):.1f} MB"
    too_slow = [name for name, seconds in p99.items() if seconds > MOST_DELAY]
    require(quick or not too_slow, f"over {MOST_DELAY} s: {', '.join(too_slow)}")
