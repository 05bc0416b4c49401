"""Times the program on one request, through a pipe."""
import functools
import json
import resource
import subprocess
from dataclasses import dataclass
from typing import Any

ENOUGH_SECONDS = 0.2  # a quicker request is repeated, so that starting the program does not count


@dataclass(frozen=True)
class Game:
    name: str
    route: str
    request: dict[str, Any]

    def line(self) -> str:
        return json.dumps({"name": self.name, "route": self.route, "request": self.request})


@dataclass(frozen=True)
class Timing:
    seconds: float  # of CPU time
    reply: str  # empty if the program was stopped at the limit


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(program: str, game: Game, times: int, limit: int) -> Timing:
    before = children_seconds()
    done = subprocess.run(
        [program, game.route.lstrip("/"), "--solve-timeout-ms", "600000"],
        input=(json.dumps(game.request) + "\n") * times,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)),
        check=False,
    )
    if done.returncode > 1:
        raise SystemExit(f"{program} did not start")
    return Timing(children_seconds() - before, done.stdout.partition("\n")[0])


@functools.cache
def start_up_seconds(program: str) -> float:
    return min(run(program, Game("", "/matches", {}), 0, 10).seconds for _ in range(3))


def time_game(program: str, game: Game, limit: int) -> Timing:
    """`limit` is in seconds of CPU time."""
    times = 1
    while True:
        timing = run(program, game, times, limit)
        seconds = timing.seconds - start_up_seconds(program)
        if seconds >= ENOUGH_SECONDS:
            return Timing(seconds / times, timing.reply)
        times = min(50 * times, int(1.2 * times * ENOUGH_SECONDS / max(seconds, 0.001)) + 1)
