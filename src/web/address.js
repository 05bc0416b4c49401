/** A game as the fragment of a link: #guesses=DAY:even,SAY:odd&length=3&dictionary=false */

import { Problem } from "./api.js";
import { MAX_LENGTH, NEW_GAME } from "./game.js";
import { checkFit, isAnswered, readGuesses } from "./typing.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function fragmentFor({ guesses, length, pattern, dictionary }) {
  const fields = {
    guesses: guesses.map(({ word, answer }) => `${word}:${answer}`).join(","),
    length: String(length),
    pattern: new URLSearchParams({ "": pattern }).toString().slice(1),
    dictionary: String(dictionary),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${given.map((field) => field.join("=")).join("&")}`;
}

/**
 * Throws a Problem for a link that is damaged, since part of a game would give wrong matches.
 * @param {string} fragment
 * @returns {Game}
 */
export function gameIn(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  for (const name of fields.keys()) {
    if (!Object.hasOwn(NEW_GAME, name) || fields.getAll(name).length > 1) {
      throw new Problem(`“${name.slice(0, 40)}” is unknown or repeated.`);
    }
  }
  const guesses = readGuesses(fields.get("guesses") ?? "", 1);
  if (!guesses.every(isAnswered)) {
    throw new Problem("Each guess needs its answer, as in DAY:even.");
  }
  const length = Number(fields.get("length") ?? guesses[0]?.word.length ?? NEW_GAME.length);
  if (!Number.isInteger(length) || length < 1 || length > MAX_LENGTH) {
    throw new Problem(`The length must be from 1 to ${MAX_LENGTH}.`);
  }
  checkFit(guesses, length);
  const dictionary = fields.get("dictionary") ?? String(NEW_GAME.dictionary);
  if (dictionary !== "true" && dictionary !== "false") {
    throw new Problem("“dictionary” must be true or false.");
  }
  return {
    guesses,
    length,
    pattern: fields.get("pattern") ?? "",
    dictionary: dictionary === "true",
  };
}
