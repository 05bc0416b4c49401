/** Known letters. Each position has a cell: "" for unknown, "T", "[AEIOU]" or "[^XYZ]". */

import { spell } from "./text/alphabet.js";

/**
 * Reads cells as they are typed. Spaces only set them apart, and a bracket left open is closed.
 * @param {string} text
 * @param {string} alphabet
 * @returns {string[]}
 */
export function readCells(text, alphabet) {
  // Phones turn three dots into an ellipsis, which NFKC turns back.
  const typed = text.normalize("NFKC").replace(/[\s,]/g, "");
  return [...typed.matchAll(/\[(\^?)([^\]]*)\]?|./gu)].flatMap(([cell, not, set]) => {
    if (set) {
      return `[${not}${spell(set, alphabet)}]`;
    }
    return /^[[.?_]/.test(cell) ? "" : [...spell(cell, alphabet)];
  });
}

/** @type {(cell: string, letter: string) => boolean} */
export const allows = (cell, letter) =>
  cell === "" || cell.includes(letter) !== cell.startsWith("[^");

/** @type {(cells: string[], length: number) => string[]} */
export const resized = (cells, length) => Array.from({ length }, (_, at) => cells[at] ?? "");

/** @type {(cells: string[]) => string | undefined} */
export const patternOf = (cells) =>
  cells.some(Boolean) ? cells.map((cell) => cell || ".").join("") : undefined;
