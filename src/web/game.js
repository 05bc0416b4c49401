/** A game as the page holds it, and its form in the API. */

/** @typedef {"even" | "odd"} Answer */
/** @typedef {{word: string, answer: Answer}} Guess */
/**
 * @typedef {object} Game
 * @property {Guess[]} guesses in the order they were made
 * @property {number} length
 * @property {string} pattern as typed, so it may be empty or stop short
 * @property {boolean} dictionary
 */

export const MAX_LENGTH = 12;
export const MAX_GUESSES = 128;

/** @type {Game} */
export const NEW_GAME = { guesses: [], length: 5, pattern: "", dictionary: true };

/** @type {(answer: Answer) => Answer} */
export const opposite = (answer) => (answer === "even" ? "odd" : "even");

/** @type {(word: string, secret: string) => Answer} */
export const answerTo = (word, secret) =>
  [...word].filter((letter, at) => letter === secret[at]).length % 2 === 0 ? "even" : "odd";

/**
 * Blank tiles, in the middle of a pattern or at its end, are unknown letters.
 * @param {Game} game
 */
function fullPattern({ pattern, length }) {
  const cells = pattern.trimEnd().match(/\[[^\]]*\]?|./gu) ?? [];
  const blanks = ".".repeat(Math.max(0, length - cells.length));
  const isOpen = /\[[^\]]*$/.test(pattern);
  return cells.map((cell) => (cell === " " ? "." : cell)).join("") + (isOpen ? "" : blanks);
}

/**
 * The body that /matches, /hint and /explain share.
 * @param {Game} game
 */
export function requestFor(game) {
  /** @param {Answer} side */
  const words = (side) => game.guesses.filter((g) => g.answer === side).map((g) => g.word);
  return {
    even: words("even"),
    odd: words("odd"),
    length: game.length,
    pattern: game.pattern.trim() === "" ? undefined : fullPattern(game),
    dictionary: game.dictionary,
  };
}

/**
 * The place in `game.guesses` of the guess that a pointer such as /odd/2 names.
 * @param {Game} game
 * @param {string} pointer
 * @returns {number | undefined}
 */
export function guessAt(game, pointer) {
  const [, side, rank] = pointer.split("/");
  return game.guesses.flatMap(({ answer }, at) => (answer === side ? [at] : []))[Number(rank)];
}
