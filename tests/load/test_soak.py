"""Mixed good and bad requests, with every answer checked"""
import itertools
import json
import random
import select
import string
import time
from contextlib import ExitStack

from support.service import DAY, HANG_SECONDS, Connection, Service, request, require, wait_until

# The log's buffers account for up to 2.1 MB of this. A leak of the smallest block in one request
# out of three would exceed it in a full run.
MOST_GROWTH_MB = 3


def brute_force(game, length):
    words = map("".join, itertools.product(string.ascii_uppercase, repeat=length))
    for parity, side in enumerate(("even", "odd")):
        for guess in game[side]:
            words = [word for word in words if sum(map(str.__eq__, guess, word)) % 2 == parity]
    return words


def good_cases(rng):
    """Here and below, a case is a request, its status, and members that the reply must have."""
    for _ in range(100):
        length, game = rng.randint(1, 3), {"even": [], "odd": []}
        for _ in range(rng.randint(1, 3 * length)):
            game[rng.choice(list(game))].append("".join(rng.choices("ABCDE", k=length)))
        words = brute_force(game, length)
        count = {"count": len(words)}
        solve = request("POST /solve", game, chunked=rng.random() < 0.2)
        if len(words) > 100:
            yield solve, 422, {**count, "code": "too_many_matches"}
        else:
            yield solve, 200, {**count, "words": words}
        yield request("POST /matches", {**game, "limit": 7}), 200, {**count, "words": words[:7]}
        if rng.random() < 0.1:
            yield request(rng.choice(["POST /hint", "POST /explain"]), game), 200, count
    yield request("POST /solve", json.dumps(DAY).encode().rjust(9000)), 200, {"words": ["SEE"]}
    yield request("GET /health"), 200, {"status": "ok"}


def bad_cases():
    for line, body, status, code in [
        ("POST /solve", b'{"odd":["A"', 400, "malformed_json"),
        ("POST /hint", b"\xff\x00\xfe", 400, "malformed_json"),
        ("POST /nowhere", DAY, 404, "not_found"),
        ("DELETE /solve", DAY, 405, "method_not_allowed"),
        ("POST /solve", b" " * 20000, 413, "body_too_large"),
        ("POST /matches", {"length": 1.5}, 422, "invalid_field"),
        ("POST /solve", {"odd": ["A-B"]}, 422, "invalid_word"),
        ("POST /explain", {"odd": ["AB", "ABC"]}, 422, "length_mismatch"),
    ]:
        for chunked in (False, True):
            yield request(line, body, chunked), status, {"code": code}


def exchange(connections, cases, total, rng):
    """Keeps one request under way on each connection until `total` have been answered."""
    by_descriptor = {connection.socket.fileno(): connection for connection in connections}
    asked, verified = {}, set()

    def send(descriptor):
        asked[descriptor] = rng.randrange(len(cases))
        by_descriptor[descriptor].socket.sendall(cases[asked[descriptor]][0])

    with select.epoll() as events:
        for descriptor in by_descriptor:
            events.register(descriptor, select.EPOLLIN)
            send(descriptor)
        unsent = total - len(connections)
        while asked:
            ready = events.poll(HANG_SECONDS)
            require(ready, f"{len(asked)} requests hang")
            for descriptor, _ in ready:
                if (reply := by_descriptor[descriptor].read()) is None:
                    continue
                index = asked.pop(descriptor)
                if (index, reply) not in verified:
                    message, status, members = cases[index]
                    require(reply[0] == status and members.items() <= json.loads(reply[1]).items(),
                            f"{message[:300]} gave {reply}")
                    verified.add((index, reply))
                if unsent > 0:
                    unsent -= 1
                    send(descriptor)


def prove(program, quick):
    rng = random.Random(1)
    cases = [*good_cases(rng), *list(bad_cases()) * 4]
    total = 12_000 if quick else 334_000
    with Service(program, "--max-body", 16384) as service:
        at_rest = service.descriptors()
        for count in (1, 128, 500):
            with ExitStack() as stack:
                connections = [stack.enter_context(Connection(service.port)) for _ in range(count)]
                began = time.monotonic()
                exchange(connections, cases, total // 4, rng)
                early = service.megabytes("VmRSS")
                exchange(connections, cases, total - total // 4, rng)
                late = service.megabytes("VmRSS")
                require(service.descriptors() == at_rest + count, "descriptors leak under load")
            wait_until(lambda: service.descriptors() == at_rest, "the descriptors to be closed")
            yield (f"{count:3} connections: {total} right in {time.monotonic() - began:.1f} s; "
                   f"{early:.1f} MB after a quarter, {late:.1f} MB at the end; "
                   f"{at_rest} descriptors before and after")
            require(late - early < MOST_GROWTH_MB, "memory grows")
