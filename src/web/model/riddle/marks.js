/** Pencil marks: the word that the player is trying, and the letters that they have struck out. */

import { isText, listOf, recordOf } from "../memory/shape.js";
import { lengthOf } from "../text/alphabet.js";
import { has, without } from "../text/sets.js";

/**
 * @typedef {object} Marks
 * @property {string[]} letters one for each position, or ""
 * @property {string[]} struck the letters struck out at each position
 */
/** @typedef {(marks: Marks, alphabet: string, at: number, letters: string) => Marks} Tool */

const hasMembers = recordOf({ letters: listOf(isText), struck: listOf(isText) });

/** @type {(marks: Marks) => boolean} */
export const isMarks = (marks) => hasMembers(marks) && marks.letters.length === marks.struck.length;

/** @type {(length: number) => Marks} */
export const blankMarks = (length) => ({
  letters: Array(length).fill(""),
  struck: Array(length).fill(""),
});

/** @type {(marks: Marks, alphabet: string) => string[]} */
export const openIn = ({ struck }, alphabet) => struck.map((out) => without(alphabet, out));

/** @type {(cells: string[], at: number, cell: string) => string[]} */
export const replaced = (cells, at, cell) => cells.map((old, place) => (place === at ? cell : old));

/**
 * Strikes out all but these letters. A position's last letter goes into the word, and a letter that
 * is struck out leaves it.
 * @type {(marks: Marks, alphabet: string, open: string[]) => Marks}
 */
export function withOpen(marks, alphabet, open) {
  const before = openIn(marks, alphabet);
  const letters = open.map((left, at) => {
    const tried = marks.letters[at] ?? "";
    if (left === before[at]) {
      return tried;
    }
    return lengthOf(left) === 1 ? left : without(tried, without(alphabet, left));
  });
  return { letters, struck: open.map((left) => without(alphabet, left)) };
}

/** @type {Tool} Strikes the letters out, or brings them back if they all are. */
function strike(marks, alphabet, at, letters) {
  const struck = marks.struck[at] ?? "";
  const toggled = without(letters, struck) === "" ? without(struck, letters) : struck + letters;
  const open = replaced(openIn(marks, alphabet), at, without(alphabet, toggled));
  return withOpen(marks, alphabet, open);
}

/** @type {Tool} Puts the letter into the word or takes it out. One that is struck out comes back. */
function tryOut(marks, alphabet, at, letter) {
  if (has(marks.struck[at], letter)) {
    return strike(marks, alphabet, at, letter);
  }
  const cell = marks.letters[at] === letter ? "" : letter;
  return { ...marks, letters: replaced(marks.letters, at, cell) };
}

/** @type {Tool} Strikes out every other letter of the position, or brings them all back. */
function beSure(marks, alphabet, at, letter) {
  const open = openIn(marks, alphabet);
  return withOpen(marks, alphabet, replaced(open, at, open[at] === letter ? alphabet : letter));
}

export const TOOLS = { try: tryOut, strike, sure: beSure };
