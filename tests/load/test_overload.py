"""Ten times the long lane's capacity"""
import collections
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

from slow_game import SLOW, long_lane
from support.service import DAY, Connection, Service, request, require, wait_until

WORKERS, QUEUE, TIMEOUT = 2, 30, 1.0
CLIENTS = 10 * (WORKERS + QUEUE)
MOST_DELAY = 0.050
CODES = {200: None, 503: "overloaded", 504: "timeout"}

SHORT = request("POST /matches", DAY)


def keep_asking(port, message, until, pause):
    """Each reply's status and time."""
    results = []
    with Connection(port) as connection:
        while time.monotonic() < until:
            began = time.monotonic()
            status, body = connection.ask(message)
            results.append((status, time.monotonic() - began))
            require(status in CODES and json.loads(body).get("code") == CODES[status], body)
            time.sleep(pause)
    return results


def time_to_notice_departure(service):
    def abandoned():
        return re.findall(r'status="499"} (\d+)', service.metrics())

    before = abandoned()
    with Connection(service.port) as connection:
        connection.socket.sendall(SLOW)
        wait_until(lambda: long_lane(service, "busy_workers") == 1, "the job to start")
    began = time.monotonic()
    wait_until(lambda: abandoned() != before, "the job to be given up")
    return time.monotonic() - began


def prove(program, quick):
    flags = ["--workers", WORKERS, "--queue", QUEUE, "--solve-timeout-ms", int(TIMEOUT * 1000)]
    with Service(program, *flags) as service, ThreadPoolExecutor(CLIENTS + 2) as threads:
        until = time.monotonic() + (4 if quick else 20)
        clients = [threads.submit(keep_asking, service.port, SLOW if i % 4 else SHORT, until,
                                  0.2 + i / CLIENTS / 10) for i in range(CLIENTS)]
        probes = {line: threads.submit(keep_asking, service.port, request(line, body), until, 0.005)
                  for line, body in (("GET /health", b""), ("POST /solve", DAY))}

        results = [result for client in clients for result in client.result()]
        statuses = collections.Counter(status for status, _ in results)
        late = max(seconds for _, seconds in results) - TIMEOUT
        yield f"{CLIENTS} clients for {WORKERS + QUEUE} places: {dict(sorted(statuses.items()))}"
        yield f"slowest reply: {late * 1000:.1f} ms after its deadline"
        require(statuses[503] and statuses[504], "the lane was not overloaded")
        delays = {"the slowest reply": late}

        for line, probe in probes.items():
            require(all(status == 200 for status, _ in probe.result()), f"{line} was refused")
            times = sorted(seconds for _, seconds in probe.result())
            p99 = times[len(times) * 99 // 100]
            yield f"{line}: {p99 * 1000:.1f} ms at the 99th percentile of {len(times)}"
            delays[line] = p99
        yield f"peak memory: {service.megabytes('VmHWM'):.1f} MB"

    with Service(program) as service:
        slowest = max(time_to_notice_departure(service) for _ in range(2 if quick else 20))
        yield f"a departed client's work stops within {slowest * 1000:.1f} ms"
        delays["stopping"] = slowest

    too_slow = [name for name, seconds in delays.items() if seconds > MOST_DELAY]
    require(quick or not too_slow, f"over {MOST_DELAY} s: {', '.join(too_slow)}")
