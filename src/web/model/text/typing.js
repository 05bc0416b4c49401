/** Reads guesses as people type and paste them. What is unclear is thrown as a Problem. */

import { quoted } from "../format.js";
import { checkLength, MAX_LENGTH } from "../game.js";
import { complaintFrom, Problem } from "../problem.js";
import { lengthOf, spell } from "./alphabet.js";

/** @import { Answer, Guess } from "../game.js" */
/** @typedef {{word: string, answer?: Answer}} Typed */
/** @typedef {{text: string, hasColon: boolean}} Token */
/** @typedef {{number: number, tokens: Token[]}} Line */
/** @typedef {{guesses: Typed[], heading?: Answer}} Reading a line's, and the heading that it leaves in force */

/** A table's first row, such as "No, Guess, Even or odd". */
const TITLES =
  /^((guess(es)?|words?|answers?|parity|results?|reply|response|no|row|turn|even (or )?odd) ){2,}$/i;

/** @type {(typed: Typed) => typed is Guess} */
export const isAnswered = (typed) => typed.answer !== undefined;

/**
 * @param {string} text
 * @param {string} alphabet
 */
export function readWord(text, alphabet) {
  const word = spell(text, alphabet);
  if (lengthOf(word) > MAX_LENGTH) {
    throw new Problem(`${quoted(text)} has ${lengthOf(word)} letters. The most is ${MAX_LENGTH}.`);
  }
  return word;
}

/** @type {(token?: Token) => Answer | undefined} */
function namedAnswer(token) {
  const name = token?.text.toLowerCase();
  return name === "even" || name === "odd" ? name : undefined;
}

/**
 * After its guess, an answer may also be the number of letters in place.
 * @type {(token?: Token) => Answer | undefined}
 */
function answerIn(token) {
  if (token && /^\d\d?$/.test(token.text)) {
    return Number(token.text) % 2 === 0 ? "even" : "odd";
  }
  return namedAnswer(token);
}

/** @type {(tokens: Token[]) => boolean} */
const isInPairs = (tokens) =>
  tokens.length % 2 === 0 && tokens.every((token, at) => at % 2 === 0 || answerIn(token));

/**
 * Drops list numbers, and the quotes and punctuation around words.
 * @param {string} line
 * @param {boolean} hasDigits whether a word may be all digits
 * @returns {Token[]}
 */
function tokensOf(line, hasDigits) {
  const rowNumber = hasDigits ? /^\s*\d+[.)]\s/ : /^[\s\p{P}|]*\d+(?=[\s\p{P}|].*\p{L})/u;
  const pieces = line
    .replace(rowNumber, "")
    .replace(/\s\d+[.)](?=\s+\p{L})/gu, " ")
    .replace(/[\p{Pd}/(]+(?=(even|odd|\d+)\b)|(?<=\b(even|odd))\p{Pd}/giu, " ")
    .matchAll(/([^\s,;:=|→]+)(\s*[:=])?/g);
  return [...pieces]
    .map(([, text = "", colon]) => ({
      text: text.replace(/^[\p{P}`>]+|[\p{P}`]+$/gu, ""),
      hasColon: colon !== undefined,
    }))
    .filter(({ text }) => text !== "");
}

/**
 * The lines that hold guesses, without a table's titles.
 * @param {string} text
 * @param {string} alphabet
 * @returns {Line[]}
 */
function linesOf(text, alphabet) {
  const lines = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .split(/\r\n?|\n/)
    .map((line, at) => ({ number: at + 1, tokens: tokensOf(line, /\d/.test(alphabet)) }))
    .filter(({ tokens }) => tokens.length > 0);

  const all = lines.flatMap(({ tokens }) => tokens);
  // Some programs copy a table one cell a line.
  if (all.length > 0 && all.length === lines.length && isInPairs(all)) {
    return [{ number: 1, tokens: all }];
  }
  const [top, ...rest] = lines;
  const hasTitles = TITLES.test(top?.tokens.map((token) => `${token.text} `).join("") ?? "");
  return hasTitles && rest.some(({ tokens }) => tokens.some(answerIn)) ? rest : lines;
}

/** @type {(word: string) => Problem} */
const unanswered = (word) =>
  new Problem(`${word.toUpperCase()} has no answer. Write “even” or “odd” beside each guess.`);

/**
 * Reads "day even, say 1".
 * @param {Token[]} tokens
 * @returns {Typed[]}
 */
function answersLast(tokens) {
  return tokens.flatMap(({ text: word }, at) => {
    if (at % 2 === 1) {
      return [];
    }
    const answer = answerIn(tokens[at + 1]);
    if (!answer) {
      throw unanswered(word);
    }
    const inPlace = Number(tokens[at + 1]?.text);
    if (inPlace > lengthOf(word)) {
      throw new Problem(`${word.toUpperCase()} cannot have ${inPlace} letters in place.`);
    }
    return { word, answer };
  });
}

/**
 * Reads "even day, odd say" and "even: day may, odd: say".
 * @param {Token[]} tokens
 * @param {Answer | undefined} heading the one in force from earlier lines
 * @param {boolean} needsColon whether EVEN or ODD without a colon is a guess
 */
function answersFirst(tokens, heading, needsColon) {
  /** @type {Typed[]} */
  const guesses = [];
  let answer = heading;
  let isWordDue = false;
  for (const token of tokens) {
    /** @type {boolean} */
    const isHeading = Boolean(namedAnswer(token)) && (needsColon ? token.hasColon : !isWordDue);
    if (isHeading) {
      answer = namedAnswer(token);
    } else {
      guesses.push({ word: token.text, answer });
    }
    isWordDue = isHeading;
  }
  if (isWordDue && !needsColon && guesses.length > 0) {
    throw new Problem("Put every answer before its guess, or every answer after it.");
  }
  // In "odd dog", the answer is for that line alone.
  return { guesses, heading: needsColon || guesses.length === 0 ? answer : undefined };
}

/**
 * @param {Token[]} tokens
 * @param {Answer | undefined} heading the one in force from earlier lines
 * @param {number | undefined} length
 * @returns {Reading}
 */
function readLine(tokens, heading, length) {
  const [first] = tokens;
  // EVEN and ODD are guesses too. In "odd even", the secret's length tells which is the guess.
  const mayBeGuess = length === undefined || first?.text.length === length;
  if (namedAnswer(first) && !(mayBeGuess && isInPairs(tokens))) {
    return answersFirst(tokens, heading, Boolean(first?.hasColon));
  }
  if (heading && !isInPairs(tokens)) {
    return answersFirst(tokens, heading, true);
  }
  if (tokens.slice(1).some(answerIn)) {
    return { guesses: answersLast(tokens) };
  }
  const words = tokens.map(({ text }) => text);
  const isSpeltOut = length !== 1 && words.every((word) => lengthOf(word) === 1);
  return { guesses: (isSpeltOut ? [words.join("")] : words).map((word) => ({ word })) };
}

/**
 * Reads one guess or many: all with their answers, or all without.
 * @param {string} text
 * @param {string} alphabet
 * @param {number} [length] the secret's, if it is known
 * @returns {Typed[]}
 */
export function readGuesses(text, alphabet, length) {
  const lines = linesOf(text, alphabet);
  const all = lines.flatMap(({ tokens }) => tokens);

  /** @type {Typed[]} */
  const typed = [];
  /** @type {Answer | undefined} */
  let heading;
  for (const { number, tokens } of lines) {
    const complaint = complaintFrom(() => {
      // On its own, EVEN or ODD is a guess.
      const alone = { guesses: tokens.map((token) => ({ word: token.text })) };
      /** @type {Reading} */
      const line = all.length === 1 ? alone : readLine(tokens, heading, length);
      heading = line.heading;
      for (const { word: written, answer } of line.guesses) {
        const word = readWord(written, alphabet);
        checkLength(word, (length ??= lengthOf(word)));
        if (!answer && all.length > 1 && all.some(answerIn)) {
          throw unanswered(word);
        }
        typed.push({ word, answer });
      }
    });
    if (complaint) {
      throw new Problem(lines.length > 1 ? `Line ${number}: ${complaint}` : complaint);
    }
  }
  return typed;
}
