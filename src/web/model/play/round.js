/** A round of Play. It holds facts, which only grow, so any two copies of it merge. */

import { NEW_GAME } from "../game.js";
import { resized } from "../known.js";
import { randomSeed } from "../seeds.js";
import { EVERYDAY, listFor } from "../service/lists.js";

/** @import { Answer, Game } from "../game.js" */
/**
 * @typedef {object} Move
 * @property {number} at its time, which puts the moves of two tabs in order
 * @property {"guess" | "hint" | "give-up"} type
 * @property {string} [word] a guess, as the service spelt it
 * @property {Answer} [answer] the service's; a guess from storage version 1 lacks it at first
 * @property {boolean} [won]
 */
/**
 * @typedef {object} Round
 * @property {string} id also the seed, which fixes the secret however often it is asked for
 * @property {string} dictionary
 * @property {number} length
 * @property {number} startedAt
 * @property {string} secret "" until the service has drawn it
 * @property {Move[]} moves in order
 */

const SHORTEST_SECRET = 3;

/**
 * The lengths that a list can be played at. The shortest count only if it has no others.
 * @param {string} dictionary
 */
export function lengthsOf(dictionary) {
  const lengths = Object.keys(listFor(dictionary)?.by_length ?? {}).map(Number);
  const fair = lengths.filter((length) => length >= SHORTEST_SECRET);
  return fair.length > 0 ? fair : lengths;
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
  const [nearest = length] = lengthsOf(dictionary).sort(
    (a, b) => Math.abs(a - length) - Math.abs(b - length),
  );
  const startedAt = Date.now();
  return { id: randomSeed(), dictionary, length: nearest, startedAt, secret: "", moves: [] };
}

/** @type {(round: Round, move: Omit<Move, "at">) => Round} */
export function withMove(round, move) {
  const at = Math.max(Date.now(), (round.moves.at(-1)?.at ?? 0) + 1);
  return { ...round, moves: [...round.moves, { at, ...move }] };
}

/**
 * A word is guessed once, whichever tabs guessed it.
 * @type {(move: Move) => string}
 */
const nameOf = ({ type, word, at }) => `${type} ${word ?? at}`;

/** @type {(one: Round, other: Round) => Round} */
export function mergeRounds(one, other) {
  /** @type {Map<string, Move>} */
  const named = new Map();
  for (const move of [...one.moves, ...other.moves]) {
    const twin = named.get(nameOf(move)) ?? move;
    named.set(nameOf(move), { ...move, ...twin, at: Math.min(move.at, twin.at) });
  }
  const moves = [...named.values()].sort((a, b) => a.at - b.at || (nameOf(a) < nameOf(b) ? -1 : 1));
  return { ...one, secret: one.secret || other.secret, moves };
}

/** @type {(move: Move) => boolean} */
const isEnding = ({ type, won }) => type === "give-up" || won === true;

/**
 * How the round stands. The first ending counts: a tab that had not heard of it cannot change it.
 * @param {Round} round
 */
export function standingOf({ moves }) {
  const end = moves.findIndex(isEnding);
  const counted = end < 0 ? moves : moves.slice(0, end + 1);
  return {
    words: counted.flatMap(({ word }) => word ?? []),
    guesses: counted.flatMap(({ word, answer }) => (word && answer ? { word, answer } : [])),
    hints: counted.filter(({ type }) => type === "hint").length,
    isOver: end >= 0,
    isWon: moves[end]?.won === true,
  };
}

/**
 * What the player knows. A guess that did not win is not the secret.
 * @param {Round} round
 * @returns {Game}
 */
export function gameOf(round) {
  const { guesses, isWon } = standingOf(round);
  const words = guesses.map(({ word }) => word);
  const found = isWon ? words.pop() : undefined;
  const { dictionary, length } = round;
  const empty = { ...NEW_GAME, dictionary, length, isLengthSet: true, known: resized([], length) };
  return { ...empty, guesses, excluded: words, found };
}
