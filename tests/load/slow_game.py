"""A request for the long lane. The proofs need only that it keeps that lane busy, and check so."""
import random
import string

from support.service import request


def game_to_explain():
    """The first 32 guesses have every letter once at each position, so they cannot have just one
    odd answer. Each is a flip with millions of matches, which only the slowest method can count."""
    alphabet = string.ascii_uppercase + "012345"
    rng = random.Random(1)
    columns = [rng.sample(alphabet, 32) + rng.sample(alphabet, 10) for _ in range(12)]
    words = ["".join(letters) for letters in zip(*columns)]
    return {"even": words[1:], "odd": words[:1], "alphabet": alphabet}


SLOW = request("POST /explain", game_to_explain())


def long_lane(service, gauge):
    return int(service.metrics().split(f'oddword_{gauge}{{lane="long"}} ')[1].split()[0])
