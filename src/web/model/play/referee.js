/** Asks the service for all that the host of a round knows: the secret, and each guess's answer. */

import { MAX_GUESSES } from "../game.js";
import { Problem } from "../problem.js";
import { fetchAnswer, fetchSecret } from "../service/api.js";
import { standingOf, withMove } from "./round.js";

/** @import { Move, Round } from "./round.js" */

/** @type {(move: Move) => boolean} */
const lacksAnswer = ({ word, answer }) => Boolean(word && !answer);

/** @type {(round: Round) => boolean} */
export const isComplete = ({ secret, moves }) => secret !== "" && !moves.some(lacksAnswer);

/**
 * @param {Round} round
 * @param {string} guess
 * @param {AbortSignal} signal
 * @returns {Promise<Omit<Move, "at">>}
 */
async function judge({ secret, dictionary }, guess, signal) {
  const { guess: word, answer, won } = await fetchAnswer({ secret, guess, dictionary }, signal);
  return { type: "guess", word, answer, won };
}

/**
 * The round with its secret, and with an answer to every guess.
 * @param {Round} round
 * @param {AbortSignal} signal
 * @returns {Promise<Round>}
 */
export async function completed(round, signal) {
  const { dictionary, length, id: seed } = round;
  const secret = round.secret || (await fetchSecret({ dictionary, length, seed }, signal)).word;
  const moves = [];
  for (const move of round.moves) {
    const judged =
      lacksAnswer(move) && (await judge({ ...round, secret }, move.word ?? "", signal));
    moves.push({ ...judged, ...move });
  }
  return { ...round, secret, moves };
}

/**
 * Throws a Problem for a guess that cannot be played, and then none of them costs a turn.
 * @param {Round} before
 * @param {string[]} guesses as they were typed
 */
export async function withGuesses(before, guesses) {
  // A guess counts even if the player moves on to another game while it is being judged.
  const { signal } = new AbortController();
  let round = await completed(before, signal);
  for (const guess of guesses) {
    const { words, isOver } = standingOf(round);
    if (isOver) {
      break;
    }
    if (words.length >= MAX_GUESSES) {
      throw new Problem(`A game has room for only ${MAX_GUESSES} guesses.`);
    }
    const move = await judge(round, guess, signal);
    if (words.includes(move.word ?? "")) {
      throw new Problem(`You have already guessed ${move.word}.`);
    }
    round = withMove(round, move);
  }
  return round;
}
