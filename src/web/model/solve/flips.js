/** When nothing matches: which answers may be mistakes, and the words that they hide. */

import { guessAt, requestFor } from "../game.js";
import { fetchExplanation } from "../service/api.js";
import { EVERYDAY, listFor } from "../service/lists.js";

/** @import { Game } from "../game.js" */

/** @type {(game: Game, conflict: boolean, signal: AbortSignal) => ReturnType<typeof fetchExplanation>} */
const explain = (game, conflict, signal) =>
  fetchExplanation({ ...requestFor({ ...game, mistakes: 0 }), conflict }, signal);

/**
 * Each answer that gives matches when reversed, with one of them. People choose everyday words, so
 * the flips that lead to most of those come first, and name one.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function findFlips(game, signal) {
  const { flips } = await explain(game, false, signal);
  const isEnglish = flips.length > 0 && listFor(game.dictionary)?.name === "english";
  const everyday = isEnglish
    ? await explain({ ...game, dictionary: EVERYDAY }, false, signal)
    : null;
  return flips
    .map(({ pointer, count, word }) => {
      const familiar = everyday?.flips.find((flip) => flip.pointer === pointer);
      const at = guessAt(game, pointer);
      return { at, count, word: familiar?.word ?? word, everyday: familiar?.count ?? 0n };
    })
    .sort((a, b) => Number(b.everyday - a.everyday || b.count - a.count));
}

/**
 * The places of some guesses whose answers cannot all be true.
 * @type {(game: Game, signal: AbortSignal) => Promise<number[]>}
 */
export const findConflict = async (game, signal) =>
  (await explain(game, true, signal)).conflict.map((pointer) => guessAt(game, pointer));
