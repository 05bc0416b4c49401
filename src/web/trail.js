/** The number of matches before any guess and after each: one request a guess, so it is frugal. */

import { fetchMatches } from "./api.js";
import { requestFor } from "./game.js";

/** @import { Game } from "./game.js" */

const MAX_REMEMBERED = 2000;

/** @type {Map<string, bigint>} */
const remembered = new Map();

/** @type {(game: Game) => string} */
const keyOf = (game) => JSON.stringify(requestFor(game));

/**
 * @param {Game} game
 * @param {bigint} count
 */
function remember(game, count) {
  if (remembered.size >= MAX_REMEMBERED) {
    remembered.clear();
  }
  remembered.set(keyOf(game), count);
}

/**
 * Asks for the counts that it has not seen, one at a time, and reports before each wait.
 * @param {Game} game
 * @param {bigint} total the matches after the last guess
 * @param {AbortSignal} signal
 * @param {(trail: bigint[]) => void} report
 */
export async function followTrail(game, total, signal, report) {
  remember(game, total);
  /** @type {bigint[]} */
  const trail = [];
  while (trail.length <= game.guesses.length) {
    const opening = { ...game, guesses: game.guesses.slice(0, trail.length) };
    // Counts never rise, so one that has reached the total stays there.
    let count = trail.at(-1) === total ? total : remembered.get(keyOf(opening));
    if (count === undefined) {
      report(trail);
      ({ count } = await fetchMatches(opening, { limit: 0 }, signal));
      remember(opening, count);
    }
    trail.push(count);
  }
  report(trail);
}
