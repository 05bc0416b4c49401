"""A request that takes about ten seconds of CPU time."""
import json
import random
import string

from support.service import request, require


def explain_request():
    """All answers but one are even and each position has every letter four times, which leaves
    the solver's bounds little to cut."""
    rng = random.Random(1)
    columns = [rng.sample(string.ascii_uppercase * 4, 4 * 26) for _ in range(12)]
    words = ["".join(letters) for letters in zip(*columns)]
    return request("POST /explain", {"even": words[1:], "odd": words[:1]})


SLOW = explain_request()


def require_slow(service):
    """Otherwise a faster solver would leave the proofs with nothing to prove."""
    status, body = service.ask(SLOW)
    require(json.loads(body).get("code") == "timeout", f"the slow game gave {status} in time")
