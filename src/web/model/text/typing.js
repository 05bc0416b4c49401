/** Reads typed or pasted text line by line. Each line is read in full, or else has a fault. */

import { fixedLength } from "../game.js";
import { complaintFrom, Problem } from "../problem.js";
import { alphabetOf } from "../service/lists.js";
import { lengthOf, spelt } from "./alphabet.js";
import { readingsOf, shapeOf, tokensOf } from "./grammar.js";
import { sourcesOf } from "./layout.js";
import { readWord } from "./word.js";

/** @import { Answer, Game } from "../game.js" */
/** @import { Reading } from "./grammar.js" */
/** @typedef {{word: string, typed: string, answer?: Answer}} Typed `word` is spelt */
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
  prose: "Is every word here a guess?",
};

/** Words that people write around their guesses. They may be guesses too, so none is left out. */
const PROSE =
  /^(and|or|not|maybe|none|nil|(guess|word|round|turn|game|total|score|count|sum)(e?s)?)$/i;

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
 * A word of prose is trusted only where it starts a line, with "even" or "odd" after it.
 * @param {Reading} reading
 * @param {(Reading | undefined)[]} all
 */
function doubtAbout({ form, guesses }, all) {
  if (guesses.slice(form.endsWith("answer last") ? 1 : 0).some(({ word }) => PROSE.test(word))) {
    return DOUBTS.prose;
  }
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
  const lines = sourcesOf(text, fixedLength(game) !== 1);
  const choices = lines.map(({ tokens }) => readingsOf(tokens, /\d/.test(alphabet)));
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

  /** @type {string | undefined} In force from "Even:" while lines of words follow without a gap. */
  let heading;
  const hasPreview = isList(text);
  const seen = new Set();
  /** @type {(guess: Reading["guesses"][number]) => Typed} */
  function check({ word: typed, answer = heading }) {
    if (!answer && needsAnswers) {
      throw new Problem("No answer. Write “even” or “odd” beside each guess.");
    }
    const word = readWord(typed, alphabet, length);
    if (!answer && seen.has(word)) {
      throw new Problem(`${word} is here twice.`);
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
    const goesOn =
      !fault && reading?.form.endsWith("words") && lines[at + 1]?.number === number + 1;
    heading = goesOn ? heading : reading?.heading;
    const doubt = reading && !fault && hasPreview ? doubtAbout(reading, readings) : "";
    return { number, text: written.trim(), guesses, fault, doubt };
  });
}

/**
 * Whether the text needs a preview: it is more than one guess, with "even" or "odd" at most.
 * @param {string} text
 */
export function isList(text) {
  const shape = shapeOf(tokensOf(text, true)).replace(/[:,.]/g, "");
  // The second word of "crane ev" is an answer on its way.
  const hasTwoWords = shape === "ww" && !/\s(e|ev|eve|o|od)\s*$/i.test(text);
  return shape.length > 2 || hasTwoWords || /.n|n./.test(shape) || /\S\s*\n\s*\S/.test(text);
}
