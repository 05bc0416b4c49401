/** Chooses the guess to suggest. */

import { requestFor } from "../game.js";
import { fetchHint } from "./api.js";
import { countMatches, findMatches } from "./counting.js";
import { alphabetOf } from "./lists.js";

/** @import { Answer, Game, Guess } from "../game.js" */
/**
 * @typedef {object} Advice
 * @property {bigint} count the matches now
 * @property {string} [word] none when nothing matches
 * @property {Record<Answer, bigint>} [left] none when the word is simply a match
 * @property {boolean} [isRealWord]
 */

/**
 * @param {Game} game
 * @param {object} options
 * @param {boolean} options.wantsRealWord if none helps, any letters will do
 * @param {(game: Game, guess: Guess) => Game} options.after the game that a guess leads to
 * @param {AbortSignal} signal
 * @returns {Promise<Advice>}
 */
export async function advise(game, { wantsRealWord, after }, signal) {
  const { count, words } = await findMatches(game, { limit: 1 }, signal);
  const list = game.dictionary || true;
  const hasList = wantsRealWord && alphabetOf(list) === alphabetOf(game.dictionary);
  const sources = hasList ? [list, undefined] : [undefined];

  for (const source of count < 2n ? [] : sources) {
    const hint = await fetchHint({ ...requestFor(game), guess_from: source }, signal);
    const word = hint.guess;
    if (word === null) {
      continue;
    }
    /** @param {Answer} answer */
    const leftIf = (answer) => {
      const next = after(game, { word, answer });
      return next.excluded.length === 0 ? hint[`if_${answer}`] : countMatches(next, signal);
    };
    const left = { even: await leftIf("even"), odd: await leftIf("odd") };
    // The service's guess may split off nothing but excluded words.
    if (game.mistakes > 0 || (left.even < count && left.odd < count)) {
      return { count, word, left, isRealWord: source !== undefined };
    }
  }
  return { count, word: words[0] };
}
