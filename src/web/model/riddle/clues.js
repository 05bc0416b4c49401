/** A riddle's clues, in the form that the service gives and takes. */

import { ANSWERS } from "../game.js";
import { isText, listOf, recordOf } from "../memory/shape.js";
import { A_TO_Z, lengthOf, lettersOf } from "../text/alphabet.js";
import { without } from "../text/sets.js";

/** @typedef {{even: string[], odd: string[], alphabet?: string}} Clues */

/** The service's limits for a riddle's word. */
export const [SHORTEST, LONGEST] = [3, 8];
/** The most that /steps takes. */
export const MOST_CLUES = 32;

export const isClues = recordOf({
  even: listOf(isText),
  odd: listOf(isText),
  alphabet: (value) => value === undefined || isText(value),
});

/** @type {(clues: Clues) => string} */
export const alphabetIn = ({ alphabet }) => alphabet ?? A_TO_Z;

/** @type {(clues: Clues) => number} */
export const lengthIn = ({ even, odd }) => lengthOf(even[0] ?? odd[0] ?? "");

/**
 * The same for the same clues, and for no others.
 * @type {(clues: Clues) => string}
 */
export const signatureOf = ({ even, odd, alphabet = "" }) => [even, odd, alphabet].join("/");

/** @param {Clues} clues */
export const rowsOf = (clues) =>
  ANSWERS.flatMap((answer) =>
    clues[answer].map((word, rank) => ({ word, answer, pointer: `/${answer}/${rank}` })),
  );

/**
 * The letters that no clue has at a position. The player strikes them out as one.
 * @type {(clues: Clues, at: number) => string}
 */
export function othersAt(clues, at) {
  const used = rowsOf(clues).map(({ word }) => lettersOf(word)[at]);
  return without(alphabetIn(clues), used.join(""));
}
