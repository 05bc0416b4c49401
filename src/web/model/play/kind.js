/** Play's records: how a round is checked, linked to and converted from storage version 1. */

import { counted } from "../format.js";
import { ANSWERS, MAX_LENGTH } from "../game.js";
import { between, isFlag, isText, listOf, optional, recordOf } from "../memory/shape.js";
import { labelOf } from "../service/lists.js";
import { mergeRounds, newRound, standingOf } from "./round.js";

/** @import { Move, Round } from "./round.js" */
/** @typedef {Pick<Round, "dictionary" | "length" | "secret"> & {seed: string, words: string[], hasGivenUp: boolean}} Round1 */

const SETTINGS = { dictionary: isText, length: between(1, MAX_LENGTH), secret: isText };

const isMove = recordOf({
  at: Number.isFinite,
  type: (type) => ["guess", "hint", "give-up"].includes(type),
  word: optional(isText),
  answer: optional((answer) => ANSWERS.includes(answer)),
  won: optional(isFlag),
});

/** @param {Round} round */
export function summaryOf(round) {
  const { words, isOver, isWon } = standingOf(round);
  const ending = isWon ? "Won" : "Given up";
  const parts = [isOver ? ending : "Unfinished", counted(words.length, "guess", "guesses")];
  return { words, status: [...parts, labelOf(round.dictionary)].join(" · "), isOver };
}

/**
 * Version 1 kept no answers. They are asked for when the round is next opened.
 * @type {(old: Round1) => Round}
 */
function convert({ seed, dictionary, length, secret, words, hasGivenUp }) {
  /** @type {Move[]} */
  const moves = words.map((word, at) => ({ at, type: "guess", word, won: word === secret }));
  if (hasGivenUp) {
    moves.push({ at: words.length, type: "give-up" });
  }
  return { id: seed, dictionary, length, startedAt: 0, secret, moves };
}

/** @type {import("../memory/store.js").Kind<Round>} */
export const PLAY = {
  name: "play",
  isRecord: recordOf({ ...SETTINGS, startedAt: Number.isFinite, moves: listOf(isMove) }),
  merge: mergeRounds,
  // No link holds a secret.
  linkTo: () => "#play",

  recordIn(_, store) {
    const { last = newRound({}) } = store;
    const [latest] = store.played;
    // A round that was never touched gives way to one that another tab has played since.
    const isStale = latest && last.moves.length === 0 && store.movedAt(latest) > last.startedAt;
    return isStale ? latest : last;
  },

  isVersion1: recordOf({ ...SETTINGS, seed: isText, words: listOf(isText), hasGivenUp: isFlag }),

  /** @type {(steps: Round1[], at: number) => Round[]} */
  fromVersion1(steps, at) {
    const open = convert(/** @type {Round1} */ (steps[at]));
    return [...steps.map(convert).filter(({ moves }) => moves.length > 0), open];
  },
};
