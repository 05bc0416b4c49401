/** Checks a typed word against a game, and says in the player's words what is amiss. */

import { counted, quoted } from "../format.js";
import { MAX_LENGTH } from "../game.js";
import { Problem } from "../problem.js";
import { alphabetOf, labelOf, listNames } from "../service/lists.js";
import { A_TO_Z, lengthOf, spelt, strayIn } from "./alphabet.js";

/**
 * Throws a Problem for a character that the alphabet cannot spell.
 * @param {string} text
 * @param {string} alphabet
 */
export function spell(text, alphabet) {
  const stray = strayIn(text, alphabet);
  if (stray === undefined) {
    return spelt(text, alphabet);
  }
  const fault = text === stray ? "is not allowed" : `has “${stray}” in it`;
  const allowed = alphabet === A_TO_Z ? "A to Z" : "of this word list";
  const list = listNames().find((name) => !strayIn(text, alphabetOf(name)));
  const other = list ? `, or choose the word list “${labelOf(list)}”` : "";
  throw new Problem(`${quoted(text)} ${fault}. Use only the letters ${allowed}${other}.`);
}

/**
 * Throws a Problem unless the text spells a word of that length, or of any that a game can have.
 * @param {string} text
 * @param {string} alphabet
 * @param {number} [length]
 */
export function readWord(text, alphabet, length) {
  const word = spell(text, alphabet);
  const letters = lengthOf(word);
  if (letters === 0) {
    throw new Problem("A word is blank.");
  }
  if (letters > MAX_LENGTH) {
    throw new Problem(`${quoted(text)} has ${letters} letters. The most is ${MAX_LENGTH}.`);
  }
  if (letters !== (length ?? letters)) {
    throw new Problem(`${word} has ${counted(letters, "letter")}, not ${length}.`);
  }
  return word;
}
