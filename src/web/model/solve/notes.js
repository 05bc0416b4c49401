/**
 * What the player of Solve has noted down. It has the members of a game, but its words stay as they
 * were typed: "señor" is SENOR under English and SEÑOR under Spanish, whichever was chosen first.
 */

import { ANSWERS, MAX_GUESSES, MAX_LENGTH, MAX_MISTAKES, opposite } from "../game.js";
import { readCells, resized } from "../known.js";
import { between, isFlag, isText, listOf, recordOf } from "../memory/shape.js";
import { complaintFrom, Problem } from "../problem.js";
import { alphabetOf } from "../service/lists.js";
import { lengthOf, spelt } from "../text/alphabet.js";
import { readLines } from "../text/typing.js";
import { readWord } from "../text/word.js";

/** @import { Game, Guess } from "../game.js" */
/** @typedef {Omit<Game, "found">} Notes */

export const isNotes = recordOf({
  guesses: listOf(recordOf({ word: isText, answer: (value) => ANSWERS.includes(value) })),
  length: between(1, MAX_LENGTH),
  isLengthSet: isFlag,
  known: listOf(isText),
  dictionary: (value) => isFlag(value) || isText(value),
  mistakes: between(0, MAX_MISTAKES),
  excluded: listOf(isText),
});

/**
 * The notes in their word list's spelling. The service takes the game unless `faultIn` objects.
 * @param {Notes} notes
 * @returns {Game}
 */
export function gameOf(notes) {
  const alphabet = alphabetOf(notes.dictionary);
  const guesses = notes.guesses.map(({ word, answer }) => ({
    word: spelt(word, alphabet),
    answer,
  }));
  const first = notes.isLengthSet ? undefined : guesses[0];
  const length = Math.min(first ? lengthOf(first.word) : notes.length, MAX_LENGTH);
  // Spelt anew, two words may become one, and a word that no longer fits cannot match anyway.
  const excluded = notes.excluded
    .filter((word) => !complaintFrom(() => readWord(word, alphabet, length)))
    .map((word) => spelt(word, alphabet));
  return {
    ...notes,
    guesses,
    length,
    known: resized(notes.known, length).map((cell) => spelt(cell, alphabet)),
    excluded: [...new Set(excluded)],
    // The service allows mistakes only among the words of a list.
    mistakes: notes.dictionary ? notes.mistakes : 0,
  };
}

/**
 * Why the notes make no game with their word list, or "".
 * @param {Notes} notes
 */
export function faultIn(notes) {
  const alphabet = alphabetOf(notes.dictionary);
  const { length } = gameOf(notes);
  return complaintFrom(() => {
    notes.guesses.forEach(({ word }) => readWord(word, alphabet, length));
    for (const cell of notes.known) {
      if (readCells(cell, alphabet).length > 1) {
        throw new Problem(`The known letter “${cell}” is more than one in this word list.`);
      }
    }
  });
}

/**
 * Throws a Problem for too many. With no guess left, the game keeps the length that it had.
 * @param {Notes} notes
 * @param {Guess[]} guesses
 * @returns {Notes}
 */
export function withGuesses(notes, guesses) {
  if (guesses.length > MAX_GUESSES) {
    throw new Problem(`That makes ${guesses.length} guesses. The most is ${MAX_GUESSES}.`);
  }
  const { length } = gameOf({ ...notes, guesses });
  return { ...notes, guesses, length, known: resized(notes.known, length) };
}

/**
 * Throws a Problem for a guess that lacks its answer.
 * @param {Notes} notes
 * @param {import("../text/typing.js").Typed[]} added
 */
export function withAdded(notes, added) {
  const guesses = added.map(({ typed, answer }) => {
    if (!answer) {
      throw new Problem("Was the answer even or odd? Choose one, or type it after the guess.");
    }
    return { word: typed, answer };
  });
  return withGuesses(notes, [...notes.guesses, ...guesses]);
}

/**
 * Throws a Problem unless the text is one guess, with or without an answer.
 * @param {Notes} notes
 * @param {number} at
 * @param {string} text
 */
export function withRetyped(notes, at, text) {
  const lines = readLines(text, gameOf(withoutGuess(notes, at)));
  const [guess, ...others] = lines.flatMap(({ guesses }) => guesses);
  if (!guess || others.length > 0 || lines.length > 1) {
    throw new Problem(lines[0]?.fault || "Type one word.");
  }
  const guesses = notes.guesses.map((old, place) =>
    place === at ? { word: guess.typed, answer: guess.answer ?? old.answer } : old,
  );
  return withGuesses(notes, guesses);
}

/** @type {(notes: Notes, at: number) => Notes} */
export const withoutGuess = (notes, at) =>
  withGuesses(
    notes,
    notes.guesses.filter((_, place) => place !== at),
  );

/** @type {(notes: Notes, at: number) => Notes} */
export const withFlip = (notes, at) => ({
  ...notes,
  guesses: notes.guesses.map(({ word, answer }, place) => ({
    word,
    answer: place === at ? opposite(answer) : answer,
  })),
});

/** @type {(notes: Notes, length: number) => Notes} */
export const withLength = (notes, length) => ({
  ...notes,
  length,
  isLengthSet: true,
  known: resized(notes.known, length),
});
