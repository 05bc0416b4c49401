/** Riddles in storage version 1, where each step of one Undo history held the work on all of them. */

import { newDocument } from "../memory/document.js";
import { isSame } from "../memory/json.js";
import { between, isFlag, isText, listOf, recordOf } from "../memory/shape.js";
import { blankMarks } from "./marks.js";
import { riddleOfSeed, withEnding } from "./record.js";

/** @import { Riddle } from "./record.js" */
/**
 * @typedef {object} Attempt
 * @property {string} seed
 * @property {string[]} letters
 * @property {string[]} ruledOut
 * @property {number[]} given the positions whose letter was asked for
 * @property {boolean} isSolved
 */
/** @typedef {{attempt: Attempt, others: Attempt[]}} Notebook */

const isAttempt = recordOf({
  seed: isText,
  letters: (value) => listOf(isText)(value) && between(3, 5)(value.length),
  ruledOut: listOf(isText),
  given: listOf(between(0, 4)),
  isSolved: isFlag,
});

export const isVersion1 = recordOf({ attempt: isAttempt, others: listOf(isAttempt) });

/** @type {(attempt: Attempt) => string} */
const nameOf = ({ seed, letters }) => `${seed}/${letters.length}`;

/** @type {(attempt: Attempt) => import("./marks.js").Marks} */
const marksOf = ({ letters, ruledOut }) => ({
  letters,
  struck: letters.map((_, at) => ruledOut[at] ?? ""),
});

/** @type {<T>(items: T[]) => T[]} */
const withoutRepeats = (items) => items.filter((item, at) => !isSame(item, items[at - 1]));

/**
 * @param {Attempt} riddle any attempt at it
 * @param {Notebook[]} notebooks
 * @param {number} at
 * @returns {Riddle}
 */
function converted(riddle, notebooks, at) {
  /** @param {Notebook[]} some */
  const attemptsIn = (some) =>
    some
      .flatMap(({ attempt, others }) => [attempt, ...others])
      .filter((attempt) => nameOf(attempt) === nameOf(riddle));
  const { length } = riddle.letters;
  // A lone state is a history entry's. It gets no edit, so it yields to any later work.
  const start = notebooks.length > 1 ? [blankMarks(length)] : [];
  const attempts = attemptsIn(notebooks);
  const done = withoutRepeats([...start, ...attemptsIn(notebooks.slice(0, at + 1)).map(marksOf)]);
  const given = new Set(attempts.flatMap((attempt) => attempt.given));
  const record = {
    ...riddleOfSeed(riddle.seed, length),
    ...newDocument(withoutRepeats([...start, ...attempts.map(marksOf)]), done.length - 1),
    help: [...given].map((position) => `give:${position}/apply`).sort(),
  };
  return attempts.some(({ isSolved }) => isSolved) ? withEnding(record, "solved", 0) : record;
}

/**
 * Every riddle that any step has work on, and last the one that was open.
 * @type {(notebooks: Notebook[], at: number) => Riddle[]}
 */
export function fromVersion1(notebooks, at) {
  const worked = notebooks
    .flatMap(({ attempt, others }) => [...[...others].reverse(), attempt])
    .filter(({ letters, ruledOut }) => [...letters, ...ruledOut].some(Boolean));
  const open = notebooks.slice(at, at + 1).map(({ attempt }) => attempt);
  const riddles = new Map(worked.map((attempt) => [nameOf(attempt), attempt]));
  open.forEach((attempt) => riddles.delete(nameOf(attempt)));
  return [...riddles.values(), ...open].map((riddle) => converted(riddle, notebooks, at));
}
