/** Reads guesses as people type and paste them. What is unclear is thrown as a Problem. */

import { Problem } from "./api.js";
import { counted } from "./format.js";
import { MAX_GUESSES, MAX_LENGTH } from "./game.js";

/** @import { Answer, Guess } from "./game.js" */
/** @typedef {{word: string, answer?: Answer}} Typed */

const HEADING = /\b(even|odd)["'”’]?\s*[:=]/i;

/** @type {(text: string) => string} */
const excerpt = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/**
 * Drops invisible characters, list numbers, and the quotes and punctuation around words.
 * @param {string} text
 */
function tokensOf(text) {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/(^|\s)\d+[.)](?=\s+\p{L})/gu, " ")
    .split(/[\s,;:=|→]+/)
    .map((token) => token.replace(/^[\p{P}`>]+|[\p{P}`]+$/gu, ""))
    .filter((token) => token !== "");
}

/**
 * A number is the count of letters in place, so 0 is even and 1 is odd.
 * @param {string} token
 * @returns {Answer | undefined}
 */
function answerIn(token) {
  if (/^(even|\d?[02468])$/i.test(token)) {
    return "even";
  }
  return /^(odd|\d?[13579])$/i.test(token) ? "odd" : undefined;
}

/** @param {string} token */
function wordIn(token) {
  const stranger = token.match(/[^A-Za-z]/u);
  if (stranger) {
    throw new Problem(`${excerpt(token)} has “${stranger[0]}” in it. Use only the letters A to Z.`);
  }
  if (token.length > MAX_LENGTH) {
    throw new Problem(`${excerpt(token)} has ${token.length} letters. The most is ${MAX_LENGTH}.`);
  }
  return token.toUpperCase();
}

/**
 * Reads "even: day may, odd: say".
 * @param {string[]} sections each heading, followed by its words
 */
function underHeadings(sections) {
  return sections.flatMap((section, at) => {
    const answer = answerIn(sections[at - 1] ?? "");
    return at % 2 === 0 ? [] : tokensOf(section).map((word) => ({ word: wordIn(word), answer }));
  });
}

/**
 * Reads "day even, say 1".
 * @param {string[]} tokens
 */
function inPairs(tokens) {
  return tokens
    .filter((_, at) => at % 2 === 0)
    .map((token, pair) => {
      const word = wordIn(token);
      const answer = answerIn(tokens[2 * pair + 1] ?? "");
      if (answer === undefined) {
        throw new Problem(`${word} has no answer. Write “even” or “odd” after each guess.`);
      }
      return { word, answer };
    });
}

/**
 * Reads one guess or many, with their answers or without.
 * @param {string} text
 * @param {number} length the secret's, which tells "d a y" from three one-letter guesses
 * @returns {Typed[]}
 */
export function readGuesses(text, length) {
  const tokens = tokensOf(text);
  const [before = "", ...sections] = text.split(HEADING);
  // ODD and EVEN are guesses too, so pairs come first: "odd: even" is one.
  const isPaired =
    tokens.length % 2 === 0 && tokens.every((token, at) => at % 2 === 0 || answerIn(token));
  if (!isPaired && sections.length > 0 && tokensOf(before).length === 0) {
    return underHeadings(sections);
  }
  if (tokens.slice(1).some(answerIn)) {
    return inPairs(tokens);
  }
  const isSpelt = length > 1 && tokens.length > 1 && tokens.every((token) => token.length === 1);
  return (isSpelt ? [tokens.join("")] : tokens).map((token) => ({ word: wordIn(token) }));
}

/** @type {(typed: Typed) => typed is Guess} */
export const isAnswered = (typed) => typed.answer !== undefined;

/**
 * Throws unless the guesses make one game.
 * @param {Typed[]} guesses
 * @param {number | undefined} length by default, that of the first guess
 */
export function checkFit(guesses, length = guesses[0]?.word.length) {
  const misfit = guesses.find(({ word }) => word.length !== length)?.word;
  if (misfit !== undefined) {
    const size = counted(misfit.length, "letter");
    throw new Problem(`${misfit} has ${size}, but the secret has ${length}.`);
  }
  if (guesses.length > MAX_GUESSES) {
    throw new Problem(`That makes ${guesses.length} guesses. The most is ${MAX_GUESSES}.`);
  }
}

/**
 * Runs a step that reads what the player typed.
 * @param {() => void} step
 * @returns {string} what was wrong, or "" when nothing was
 */
export function complaintFrom(step) {
  try {
    step();
    return "";
  } catch (error) {
    if (error instanceof Problem) {
      return error.message;
    }
    throw error;
  }
}
