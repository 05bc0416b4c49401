#!/usr/bin/env python3
"""Times two builds of the program on each line of a file, one right after the other.

A line is a request, or an object with a `request` and perhaps its `route` and `name`."""
import argparse
import json
from collections.abc import Iterable, Iterator

from program import Game, Timing, time_game


def read_games(path: str, route: str) -> Iterator[Game]:
    with open(path, encoding="utf-8") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                entry = json.loads(line)
                name = entry.get("name", f"line {number}")
                yield Game(name, entry.get("route", route), entry.get("request", entry))


def least_time(timings: Iterable[Timing]) -> Timing:
    return min(timings, key=lambda timing: timing.seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old")
    parser.add_argument("new")
    parser.add_argument("file")
    parser.add_argument("--route", default="/matches", help="for the lines that name none")
    parser.add_argument("--rounds", type=int, default=1, help="each build's least time counts")
    parser.add_argument("--limit", type=int, default=100, help="seconds after which a game is stopped")
    options = parser.parse_args()

    print("| Game | Route | Old, ms | New, ms | Times faster | Replies |\n|---|---|---|---|---|---|")
    for game in read_games(options.file, options.route):
        rounds = [
            [time_game(program, game, options.limit) for program in (options.old, options.new)]
            for _ in range(options.rounds)
        ]
        old, new = map(least_time, zip(*rounds))
        replies = "stopped" if not (old.reply and new.reply) else "same" if old.reply == new.reply else "differ"
        print(
            f"| {game.name} | {game.route} | {1000 * old.seconds:.3f} | {1000 * new.seconds:.3f} "
            f"| {old.seconds / new.seconds:.2f} | {replies} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
