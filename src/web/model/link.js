/** A game as the fragment of a link: #guesses=DAY:even,SAY:odd&length=3&dictionary=false */

import { quoted } from "./format.js";
import { fixedLength, MAX_GUESSES, MAX_LENGTH, MAX_MISTAKES, NEW_GAME, patternOf } from "./game.js";
import { readCells, resized } from "./known.js";
import { complaintFrom, Problem } from "./problem.js";
import { alphabetOf, listFor } from "./service/lists.js";
import { gameOf, withGuesses, withLength } from "./solve/notes.js";
import { answerIn, readLines } from "./text/typing.js";
import { readWord } from "./text/word.js";

/** @import { Game, Guess } from "./game.js" */
/** @import { Notes } from "./solve/notes.js" */

const NAMES = ["guesses", "length", "pattern", "dictionary", "mistakes", "not"];

/**
 * A link at the end of a sentence picks up its punctuation, which no field needs there.
 * @param {string} fragment
 */
export const fieldsIn = (fragment) =>
  new URLSearchParams(fragment.slice(1).replace(/([.,;:!?)\]>'"]|%22|%3E)+$/i, ""));

/**
 * A list may be called "words (1)", and `fieldsIn` must not take its end for a sentence's.
 * @type {(text: string) => string}
 */
const escaped = (text) =>
  encodeURIComponent(text).replace(/[.!')]$/, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** @param {Game} game */
export function fragmentFor(game) {
  const hasLength = fixedLength(game) !== undefined || game.length !== NEW_GAME.length;
  const fields = {
    guesses: game.guesses.map(({ word, answer }) => `${word}:${answer}`).join(","),
    length: hasLength ? game.length : "",
    pattern: encodeURIComponent(patternOf(game) ?? ""),
    dictionary: escaped(String(game.dictionary)),
    mistakes: game.mistakes || "",
    not: game.excluded.join(","),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  return `#${given.map((field) => field.join("=")).join("&")}`;
}

/**
 * @param {string | number} text
 * @param {string} what
 * @param {number} least
 * @param {number} most
 */
export function numberIn(text, what, least, most) {
  const number = Number(text);
  if (!Number.isInteger(number) || number < least || number > most) {
    throw new Problem(`The ${what} must be from ${least} to ${most}.`);
  }
  return number;
}

/**
 * @param {string} pattern in which a space stands for an unknown letter, as release 1.0 wrote it
 * @param {Notes} notes
 */
function knownIn(pattern, { length, dictionary }) {
  const cells = readCells(pattern.trimEnd().replaceAll(" ", "."), alphabetOf(dictionary));
  if (cells.slice(length).some(Boolean)) {
    throw new Problem(`${quoted(pattern)} is too long for ${length} letters.`);
  }
  return resized(cells, length);
}

/** @type {(field: string | null) => string[]} */
const itemsIn = (field) => field?.match(/[^,\s]+/g) ?? [];

/** @type {(word: string) => Problem} */
const unanswered = (word) => new Problem(`${quoted(word)} needs its answer, as in DAY:even.`);

/** @type {(part?: string) => boolean} */
const isAnswer = (part = "") => /^(even|odd|\d\d?)$/i.test(part);

/**
 * Words and answers in turn: DAY:even,SAY:odd as the page writes them, or DAY+0;SAY+1.
 * @type {(parts: string[]) => Guess[]}
 */
const pairsIn = (parts) =>
  parts.flatMap((word, at) => {
    if (at % 2 === 1) {
      return [];
    }
    const given = parts[at + 1];
    const answer = isAnswer(given) && answerIn(given?.toLowerCase(), word);
    if (!answer) {
      throw unanswered(word);
    }
    return { word, answer };
  });

/**
 * Any other form, such as even:DAY,MAY, is read as a paste is. No preview can settle a doubt here.
 * @type {(field: string, notes: Notes) => Guess[]}
 */
const pastedIn = (field, notes) =>
  readLines(field, gameOf(notes)).flatMap(({ text, guesses, fault, doubt }) => {
    if (fault || doubt) {
      throw new Problem(`${quoted(text)}: ${fault || "This may not be a guess."}`);
    }
    return guesses.map(({ typed, answer }) => {
      if (!answer) {
        throw unanswered(typed);
      }
      return { word: typed, answer };
    });
  });

/** @type {(field: string, notes: Notes) => Guess[]} */
function guessesIn(field, notes) {
  const parts = field.match(/[^\s\p{P}\p{Cf}=|`]+/gu) ?? [];
  // In odd:even, only the length tells which is the guess.
  const isAmbiguous = parts.slice(0, 2).every((part) => /^(even|odd)$/i.test(part));
  if (isAnswer(parts[1]) && !isAmbiguous) {
    return pairsIn(parts);
  }
  // Letters that are set apart are guesses of one letter, and not one word as in a paste.
  return pastedIn(field.replace(/(?<=\p{L}) +(?=\p{L})/gu, ","), notes);
}

/**
 * Throws a Problem for a link that is damaged, since part of a game would give wrong matches.
 * @param {URLSearchParams} fields
 * @param {(text: string) => void} warn
 * @returns {Notes}
 */
export function notesIn(fields, warn) {
  for (const name of fields.keys()) {
    if (!NAMES.includes(name) || fields.getAll(name).length > 1) {
      throw new Problem(`${quoted(name)} is unknown or repeated.`);
    }
  }
  const list = fields.get("dictionary") || "true";
  const dictionary = list === "true" || (list !== "false" && list);
  if (dictionary && !listFor(dictionary)) {
    throw new Problem(`This site has no word list called ${quoted(list)}.`);
  }
  const alphabet = alphabetOf(dictionary);
  const length = fields.get("length");
  const mistakes = numberIn(
    fields.get("mistakes") ?? 0,
    "number of wrong answers",
    0,
    MAX_MISTAKES,
  );
  if (mistakes > 0 && !dictionary) {
    throw new Problem("Wrong answers can be allowed only with a word list.");
  }

  const excluded = [...new Set(itemsIn(fields.get("not")))];
  numberIn(excluded.length, "number of words ruled out", 0, MAX_GUESSES);
  const blank = { ...NEW_GAME, dictionary, mistakes, excluded };
  const empty =
    length === null ? blank : withLength(blank, numberIn(length, "length", 1, MAX_LENGTH));
  const notes = withGuesses(empty, guessesIn(fields.get("guesses") ?? "", empty));
  for (const word of [...notes.guesses.map((guess) => guess.word), ...excluded]) {
    readWord(word, alphabet, notes.length);
  }

  // Release 1.0 put half-typed patterns in the address, and still opened the guesses.
  const complaint = complaintFrom(
    () => (notes.known = knownIn(fields.get("pattern") ?? "", notes)),
  );
  if (complaint) {
    warn(`This link’s known letters were left out. ${complaint}`);
  }
  return notes;
}
