/** A round of Play: the secret, the words tried, and the game that they add up to. */

import { answerTo, MAX_LENGTH, NEW_GAME, withGuesses, withLength } from "../game.js";
import { between, isFlag, isText, listOf, recordOf } from "../memory/shape.js";
import { randomSeed } from "../seeds.js";
import { EVERYDAY, listFor } from "../service/lists.js";
import { lengthOf } from "../text/alphabet.js";

/** @import { Game, Guess } from "../game.js" */
/**
 * @typedef {object} Round
 * @property {string} dictionary
 * @property {number} length
 * @property {string} seed fixes the secret, however often it has to be asked for
 * @property {string} secret "" until the service has drawn it
 * @property {string[]} words
 * @property {boolean} hasGivenUp
 */

const SHORTEST_SECRET = 3;

const hasRoundMembers = recordOf({
  dictionary: isText,
  length: between(1, MAX_LENGTH),
  seed: isText,
  secret: isText,
  words: listOf(isText),
  hasGivenUp: isFlag,
});

/** @type {(round: Round) => boolean} */
export const isRound = (round) =>
  hasRoundMembers(round) && round.words.every((word) => lengthOf(word) === round.length);

/**
 * The lengths that a list can be played at.
 * @param {string} dictionary
 */
export function lengthsOf(dictionary) {
  const lengths = Object.keys(listFor(dictionary)?.by_length ?? {}).map(Number);
  return lengths.filter((length) => length >= SHORTEST_SECRET);
}

/**
 * Everyday words make the fairer secrets, unless the site has a list of its own.
 * @param {{dictionary?: string, length?: number}} settings
 * @returns {Round}
 */
export function newRound({
  dictionary = listFor("default")?.name ?? EVERYDAY,
  length = NEW_GAME.length,
}) {
  const [nearest] = lengthsOf(dictionary).sort(
    (a, b) => Math.abs(a - length) - Math.abs(b - length),
  );
  const seed = randomSeed();
  return { dictionary, length: nearest ?? length, seed, secret: "", words: [], hasGivenUp: false };
}

/** @type {(round: Round) => boolean} */
export const isOver = ({ words, secret, hasGivenUp }) => hasGivenUp || words.includes(secret);

/**
 * A guess that does not win is not the secret, whatever its answer.
 * @type {(game: Game, guess: Guess) => Game}
 */
export const afterMiss = (game, guess) => ({
  ...withGuesses(game, [...game.guesses, guess]),
  excluded: [...game.excluded, guess.word],
});

/**
 * Throws a Problem unless the words fit the round.
 * @param {Round} round
 * @returns {Game}
 */
export function gameOf({ dictionary, length, secret, words }) {
  const guesses = words.map((word) => ({ word, answer: answerTo(word, secret) }));
  return {
    ...withGuesses(withLength({ ...NEW_GAME, dictionary }, length), guesses),
    excluded: words.filter((word) => word !== secret),
    found: words.find((word) => word === secret),
  };
}
