/** Asks the service about a game's matches. */

import { opening, requestFor } from "../game.js";
import { fetchMatches } from "./api.js";

/** @import { Game } from "../game.js" */
/** @typedef {{word: string, wrong: string[]}} Match with pointers to the answers that it contradicts */

const PAGE = 120;

/**
 * @param {Game} game
 * @param {{limit: number, after?: string | null, letters?: boolean}} fields
 * @param {AbortSignal} signal
 */
export const findMatches = (game, fields, signal) =>
  fetchMatches({ ...requestFor(game), ...fields }, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<bigint>} */
export const countMatches = async (game, signal) =>
  (await findMatches(game, { limit: 0 }, signal)).count;

/**
 * The first matches, those that need the fewest mistakes foremost. Pages are remembered, so asking
 * again for more fetches only the new ones.
 * @param {Game} game
 * @param {number} most
 * @param {AbortSignal} signal
 */
export async function listMatches(game, most, signal) {
  /** @type {Match[]} */
  const matches = [];
  for (let mistakes = 0; mistakes <= game.mistakes; mistakes++) {
    /** @type {string | null | undefined} */
    let after;
    while (after !== null && matches.length < most) {
      const page = await findMatches({ ...game, mistakes }, { limit: PAGE, after }, signal);
      const listed = page.words.map((word, at) => ({ word, wrong: page.wrong?.[at] ?? [] }));
      matches.push(...listed.filter(({ wrong }) => wrong.length === mistakes));
      after = page.next;
    }
  }
  return matches.slice(0, most);
}

/**
 * The count, with the first page of words.
 * @type {(game: Game, signal: AbortSignal) => Promise<import("./api.js").Page>}
 */
export const firstPage = (game, signal) => findMatches(game, { limit: PAGE }, signal);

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
