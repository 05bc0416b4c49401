/** Draws the falling count as SVG. Each even split halves it, so the scale is logarithmic. */

import { counted, exact, powerOfTen } from "../../model/format.js";
import { svg } from "../dom.js";

/** @import { Guess } from "../../model/game.js" */

const BOX = { width: 400, height: 164, left: 44, right: 392, top: 8, bottom: 138 };
const MOST_GRID_LINES = 4;
const FEWEST_STEPS = 4;

/**
 * @param {Guess[]} guesses
 * @param {bigint[]} trail may stop short of the last guess
 */
export function plot(guesses, trail) {
  const steps = Math.max(guesses.length, FEWEST_STEPS);
  const top = Math.max(1, Math.log10(Number(trail[0] ?? 1)));
  const stride = Math.ceil(top / MOST_GRID_LINES);
  // Zero has no logarithm, so it gets a line of its own below 1.
  const floor = trail.includes(0n) ? -top / 6 : 0;

  /** @type {(step: number) => number} */
  const x = (step) => BOX.left + ((BOX.right - BOX.left) * step) / steps;
  /** @type {(power: number) => number} */
  const y = (power) =>
    BOX.top + ((BOX.bottom - BOX.top) * (top - Math.max(power, floor))) / (top - floor);
  /** @type {(power: number, label: string) => SVGElement[]} */
  const gridLine = (power, label) => [
    svg("line", { x1: BOX.left, x2: BOX.right, y1: y(power), y2: y(power) }),
    svg("text", { x: BOX.left - 10, y: y(power) + 4, "text-anchor": "end" }, label),
  ];

  const grid = floor < 0 ? gridLine(floor, "0") : [];
  for (let power = 0; power <= top; power += stride) {
    grid.push(...gridLine(power, power < 4 ? exact(10 ** power) : powerOfTen(power)));
  }
  for (let step = 0; step <= steps; step += Math.ceil(steps / 10)) {
    grid.push(svg("text", { x: x(step), y: BOX.height - 4, "text-anchor": "middle" }, `${step}`));
  }

  const size = Math.min(11, Math.max(4, x(1) - x(0)));
  const points = trail.map((count, step) => ({
    count,
    x: x(step),
    y: y(Math.log10(Number(count))),
  }));
  const marks = points.map((point, step) => {
    const guess = guesses[step - 1];
    const when = guess ? `After ${guess.word} (${guess.answer})` : "At the start";
    const shape = { width: size, height: size, rx: guess?.answer === "even" ? size / 5 : size };
    return svg(
      "rect",
      { class: guess?.answer ?? "", x: point.x - size / 2, y: point.y - size / 2, ...shape },
      svg("title", {}, `${when}: ${counted(point.count, "match", "matches")}`),
    );
  });
  const line = points.map((point) => `${point.x},${point.y}`).join(" ");
  const base = `${points.at(-1)?.x ?? BOX.left},${BOX.bottom} ${BOX.left},${BOX.bottom}`;

  return svg(
    "svg",
    {
      viewBox: `0 0 ${BOX.width} ${BOX.height}`,
      role: "img",
      "aria-label": trail.map(exact).join(", then ") || "Counting",
    },
    ...grid,
    svg("polygon", { points: `${line} ${base}` }),
    svg("polyline", { points: line }),
    ...marks,
  );
}
