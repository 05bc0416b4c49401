/** Sets of letters, written as strings. */

import { lettersOf } from "./alphabet.js";

/** @type {(letters: string | undefined, letter: string) => boolean} */
export const has = (letters, letter) => lettersOf(letters ?? "").includes(letter);

/** @type {(letters: string, unwanted?: string) => string} */
export function without(letters, unwanted = "") {
  const gone = lettersOf(unwanted);
  return lettersOf(letters)
    .filter((letter) => !gone.includes(letter))
    .join("");
}
