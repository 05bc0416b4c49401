/** Reads typed or pasted text line by line. Each line is read in full, or else has a fault. */

import { fixedLength } from "../game.js";
import { complaintFrom, Problem } from "../problem.js";
import { alphabetOf } from "../service/lists.js";
import { lengthOf, spelt } from "./alphabet.js";
import { readingsOf, shapeOf, tokensOf } from "./grammar.js";
import { readWord } from "./word.js";

/** @import { Answer, Game } from "../game.js" */
/** @import { Reading, Token } from "./grammar.js" */
/** @typedef {{word: string, typed: string, answer?: Answer}} Typed `word` is spelt */
/** @typedef {{number: number, text: string}} Source */
/**
 * @typedef {object} Line
 * @property {number} number
 * @property {string} text
 * @property {Typed[]} guesses none if it has a fault
 * @property {string} fault or ""
 * @property {string} doubt why only the player can tell whether these are guesses, or ""
 */

/** Several times what the most guesses need. The text is read again at every key. */
const MOST_CHARACTERS = 10_000;

const NOT_UNDERSTOOD = "Not understood. Write a guess and then its answer: crane even.";

/** Lines that are no guesses can have a guess's form: "Total 2", or the titles "Guess  Odd". */
const DOUBTS = {
  number: "Is this a guess, with the number of its letters that are in place?",
  label: "Are the first word and number only a label?",
  stray: "Is this a guess? Few other lines look like it.",
};

/**
 * In a JSON object, such as a request to the service, each member counts as a line.
 * @type {(text: string) => Source[]}
 */
const sourcesOf = (text) =>
  text.split(/\r\n?|[\n\u2028]/).flatMap((line, at) => {
    const members = /^\s*\{/.test(line) ? line.split(/,(?=\s*"\w+"\s*:)/) : [line];
    return members.map((member) => ({ number: at + 1, text: member.trim() }));
  });

/**
 * An answer alone on its line may belong to the word above it, or to those below. Only the shape of
 * the whole text tells which, and otherwise such a line is not understood.
 * @param {(Source & {tokens: Token[]})[]} lines
 */
function withLoneAnswersPlaced(lines) {
  const shape = lines.map(({ tokens }) => `${shapeOf(tokens)}\n`).join("");
  if (/^(w\n[an]\n)+$/.test(shape)) {
    return lines.flatMap(({ number, text, tokens }, at) => {
      const below = at % 2 === 0 && lines[at + 1];
      return below
        ? { number, text: `${text} ${below.text}`, tokens: [...tokens, ...below.tokens] }
        : [];
    });
  }
  const hasHeadings = /^(a\n([^a\n]+\n)+)+$/.test(shape);
  return lines.map((line) =>
    hasHeadings && shapeOf(line.tokens) === "a"
      ? { ...line, tokens: [...line.tokens, { sign: ":", text: ":" }] }
      : line,
  );
}

/** @type {(word: string) => boolean} */
const isAnswer = (word) => /^(even|odd)$/i.test(word);

/**
 * The length that most guesses have, so that a typo is blamed on its own line.
 * @param {Reading["guesses"]} guesses
 * @param {Game} game whose length settles a tie
 */
function commonestLength(guesses, { length, dictionary }) {
  const answered = guesses.filter(({ word, answer }) => answer && !isAnswer(word));
  const lengths = (answered.length > 0 ? answered : guesses).map(({ word }) =>
    lengthOf(spelt(word, alphabetOf(dictionary))),
  );
  /** @type {(each: number) => number} */
  const votes = (each) =>
    lengths.filter((other) => other === each).length + (each === length ? 0.5 : 0);
  return [...new Set(lengths)].sort((a, b) => votes(b) - votes(a))[0] ?? length;
}

/**
 * @param {string | undefined} answer "even", "odd", or the number of letters in place
 * @param {string} word
 * @returns {Answer | undefined}
 */
export function answerIn(answer, word) {
  if (answer === undefined || answer === "even" || answer === "odd") {
    return answer;
  }
  if (Number(answer) > lengthOf(word)) {
    throw new Problem(`${word} cannot have ${answer} letters in place.`);
  }
  return Number(answer) % 2 === 0 ? "even" : "odd";
}

/**
 * A bare number or label is trusted only where the whole text keeps to that form. Nor is a word
 * trusted where lines of other kinds outnumber the words, as in a chat with "Bob: even".
 * @param {Reading} reading
 * @param {(Reading | undefined)[]} all
 */
function doubtAbout({ form }, all) {
  const isUniform = all.every((other) => other?.form === form && other.guesses.length === 1);
  if (form.startsWith("label")) {
    return isUniform && all.length > 1 ? "" : DOUBTS.label;
  }
  if (form === "number") {
    return isUniform || all.length === 1 ? "" : DOUBTS.number;
  }
  const answered = all.filter((other) => /answer|heading/.test(other?.form ?? ""));
  const words = new Set(answered.map((other) => other?.guesses[0]?.word));
  return form.startsWith("answer") && words.size < all.length - answered.length ? DOUBTS.stray : "";
}

/**
 * Reads one guess or many: all with their answers, or all without.
 * @param {string} text
 * @param {Game} game that they are for
 * @returns {Line[]} without the blank ones
 */
export function readLines(text, game) {
  if (text.length > MOST_CHARACTERS) {
    const fault = "This is too long to be a list of guesses.";
    return [{ number: 1, text, guesses: [], fault, doubt: "" }];
  }
  const alphabet = alphabetOf(game.dictionary);
  const lines = withLoneAnswersPlaced(
    sourcesOf(text)
      .map((source) => ({ ...source, tokens: tokensOf(source.text, fixedLength(game) !== 1) }))
      .filter(({ tokens }) => /[wan]/.test(shapeOf(tokens))),
  );
  // EVEN or ODD alone is a guess only where there is nothing that it could answer.
  const choices = lines.map(({ tokens }) =>
    lines.length > 1 && /^a[,.]*$/.test(shapeOf(tokens))
      ? []
      : readingsOf(tokens, /\d/.test(alphabet)),
  );
  const likeliest = choices.map((each) => each.find(({ form }) => form !== "words") ?? each[0]);
  const length =
    fixedLength(game) ??
    commonestLength(
      likeliest.flatMap((each) => each?.guesses ?? []),
      game,
    );
  /** @type {(reading: Reading) => boolean} */
  const fits = ({ guesses }) =>
    guesses.every(
      ({ word, answer }) =>
        lengthOf(spelt(word, alphabet)) === length && !(Number(answer) > length),
    );
  const readings = choices.map((each) => each.find(fits) ?? each[0]);
  const needsAnswers = readings.some((reading) => !reading?.form.endsWith("words"));

  /** @type {string | undefined} In force from "Even:" to the next line that is not just words. */
  let heading;
  const seen = new Set();
  /** @type {(guess: Reading["guesses"][number]) => Typed} */
  function check({ word: typed, answer = heading }) {
    if (!answer && needsAnswers) {
      throw new Problem("No answer. Write “even” or “odd” beside each guess.");
    }
    const word = readWord(typed, alphabet, length);
    if (!answer && seen.has(word)) {
      throw new Problem(`${word} is here twice. Type it once.`);
    }
    seen.add(word);
    return { word, typed, answer: answerIn(answer, word) };
  }

  return lines.map(({ number, text: written }, at) => {
    const reading = readings[at];
    /** @type {Typed[]} */
    let guesses = [];
    const fault = reading
      ? complaintFrom(() => (guesses = reading.guesses.map(check)))
      : NOT_UNDERSTOOD;
    heading = !fault && reading?.form.endsWith("words") ? heading : reading?.heading;
    const doubt = reading && !fault ? doubtAbout(reading, readings) : "";
    return { number, text: written, guesses, fault, doubt };
  });
}

/**
 * Whether the text needs a preview: it is more than one guess, with "even" or "odd" at most.
 * @param {string} text
 */
export function isList(text) {
  const shape = shapeOf(tokensOf(text, true)).replace(/[:,.]/g, "");
  return shape.length > 2 || /.n|n./.test(shape) || /\S\s*\n\s*\S/.test(text);
}
