/** When nothing matches: the answers that may be wrong, likeliest first, and the words they hide. */

import { contradicted, guessAt, MAX_MISTAKES, MAX_PAGE, requestFor } from "../game.js";
import { fetchExplanation } from "../service/api.js";
import { findMatches } from "../service/counting.js";
import { alphabetOf, EVERYDAY } from "../service/lists.js";

/** @import { Game } from "../game.js" */
/**
 * @typedef {object} Repair
 * @property {number[]} flips the places of the answers to reverse
 * @property {string[]} words some of those that would then match
 * @property {bigint} [count] how many would, if that is known
 */

/**
 * The words of the list that contradict the fewest answers, grouped by those answers.
 * People choose everyday words, so a repair that leads to one comes first.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Repair[]>}
 */
export async function findNearest(game, signal) {
  for (let mistakes = game.mistakes + 1; mistakes <= MAX_MISTAKES; mistakes++) {
    const { words, next } = await findMatches({ ...game, mistakes }, { limit: MAX_PAGE }, signal);
    if (words.length === 0) {
      continue;
    }
    const everyday = await findEveryday({ ...game, mistakes }, signal);
    /** @type {(some: string[]) => number} */
    const familiar = (some) => some.filter((word) => everyday.has(word)).length;

    /** @type {Map<string, Repair>} */
    const repairs = new Map();
    for (const word of words.sort((a, b) => familiar([b]) - familiar([a]))) {
      const flips = contradicted(game, word);
      const repair = repairs.get(flips.join()) ?? { flips, words: [] };
      repair.words.push(word);
      repair.count = next === null ? BigInt(repair.words.length) : undefined;
      repairs.set(flips.join(), repair);
    }
    return [...repairs.values()].sort(
      (a, b) => familiar(b.words) - familiar(a.words) || b.words.length - a.words.length,
    );
  }
  return [];
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function findEveryday(game, signal) {
  if (alphabetOf(EVERYDAY) !== alphabetOf(game.dictionary)) {
    return new Set();
  }
  const page = await findMatches({ ...game, dictionary: EVERYDAY }, { limit: MAX_PAGE }, signal);
  return new Set(page.words);
}

/**
 * The guesses that cannot all be right, and the single flips that give matches.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<{conflict: number[], repairs: Repair[]}>}
 */
export async function explain(game, signal) {
  const { conflict, flips } = await fetchExplanation(requestFor({ ...game, mistakes: 0 }), signal);
  return {
    conflict: conflict.map((pointer) => guessAt(game, pointer)),
    repairs: flips
      .map(({ pointer, count, word }) => ({
        flips: [guessAt(game, pointer)],
        words: [word],
        count,
      }))
      .sort((a, b) => Number(b.count - a.count)),
  };
}
