/** Spells what was typed in a word list's letters, by the same rule as the service. */

import { quoted } from "../format.js";
import { Problem } from "../problem.js";

export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ħ: "H", ẞ: "SS" };

/** @type {(word: string) => number} */
export const lengthOf = (word) => [...word].length;

/** @type {(letter: string) => string[]} */
const partsOf = (letter) => [...letter.normalize("NFD")];

/**
 * The alphabet's spelling of one character: itself, or else with as few accents dropped as will do.
 * @param {string} typed
 * @param {string} alphabet
 */
export function spellingOf(typed, alphabet) {
  // Turkish pairs i with İ, and ı with I.
  const capital = typed.replace("ß", "ẞ").toLocaleUpperCase(alphabet.includes("İ") ? "tr" : "en");
  const [base = "", ...accents] = partsOf(capital);
  const plainer = [...alphabet]
    .filter((letter) => partsOf(letter).every((part) => part === base || accents.includes(part)))
    .sort((a, b) => partsOf(b).length - partsOf(a).length);
  const isAccented = accents.every((accent) => /\p{Mn}/u.test(accent));
  const spellings = [
    capital,
    ...(isAccented ? plainer : []),
    PLAIN[base] ?? capital.normalize("NFKC"),
  ];
  return spellings.find((spelling) => [...spelling].every((letter) => alphabet.includes(letter)));
}

/**
 * Throws a Problem for a character that the alphabet cannot spell.
 * @param {string} text
 * @param {string} alphabet
 */
export function spell(text, alphabet) {
  const spellings = [...text.normalize("NFC")].map((typed) => {
    const spelling = spellingOf(typed, alphabet);
    if (spelling === undefined) {
      const allowed = alphabet === A_TO_Z ? "A to Z" : "of this word list";
      const fault = text === typed ? "is not allowed" : `has “${typed}” in it`;
      throw new Problem(`${quoted(text)} ${fault}. Use only the letters ${allowed}.`);
    }
    return spelling;
  });
  return spellings.join("");
}
