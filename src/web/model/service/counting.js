/** A game's matches. The service knows nothing of excluded words, so they are taken out here. */

import { agrees, MAX_PAGE, opening, requestFor } from "../game.js";
import { fetchMatches } from "./api.js";

/** @import { Page } from "./api.js" */
/** @import { Game } from "../game.js" */

/**
 * The excluded words that the service counts as matches.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function findSurplus(game, signal) {
  const surplus = [];
  for (const word of game.excluded.filter((each) => agrees(game, each))) {
    const lookUp = { pattern: word, dictionary: game.dictionary, limit: 0 };
    if ((await fetchMatches(lookUp, signal)).count > 0n) {
      surplus.push(word);
    }
  }
  return surplus;
}

/**
 * @param {Game} game
 * @param {{limit: number, after?: string | null}} paging
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function findMatches(game, { limit, after }, signal) {
  if (game.found) {
    return { count: 1n, words: [game.found], next: null };
  }
  const surplus = await findSurplus(game, signal);
  const paging = { limit: limit && Math.min(limit + surplus.length, MAX_PAGE), after };
  const { count, words, next } = await fetchMatches({ ...requestFor(game), ...paging }, signal);
  return {
    count: count - BigInt(surplus.length),
    words: words.filter((word) => !surplus.includes(word)),
    next,
  };
}

/** @type {(game: Game, signal: AbortSignal) => Promise<bigint>} */
export const countMatches = async (game, signal) =>
  (await findMatches(game, { limit: 0 }, signal)).count;

/**
 * For each position, the letters that some match has there.
 * @param {Game} game
 * @param {Page} page the first
 * @param {AbortSignal} signal
 */
export async function findLetters(game, page, signal) {
  const seen = game.known.map((_, at) => new Set(page.words.map((word) => [...word][at] ?? "")));
  if (page.next === null) {
    return seen;
  }
  const reply = await fetchMatches({ ...requestFor(game), limit: 0, letters: true }, signal);
  const letters = (reply.letters ?? []).map((possible) => new Set(possible));
  // An excluded word may have been the only one with its letter there.
  for (const word of await findSurplus(game, signal)) {
    for (const [at, letter] of [...word].entries()) {
      const known = game.known.map((cell, place) => (place === at ? letter : cell));
      if (!seen[at]?.has(letter) && (await countMatches({ ...game, known }, signal)) === 0n) {
        letters[at]?.delete(letter);
      }
    }
  }
  return letters;
}

/**
 * Yields the number of matches before any guess, then after each.
 * @param {Game} game
 * @param {bigint} total the matches after the last guess
 * @param {AbortSignal} signal
 */
export async function* followCounts(game, total, signal) {
  let count;
  for (let made = 0; made < game.guesses.length; made++) {
    // Counts never rise, so one that has reached the total stays there.
    if (count !== total) {
      count = await countMatches(opening(game, made), signal);
    }
    yield count;
  }
  yield total;
}
