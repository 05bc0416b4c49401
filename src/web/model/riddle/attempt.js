/** The player's work on riddles. The clues are not kept: a seed always gives the same ones. */

import { resized } from "../known.js";
import { between, isFlag, isText, listOf, recordOf } from "../memory/shape.js";
import { today } from "../seeds.js";

/**
 * @typedef {object} Attempt
 * @property {string} seed a date, for the riddle of that day
 * @property {string[]} letters one for each position, or ""
 * @property {string[]} ruledOut the letters crossed out at each position
 * @property {number[]} given the positions whose letter was asked for
 * @property {boolean} isSolved
 */
/**
 * @typedef {object} Notebook
 * @property {string} day when the riddle on show was opened
 * @property {Attempt} attempt the one on show
 * @property {Attempt[]} others newest first
 */

export const LENGTHS = /** @type {const} */ ([3, 4, 5]);
const MOST_KEPT = 30;

const isAttempt = recordOf({
  seed: isText,
  letters: (value) => listOf(isText)(value) && LENGTHS.includes(value.length),
  ruledOut: listOf(isText),
  given: listOf(between(0, Math.max(...LENGTHS) - 1)),
  isSolved: isFlag,
});

export const isNotebook = recordOf({ day: isText, attempt: isAttempt, others: listOf(isAttempt) });

/** @type {(seed: string, length: number) => Attempt} */
const blank = (seed, length) => ({
  seed,
  letters: resized([], length),
  ruledOut: resized([], length),
  given: [],
  isSolved: false,
});

/** @type {() => Notebook} */
export const newNotebook = () => ({
  day: today(),
  attempt: blank(today(), LENGTHS[0]),
  others: [],
});

/** @type {(notebook: Notebook, seed: string, length: number) => Attempt} */
export const attemptAt = ({ attempt, others }, seed, length) =>
  [attempt, ...others].find((each) => each.seed === seed && each.letters.length === length) ??
  blank(seed, length);

/**
 * Turns to another riddle, and keeps the work on this one.
 * @type {(notebook: Notebook, seed: string, length: number) => Notebook}
 */
export function turnTo(notebook, seed, length) {
  const attempt = attemptAt(notebook, seed, length);
  const others = [notebook.attempt, ...notebook.others].filter(
    (other) => other !== attempt && [...other.letters, ...other.ruledOut].some(Boolean),
  );
  return { day: today(), attempt, others: others.slice(0, MOST_KEPT) };
}

/**
 * Letters that were given stay, and a letter that is tried is no longer ruled out.
 * @type {(attempt: Attempt, typed: string[]) => Attempt}
 */
export function withLetters(attempt, typed) {
  const letters = attempt.letters.map((old, at) =>
    attempt.given.includes(at) ? old : (typed[at] ?? ""),
  );
  const ruledOut = attempt.ruledOut.map((out, at) => out.replace(letters[at] ?? "", ""));
  return { ...attempt, letters, ruledOut };
}

/** @type {(cells: string[], at: number, cell: string) => string[]} */
const replaced = (cells, at, cell) => cells.map((old, place) => (place === at ? cell : old));

/** @type {(attempt: Attempt, at: number, letter: string) => Attempt} */
export const toggleLetter = (attempt, at, letter) =>
  withLetters(attempt, replaced(attempt.letters, at, attempt.letters[at] === letter ? "" : letter));

/** @type {(attempt: Attempt, at: number, letter: string) => Attempt} */
export function toggleRuledOut(attempt, at, letter) {
  const out = attempt.ruledOut[at] ?? "";
  const toggled = out.includes(letter) ? out.replace(letter, "") : out + letter;
  const letters = replaced(attempt.letters, at, attempt.letters[at]?.replace(letter, "") ?? "");
  return withLetters({ ...attempt, ruledOut: replaced(attempt.ruledOut, at, toggled) }, letters);
}

/**
 * Fills in the first position that is empty or wrong.
 * @type {(attempt: Attempt, solution: string) => Attempt}
 */
export function withGivenLetter(attempt, [...solution]) {
  const at = solution.findIndex((letter, place) => letter !== attempt.letters[place]);
  const mended = withLetters(attempt, replaced(attempt.letters, at, solution[at] ?? ""));
  return { ...mended, given: [...attempt.given, at] };
}
