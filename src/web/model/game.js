/** A game as the page holds it, the changes that can be made to it, and its form in the API. */

import { counted } from "./format.js";
import { allows, patternOf, readCells, resized } from "./known.js";
import { between, isFlag, isText, listOf, recordOf } from "./memory/shape.js";
import { Problem } from "./problem.js";
import { alphabetOf } from "./service/lists.js";
import { lengthOf, spell } from "./text/alphabet.js";

/** @typedef {"even" | "odd"} Answer */
/** @typedef {{word: string, answer: Answer}} Guess */
/**
 * @typedef {object} Game
 * @property {Guess[]} guesses in the order they were made
 * @property {number} length
 * @property {boolean} isLengthSet whether the player chose it; if not, it follows the guesses
 * @property {string[]} known a cell for each position, as in known.js
 * @property {import("./service/lists.js").Dictionary} dictionary
 * @property {number} mistakes how many answers may be wrong
 * @property {string[]} excluded words that are known not to be the secret
 * @property {string} [found] the secret, once the last guess has named it
 */

// The service's limits. tests/web/limits.test.js ties them to it.
export const MAX_LENGTH = 12;
export const MAX_GUESSES = 128;
export const MAX_MISTAKES = 2;
export const MAX_PAGE = 1000;

export const ANSWERS = /** @type {const} */ (["even", "odd"]);

/** @type {Game} */
export const NEW_GAME = {
  guesses: [],
  length: 5,
  isLengthSet: false,
  known: resized([], 5),
  dictionary: true,
  mistakes: 0,
  excluded: [],
};

const hasGameMembers = recordOf({
  guesses: listOf(recordOf({ word: isText, answer: (value) => ANSWERS.includes(value) })),
  length: between(1, MAX_LENGTH),
  isLengthSet: isFlag,
  known: listOf(isText),
  dictionary: (value) => isFlag(value) || isText(value),
  mistakes: between(0, MAX_MISTAKES),
  excluded: listOf(isText),
});

/** @type {(game: Game) => boolean} */
export const isGame = (game) =>
  hasGameMembers(game) &&
  game.known.length === game.length &&
  game.guesses.every(({ word }) => lengthOf(word) === game.length);

/**
 * The length that another guess must have, if any.
 * @type {(game: Game) => number | undefined}
 */
export const fixedLength = ({ guesses, length, isLengthSet }) =>
  isLengthSet || guesses.length > 0 ? length : undefined;

/** @type {(answer: Answer) => Answer} */
export const opposite = (answer) => (answer === "even" ? "odd" : "even");

/** @type {(word: string, secret: Iterable<string>) => number} */
export const inPlace = (word, [...secret]) =>
  [...word].filter((letter, at) => letter === secret[at]).length;

/** @type {(word: string, secret: Iterable<string>) => Answer} */
export const answerTo = (word, secret) => (inPlace(word, secret) % 2 === 0 ? "even" : "odd");

/**
 * The places of the guesses whose answers would be wrong if this word were the secret.
 * @type {(game: Game, secret: string) => number[]}
 */
export const contradicted = ({ guesses }, secret) =>
  guesses.flatMap(({ word, answer }, at) => (answerTo(word, secret) === answer ? [] : at));

/**
 * Whether a word agrees with the answers and the known letters. It need not be in the list.
 * @type {(game: Game, word: string) => boolean}
 */
export const agrees = (game, word) =>
  contradicted(game, word).length <= game.mistakes &&
  [...word].every((letter, at) => allows(game.known[at] ?? "", letter));

/**
 * @param {string} word
 * @param {number} length
 */
export function checkLength(word, length) {
  if (lengthOf(word) !== length) {
    throw new Problem(`${word} has ${counted(lengthOf(word), "letter")}, not ${length}.`);
  }
}

/** @type {(game: Game, length: number) => Game} */
export const withLength = (game, length) => ({
  ...game,
  length,
  isLengthSet: true,
  known: resized(game.known, length),
  excluded: game.excluded.filter((word) => lengthOf(word) === length),
});

/**
 * A known letter has a position, so it sets the length.
 * @type {(game: Game, known: string[]) => Game}
 */
export const withKnown = (game, known) => ({
  ...game,
  isLengthSet: game.isLengthSet || known.some(Boolean),
  known,
});

/**
 * Throws a Problem unless the guesses fit the game.
 * @param {Game} game
 * @param {Guess[]} guesses
 * @returns {Game}
 */
export function withGuesses(game, guesses) {
  const [first] = guesses;
  const length = first ? lengthOf(first.word) : game.length;
  const sized = game.isLengthSet ? game : { ...withLength(game, length), isLengthSet: false };
  guesses.forEach(({ word }) => checkLength(word, sized.length));
  if (guesses.length > MAX_GUESSES) {
    throw new Problem(`That makes ${guesses.length} guesses. The most is ${MAX_GUESSES}.`);
  }
  return { ...sized, guesses };
}

/** @type {(game: Game, places: number[]) => Game} */
export const withFlips = (game, places) => ({
  ...game,
  guesses: game.guesses.map(({ word, answer }, at) => ({
    word,
    answer: places.includes(at) ? opposite(answer) : answer,
  })),
});

/**
 * Throws a Problem unless the list's alphabet can spell the game.
 * @param {Game} game
 * @param {Game["dictionary"]} dictionary
 * @returns {Game}
 */
export function withDictionary(game, dictionary) {
  const alphabet = alphabetOf(dictionary);
  const guesses = game.guesses.map(({ word, answer }) => ({ word: spell(word, alphabet), answer }));
  const known = game.known.map((cell) => readCells(cell, alphabet)[0] ?? "");
  // Spelt anew, two words may become one, and a word with ß grows longer.
  const excluded = new Set(game.excluded.map((word) => spell(word, alphabet)));
  const respelt = withGuesses({ ...game, known }, guesses);
  return {
    ...respelt,
    excluded: [...excluded].filter((word) => lengthOf(word) === respelt.length),
    dictionary,
    // The service allows wrong answers only among the words of a list.
    mistakes: dictionary ? game.mistakes : 0,
  };
}

/**
 * The game as it stood after its first guesses.
 * @param {Game} game
 * @param {number} made
 * @returns {Game}
 */
export function opening(game, made) {
  const later = game.guesses.slice(made).map(({ word }) => word);
  return {
    ...game,
    guesses: game.guesses.slice(0, made),
    excluded: game.excluded.filter((word) => !later.includes(word)),
    found: later.length === 0 ? game.found : undefined,
  };
}

/**
 * The body that /matches, /hint and /explain share.
 * @param {Game} game
 */
export function requestFor({ guesses, length, known, dictionary, mistakes }) {
  /** @param {Answer} side */
  const words = (side) => guesses.filter(({ answer }) => answer === side).map(({ word }) => word);
  return {
    even: words("even"),
    odd: words("odd"),
    length,
    pattern: patternOf(known),
    dictionary,
    mistakes: mistakes || undefined,
  };
}

/**
 * The guesses of a game in the API's form.
 * @type {(sides: Record<Answer, string[]>) => Guess[]}
 */
export const guessesIn = (sides) =>
  ANSWERS.flatMap((answer) => sides[answer].map((word) => ({ word, answer })));

/**
 * The place in `game.guesses` of the guess that a pointer such as /odd/2 names.
 * @param {Game} game
 * @param {string} pointer
 */
export function guessAt(game, pointer) {
  const [, side, rank] = pointer.split("/");
  return game.guesses.flatMap(({ answer }, at) => (answer === side ? at : []))[Number(rank)] ?? -1;
}
