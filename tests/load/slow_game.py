"""A request that far outlasts the default deadline."""
import json
import random
import string

from support.service import request, require


def explain_request():
    """The first 32 guesses have every letter once at each position, so they cannot have just one
    odd answer. Each is a flip with millions of matches, which only the slowest method can count."""
    alphabet = string.ascii_uppercase + "012345"
    rng = random.Random(1)
    columns = [rng.sample(alphabet, 32) + rng.sample(alphabet, 10) for _ in range(12)]
    words = ["".join(letters) for letters in zip(*columns)]
    return request("POST /explain", {"even": words[1:], "odd": words[:1], "alphabet": alphabet})


SLOW = explain_request()


def require_slow(service):
    """Otherwise a faster solver would leave the proofs with nothing to prove."""
    status, body = service.ask(SLOW)
    require(json.loads(body).get("code") == "timeout", f"the slow game gave {status} in time")
