"""Times the program on one request, through a pipe."""
import json
import resource
import subprocess
from dataclasses import dataclass
from typing import Any

ENOUGH_SECONDS = 0.05  # a quicker request is repeated, so that starting the program does not count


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


def time_game(program: str, game: Game, limit: int) -> Timing:
    """`limit` is in seconds of CPU time."""
    once = run(program, game, 1, limit)
    timing, times = once, 1
    while timing.seconds < ENOUGH_SECONDS:
        times *= 8
        timing = run(program, game, times, limit)
    return once if times == 1 else Timing(max(timing.seconds - once.seconds, 0) / (times - 1), once.reply)
