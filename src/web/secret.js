/** Draws a secret, uniformly, from the service's own dictionary. */

import { fetchMatches, Problem } from "./api.js";
import { isDecent } from "./decency.js";
import { NEW_GAME } from "./game.js";

const LARGEST_PAGE = 1000;

/** @type {Map<number, string[]>} */
const wordsByLength = new Map();

/**
 * @param {number} length
 * @param {AbortSignal} signal
 */
async function fetchWords(length, signal) {
  const game = { ...NEW_GAME, length, dictionary: true };
  const words = [];
  /** @type {string | null} */
  let after = null;
  do {
    const page = await fetchMatches(game, { limit: LARGEST_PAGE, after }, signal);
    words.push(...page.words);
    after = page.next;
  } while (after !== null);
  return words.filter(isDecent);
}

/**
 * @param {number} length
 * @param {AbortSignal} signal
 */
export async function drawSecret(length, signal) {
  const words = wordsByLength.get(length) ?? (await fetchWords(length, signal));
  wordsByLength.set(length, words);
  const secret = words[Math.floor(Math.random() * words.length)];
  if (secret === undefined) {
    throw new Problem(`The dictionary has no word of ${length} letters. Choose another length.`);
  }
  return secret;
}
