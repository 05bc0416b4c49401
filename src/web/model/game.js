/** A game as the views show it, with its words spelt, and its form in the API. */

/** @typedef {"even" | "odd"} Answer */
/** @typedef {{word: string, answer: Answer}} Guess */
/**
 * @typedef {object} Game
 * @property {Guess[]} guesses in the order they were made
 * @property {number} length
 * @property {boolean} isLengthSet whether the player chose it; if not, it follows the guesses
 * @property {string[]} known a cell for each position, as in known.js
 * @property {import("./service/lists.js").Dictionary} dictionary
 * @property {number} mistakes how many answers may be mistakes
 * @property {string[]} excluded words that are known not to be the secret
 * @property {string} [found] the secret, once the last guess has named it
 */

// The service's limits. tests/web/shell/limits.test.js ties them to it.
export const MAX_LENGTH = 12;
export const MAX_GUESSES = 128;
export const MAX_MISTAKES = 2;
export const MAX_REASONED = 32;

export const ANSWERS = /** @type {const} */ (["even", "odd"]);

/** @type {Game} */
export const NEW_GAME = {
  guesses: [],
  length: 5,
  isLengthSet: false,
  known: ["", "", "", "", ""],
  dictionary: true,
  mistakes: 0,
  excluded: [],
};

/**
 * The length that another guess must have, if any. A known letter has a position, so it counts.
 * @type {(game: Game) => number | undefined}
 */
export const fixedLength = ({ guesses, length, isLengthSet, known }) =>
  isLengthSet || guesses.length > 0 || known.some(Boolean) ? length : undefined;

/** @type {(answer: Answer) => Answer} */
export const opposite = (answer) => (answer === "even" ? "odd" : "even");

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
 * Once the secret is found, all its letters are known.
 * @type {(game: Game) => string | undefined}
 */
export const patternOf = ({ known, found }) =>
  found ?? (known.some(Boolean) ? known.map((cell) => cell || ".").join("") : undefined);

/**
 * The body that /matches, /hint and /explain share.
 * @param {Game} game
 */
export function requestFor(game) {
  const { guesses, length, dictionary, mistakes, excluded } = game;
  /** @param {Answer} side */
  const words = (side) => guesses.filter(({ answer }) => answer === side).map(({ word }) => word);
  return {
    even: words("even"),
    odd: words("odd"),
    length,
    pattern: patternOf(game),
    dictionary,
    mistakes: mistakes || undefined,
    exclude: excluded.length > 0 ? excluded : undefined,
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
