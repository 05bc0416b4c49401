/** The four examples of the original problem. */

/** @import { Answer, Game } from "./game.js" */

/** @type {(answer: Answer, words: string) => Game["guesses"]} */
const side = (answer, words) => (words.match(/\w+/g) ?? []).map((word) => ({ word, answer }));

/** @type {(length: number, even: string, odd: string) => Game} */
const game = (length, even, odd) => ({
  guesses: [...side("even", even), ...side("odd", odd)],
  length,
  pattern: "",
  dictionary: false,
});

export const EXAMPLES = {
  "Three letters": game(3, "DAY MAY BUY", "SAY DUE TEN"),
  "Ten matches": game(4, "QMNA UQJE", "HUIF QMZB QEHJ LBJL"),
  "Five letters": game(5, "NODSN", "MOOTN CRXXU SREQR DEREX HOYGF CDLCP ZTDOC STEEB"),
  "No match": game(2, "", "AB BC CA"),
};
