/** Known letters. Each position has a cell: "" for unknown, "T", "[AEIOU]" or "[^XYZ]". */

import { lengthOf, lettersOf } from "./text/alphabet.js";
import { spell } from "./text/word.js";

/**
 * Cuts text into cells, which stay as typed. Spaces only set them apart, and a bracket left open is
 * closed. Throws a Problem for a letter that the alphabet cannot spell.
 * @param {string} text
 * @param {string} alphabet
 * @returns {string[]}
 */
export function readCells(text, alphabet) {
  // Phones turn three dots into an ellipsis.
  const typed = text
    .normalize()
    .replaceAll("…", "...")
    .replace(/[\s,\p{Cf}]/gu, "");
  return [...typed.matchAll(/\[(\^?)([^\]]*)\]?|.\p{M}*/gu)].flatMap(([cell, not, set]) => {
    if (set) {
      spell(set, alphabet);
      return `[${not}${set}]`;
    }
    if (/^[[.?_]/.test(cell)) {
      return "";
    }
    const letters = spell(cell, alphabet);
    return lengthOf(letters) === 1 ? cell : lettersOf(letters);
  });
}

/** @type {(cell: string, letter: string) => boolean} */
export const allows = (cell, letter) =>
  cell === "" || lettersOf(cell).includes(letter) !== cell.startsWith("[^");

/** @type {(cells: string[], length: number) => string[]} */
export const resized = (cells, length) => Array.from({ length }, (_, at) => cells[at] ?? "");
