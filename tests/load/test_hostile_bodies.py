"""Hostile bodies under a cap on memory"""
import json
import time

from support.service import DAY, Service, request, require

LIMIT = 262144
MEMORY_CAP = 48_000_000
MOST_SECONDS = 0.1

CASES = [
    ("ten times the limit", b" " * (10 * LIMIT), False, "body_too_large"),
    ("ten times the limit, chunked", b" " * (10 * LIMIT), True, "body_too_large"),
    ("the deepest arrays", b"[" * (LIMIT // 2) + b"]" * (LIMIT // 2), False, "malformed_json"),
    ("the deepest objects", b'{"":' * (LIMIT // 5 - 1) + b"0" + b"}" * (LIMIT // 5 - 1), False,
     "malformed_json"),
    ("the most values", b'{"odds":[' + b"0," * (LIMIT // 2 - 6) + b"0]}", False, "invalid_field"),
]


def prove(program, quick):
    with Service(program, "--workers", 1, memory_cap=MEMORY_CAP) as service:
        for name, body, chunked, code in CASES:
            message, slowest = request("POST /solve", body, chunked), 0
            for _ in range(3 if quick else 20):
                began = time.monotonic()
                status, reply = service.ask(message)
                slowest = max(slowest, time.monotonic() - began)
                require(json.loads(reply).get("code") == code, f"{name} gave {reply}")
            yield f"{name}: {status} within {slowest * 1000:.1f} ms"
            require(quick or slowest < MOST_SECONDS, "the refusal was slow")
        require(b'["SEE"]' in service.ask(request("POST /solve", DAY))[1], "it no longer solves")
        yield f"peak memory: {service.megabytes('VmHWM'):.1f} MB, capped at {MEMORY_CAP / 1e6:.0f}"
