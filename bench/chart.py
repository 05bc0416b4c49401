#!/usr/bin/env python3
"""chart.py < chart.csv > chart.svg: time against guesses, one line for each word length."""
import csv
import math
import sys

WIDTH, HEIGHT = 760, 400
LEFT, RIGHT, TOP, BOTTOM = 64, 664, 20, 352
LEGEND_BOTTOM = 280
DECADES = {-3: "1 µs", -2: "10 µs", -1: "100 µs", 0: "1 ms", 1: "10 ms", 2: "100 ms", 3: "1 s", 4: "10 s"}
COLOURS = ["#0072b2", "#009e73", "#d55e00", "#cc79a7", "#a07800", "#333333"]


def x_of(guesses: float) -> float:
    return round(LEFT + (RIGHT - LEFT) * guesses / 128, 1)


def y_of(ms: float) -> float:
    share = (math.log10(ms) - min(DECADES)) / (max(DECADES) - min(DECADES))
    return round(BOTTOM - (BOTTOM - TOP) * share, 1)


def label(x: float, y: float, words: str, anchor: str = "start", colour: str = "#444") -> None:
    print(f'<text x="{x}" y="{y + 4:.1f}" text-anchor="{anchor}" fill="{colour}">{words}</text>')


def rule(ms: float, style: str) -> None:
    print(f'<path d="M{LEFT} {y_of(ms)}H{RIGHT}" {style}/>')


def main() -> None:
    baseline, *rows = csv.DictReader(sys.stdin)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
          'font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="#fff"/>')
    for power, name in DECADES.items():
        rule(10.0**power, 'stroke="#e4e4e4"')
        label(LEFT - 8, y_of(10.0**power), name, "end")
    for guesses in range(0, 129, 16):
        label(x_of(guesses), BOTTOM + 14, str(guesses), "middle")
    label(x_of(64), BOTTOM + 34, "guesses", "middle")
    rule(float(baseline["ms"]), 'stroke="#777" stroke-dasharray="5 4"')
    label(LEFT + 4, y_of(float(baseline["ms"])) - 10, "baseline")

    for line, letters in enumerate(dict.fromkeys(row["letters"] for row in rows)):
        path = " ".join(f'{x_of(int(row["guesses"]))},{y_of(float(row["ms"]))}'
                        for row in rows if row["letters"] == letters)
        print(f'<polyline points="{path}" fill="none" stroke="{COLOURS[line]}" stroke-width="2"/>')
        label(RIGHT + 12, LEGEND_BOTTOM - 20 * line, f"{letters} letters", colour=COLOURS[line])
    print("</svg>")


if __name__ == "__main__":
    main()
