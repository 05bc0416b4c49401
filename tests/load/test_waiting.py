"""Small requests among twenty that last until their deadline"""
import json
import time
from concurrent.futures import ThreadPoolExecutor

from slow_game import ENDLESS
from support.service import DAY, Connection, Service, request, require

SEARCHES = 20
INTERVAL = 0.010
MOST_DELAY = 0.050

SMALL = {
    "/solve": request("POST /solve", DAY),
    "a dictionary game": request("POST /matches", {"odd": ["CODER"], "dictionary": True}),
    "a dictionary hint": request("POST /hint", {"length": 8, "dictionary": True}),
    "a riddle": request("POST /riddle", {"length": 8, "seed": "load"}),
    "a short game": request("POST /hint", {"even": ["CODER", "SLANT"], "odd": ["MIGHT"]}),
    "a puzzle": request("POST /puzzles/sheepwalking", {"x": 400, "y": -300}),
}


def keep_searching(port, until):
    with Connection(port) as connection:
        while time.monotonic() < until:
            status, body = connection.ask(ENDLESS)
            require(json.loads(body).get("code") == "timeout", f"a search gave {status}")


def time_reply(service, message, expected, due):
    require(service.ask(message) == expected, f"{message} got another reply under load")
    return time.monotonic() - due


def prove(program, quick):
    timeout = 2 if quick else 10
    flags = ["--workers", 2, "--solve-timeout-ms", timeout * 1000]
    with Service(program, *flags) as service, ThreadPoolExecutor(SEARCHES + 50) as threads:
        expected = {name: service.ask(message) for name, message in SMALL.items()}
        for name, (status, _) in expected.items():
            require(status == 200, f"{name} gave {status}")

        # The searches start together, and so they do again at each deadline: the worst case.
        due = time.monotonic()
        until = due + 1.5 * timeout
        searches = [threads.submit(keep_searching, service.port, until) for _ in range(SEARCHES)]
        # Sent by the clock and not after a reply, so that a stall is counted for all that it hits.
        replies = {name: [] for name in SMALL}
        while due < until:
            for name, message in SMALL.items():
                due += INTERVAL
                time.sleep(max(due - time.monotonic(), 0))
                replies[name].append(threads.submit(time_reply, service, message, expected[name], due))
        require('oddword_busy_workers{lane="long"} 2\n' in service.metrics(), "nothing was slow")
        for search in searches:
            search.result()

        too_slow = []
        for name, futures in replies.items():
            times = sorted(future.result() for future in futures)
            p99 = times[len(times) * 99 // 100]
            yield (f"{name}: median {times[len(times) // 2] * 1000:.1f} ms, "
                   f"{p99 * 1000:.1f} ms at the 99th percentile of {len(times)}")
            if p99 > MOST_DELAY:
                too_slow.append(name)
        yield f"peak memory: {service.megabytes('VmHWM'):.1f} MB"
    require(quick or not too_slow, f"over {MOST_DELAY} s: {', '.join(too_slow)}")
