/** Asks the service for a guess to suggest: a real word, wherever one will do. */

import { requestFor } from "../game.js";
import { fetchHint } from "./api.js";
import { alphabetOf } from "./lists.js";
import { firstPage } from "./matches.js";

/** @import { Hint } from "./api.js" */
/**
 * `hasMisses` says that some matches of the game were left out, as guesses that did not win.
 * @typedef {Hint & {isWord: boolean, isMatch: boolean, hasMisses: boolean}} Suggestion
 */

/** Past this share on one side, a guess that is not a word is worth looking for. */
const LOPSIDED_PERCENT = 55n;

/** @type {(hint: Hint) => bigint} */
const mostLeft = ({ if_even, if_odd }) => (if_even > if_odd ? if_even : if_odd);

/**
 * @param {import("../game.js").Game} game
 * @param {boolean} toWin whether the game ends when the secret itself is guessed
 * @param {AbortSignal} signal
 * @returns {Promise<[Suggestion, Suggestion?]>} the second, of any letters, splits more evenly
 */
export async function findHints(game, toWin, signal) {
  const { count, words } = await firstPage(game, signal);

  /** @param {import("./lists.js").Dictionary} [list] */
  async function ask(list) {
    const request = { ...requestFor(game), guess_from: list, to_win: toWin || undefined };
    const hint = await fetchHint(request, signal);
    const isMatch = toWin && hint.if_even + hint.if_odd < hint.count;
    return { ...hint, isWord: list !== undefined, isMatch, hasMisses: hint.count < count };
  }

  const list = game.dictionary || true;
  const word = alphabetOf(list) === alphabetOf(game.dictionary) ? await ask(list) : undefined;
  if (word?.guess && 100n * mostLeft(word) <= LOPSIDED_PERCENT * word.count) {
    return [word];
  }
  const any = await ask();
  if (word?.guess) {
    return any.guess && mostLeft(any) < mostLeft(word) ? [word, any] : [word];
  }
  if (any.guess || any.count === 0n) {
    return [any];
  }
  // No guess tells the matches apart, so one of them is the best there is.
  return [{ ...any, guess: words[0] ?? null, if_even: 0n, if_odd: 0n, isMatch: true }];
}
