#!/usr/bin/env python3
"""Searches for the slowest /matches and /hint, and writes them as lines for compare.py.

It times one game of each kind, and then keeps trying a small change to one of the slowest."""
import argparse
import json
import random
import time
from dataclasses import dataclass, replace

from program import Game, time_game

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345"
KINDS = ["random", "spread", "mirrored"]
EXTRAS = ["", "letters", "deep page", "late matches"]
LIMIT_SECONDS = 30
SLOWEST = 5


@dataclass(frozen=True)
class Shape:
    route: str = "/matches"
    alphabet: int = 32
    length: int = 12
    guesses: int = 48
    kind: str = "random"
    odd: int | None = 0  # how many answers are odd; None for a secret's true answers
    extra: str = ""
    seed: int = 0

    def name(self) -> str:
        answers = "true answers" if self.odd is None else f"{self.odd} odd"
        parts = [f"{self.length} × {self.guesses} of {self.alphabet}", self.kind, answers, self.extra]
        return ", ".join(filter(None, parts))


def make_guesses(shape: Shape, stream: random.Random) -> list[str]:
    """Spread guesses use a position's letters equally often; mirrored ones are palindromes."""
    letters = LETTERS[: shape.alphabet]
    columns: list[list[str]] = []
    for place in range(shape.length):
        if shape.kind == "mirrored" and 2 * place >= shape.length:
            columns.append(columns[shape.length - 1 - place])
        elif shape.kind == "spread":
            in_turn = (letters * shape.guesses)[: shape.guesses]
            columns.append(stream.sample(in_turn, shape.guesses))
        else:
            columns.append(stream.choices(letters, k=shape.guesses))
    return ["".join(word) for word in zip(*columns)]


def make_game(shape: Shape) -> Game:
    stream = random.Random(shape.seed)
    letters = LETTERS[: shape.alphabet]
    guesses = make_guesses(shape, stream)
    secret = "".join(stream.choices(letters, k=shape.length))
    if shape.odd is None:
        odd = [guess for guess in guesses if sum(map(str.__eq__, guess, secret)) % 2]
    else:
        odd = guesses[: shape.odd]
    even = [guess for guess in guesses if guess not in odd]
    if shape.extra == "late matches" and len(even) > 2:
        # Two guesses that differ in their first letter alone leave a match only those two letters.
        rest = even.pop()[1:]
        even[-1] = letters[-1] + rest
        odd.append(letters[-2] + rest)

    request: dict[str, object] = {"even": even, "odd": odd, "alphabet": letters}
    if shape.route == "/matches" and shape.extra == "letters":
        request["letters"] = True
    if shape.route == "/matches" and shape.extra == "deep page":
        request |= {"after": secret[0] + letters[-1] * (shape.length - 1), "limit": 1000}
    return Game(shape.name(), shape.route, request)


def first_shapes() -> list[Shape]:
    return [
        Shape(),
        Shape(route="/hint", guesses=46),
        Shape(route="/hint", guesses=74, kind="spread"),
        Shape(guesses=88, kind="spread", extra="deep page"),
        Shape(guesses=44, kind="spread", extra="late matches"),
        Shape(guesses=72, extra="letters"),
        Shape(route="/hint", guesses=40, odd=None),
        Shape(guesses=64, kind="mirrored"),
        Shape(alphabet=26, guesses=64),
        Shape(alphabet=20, guesses=36),
        Shape(length=11),
    ]


def neighbour(shape: Shape, stream: random.Random) -> Shape:
    changed = stream.choice(
        [
            replace(shape, route="/hint" if shape.route == "/matches" else "/matches"),
            replace(shape, alphabet=max(2, min(shape.alphabet + stream.choice([-6, -2, 2, 6]), len(LETTERS)))),
            replace(shape, length=max(1, min(shape.length + stream.choice([-1, 1]), 12))),
            replace(shape, guesses=max(shape.guesses - stream.randint(2, 16), 1)),
            replace(shape, guesses=min(shape.guesses + stream.randint(2, 16), 128)),
            replace(shape, kind=stream.choice(KINDS)),
            replace(shape, odd=stream.choice([None, 0, 1, 2, 4, 8])),
            replace(shape, extra=stream.choice(EXTRAS)),
        ]
    )
    if changed.route == "/hint" and changed.extra != "late matches":
        changed = replace(changed, extra="")
    return neighbour(shape, stream) if changed == shape else replace(changed, seed=shape.seed + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("file", help="receives the slowest games")
    parser.add_argument("--seconds", type=float, default=120, help="how long to search")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    stream = random.Random(options.seed)
    waiting = [replace(shape, seed=options.seed) for shape in first_shapes()]
    seconds: dict[Shape, float] = {}
    slowest: list[Shape] = []
    end = time.monotonic() + options.seconds
    print("| Game | Route | Matches | Seconds |\n|---|---|---|---|")
    while time.monotonic() < end:
        shape = waiting.pop(0) if waiting else neighbour(stream.choice(slowest), stream)
        timing = time_game(options.program, make_game(shape), LIMIT_SECONDS)
        seconds[shape] = timing.seconds
        slowest = sorted(seconds, key=seconds.__getitem__, reverse=True)[:SLOWEST]
        count = json.loads(timing.reply)["count"] if timing.reply else "stopped"
        print(f"| {shape.name()} | {shape.route} | {count} | {timing.seconds:.2f} |", flush=True)

    print(f"\nThe slowest of {len(seconds)}: {slowest[0].route} on {slowest[0].name()}, {seconds[slowest[0]]:.2f} s")
    with open(options.file, "w", encoding="utf-8") as file:
        file.writelines(make_game(shape).line() + "\n" for shape in slowest)


if __name__ == "__main__":
    main()
