/** The four examples of the original problem. */

import { guessesIn, NEW_GAME } from "../game.js";
import { withGuesses } from "./notes.js";

/** @type {(words: string) => string[]} */
const split = (words) => words.match(/\w+/g) ?? [];

/** @type {(even: string, odd: string) => import("./notes.js").Notes} */
const game = (even, odd) =>
  withGuesses(
    { ...NEW_GAME, dictionary: false },
    guessesIn({ even: split(even), odd: split(odd) }),
  );

export const EXAMPLES = {
  "Three letters": game("DAY MAY BUY", "SAY DUE TEN"),
  "Ten matches": game("QMNA UQJE", "HUIF QMZB QEHJ LBJL"),
  "Five letters": game("NODSN", "MOOTN CRXXU SREQR DEREX HOYGF CDLCP ZTDOC STEEB"),
  "No match": game("", "AB BC CA"),
};
