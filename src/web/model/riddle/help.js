/** Help, in stages: which clues to look at, then the reasoning, then the step applied. */

import { digestOf } from "../memory/json.js";
import { framesOfStep, ordinal, remark, wordsNamed } from "../reasoning.js";
import { fetchSteps } from "../service/api.js";
import { lettersOf } from "../text/alphabet.js";
import { has, without } from "../text/sets.js";
import { alphabetIn, othersAt } from "./clues.js";
import { openIn, replaced, withOpen } from "./marks.js";

/** @import { Frame } from "../reasoning.js" */
/** @import { Step } from "../service/api.js" */
/** @import { Clues } from "./clues.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Solved } from "./requests.js" */

/** @typedef {"look" | "explain" | "apply"} Stage */
/**
 * @typedef {object} Help
 * @property {string} name the same whenever this help is given, so that it is counted once
 * @property {Step["rule"] | "mend" | "give"} kind
 * @property {Frame[]} frames the first only points the way, and the rest explain
 * @property {(marks: Marks) => boolean} isDue whether it still has something to tell this player
 * @property {(marks: Marks) => Marks} apply
 */

/** @type {(step: Step, clues: Clues) => string} */
function whereToLook({ rule, guesses, suppose }, clues) {
  const words = wordsNamed(clues, guesses);
  return {
    single: `Look at ${words}. How many of its letters are still in doubt?`,
    pair: `Compare ${words}. Where can they make a difference?`,
    count: `Count. Each of these needs another letter in place: ${words}.`,
    suppose: `Suppose something about the ${ordinal(suppose?.position ?? 0)} letter, and follow it through ${words}.`,
  }[rule];
}

/** @type {(step: Step, clues: Clues, before: string[]) => Help} */
function helpWith(step, clues, before) {
  const alphabet = alphabetIn(clues);
  const narrowed = before.flatMap((open, at) => (without(open, step.letters[at]) ? at : []));
  /** @type {(marks: Marks, allowed: string[]) => string[]} */
  const outside = (marks, allowed) =>
    openIn(marks, alphabet).map((open, at) => without(open, allowed[at]));
  return {
    name: digestOf([step.rule, step.guesses, narrowed, step.suppose]),
    kind: step.rule,
    frames: [remark(whereToLook(step, clues), before, step.guesses), ...framesOfStep(step, before)],
    // A letter that has come back may be one that the reasoning relies on.
    isDue: (marks) =>
      outside(marks, step.letters).some(Boolean) && !outside(marks, before).some(Boolean),
    apply(marks) {
      const gone = outside(marks, step.letters);
      const open = openIn(marks, alphabet).map((letters, at) => without(letters, gone[at]));
      return withOpen(marks, alphabet, open);
    },
  };
}

/**
 * @param {Solved} riddle
 * @param {Marks} marks
 * @returns {Help | undefined} if a letter of the solution is struck out
 */
function mending({ clues, solution }, marks) {
  const at = lettersOf(solution).findIndex((letter, place) => has(marks.struck[place], letter));
  const letter = lettersOf(solution)[at];
  if (letter === undefined) {
    return undefined;
  }
  const text = `You have struck out the right ${ordinal(at)} letter.`;
  const alphabet = alphabetIn(clues);
  const others = othersAt(clues, at);
  return {
    name: `mend:${at}`,
    kind: "mend",
    frames: [remark(text, openIn(marks, alphabet))],
    isDue: ({ struck }) => has(struck[at], letter),
    apply({ letters, struck }) {
      const left = without(struck[at] ?? "", has(others, letter) ? others : letter);
      return { letters: replaced(letters, at, ""), struck: replaced(struck, at, left) };
    },
  };
}

/**
 * For when the rules have no more to say.
 * @type {(riddle: Solved, marks: Marks) => Help}
 */
function giving({ clues, solution }, marks) {
  const at = lettersOf(solution).findIndex((letter, place) => letter !== marks.letters[place]);
  const letter = lettersOf(solution)[at] ?? "";
  const alphabet = alphabetIn(clues);
  const text = `No rule goes further from here, but you can have the ${ordinal(at)} letter.`;
  return {
    name: `give:${at}`,
    kind: "give",
    frames: [remark(text, openIn(marks, alphabet))],
    isDue: ({ letters }) => letters[at] !== letter,
    apply: ({ letters, struck }) => ({
      letters: replaced(letters, at, letter),
      struck: replaced(struck, at, without(alphabet, letter)),
    }),
  };
}

/**
 * The help that this player needs next. The help on show goes on, unless they have since struck out
 * a right letter.
 * @param {Solved} riddle
 * @param {Marks} marks
 * @param {Help | undefined} shown
 * @param {AbortSignal} signal
 * @returns {Promise<Help>}
 */
export async function helpFor(riddle, marks, shown, signal) {
  const help = shown?.kind === "mend" ? shown : (mending(riddle, marks) ?? shown);
  if (help) {
    return help;
  }
  const open = openIn(marks, alphabetIn(riddle.clues));
  const pattern = open.map((letters) => `[${letters}]`).join("");
  const [step] = (await fetchSteps({ ...riddle.clues, pattern }, signal)).steps;
  return step ? helpWith(step, riddle.clues, open) : giving(riddle, marks);
}

/**
 * @param {Help} help
 * @param {number} at the place of a frame, or the one after the last
 * @returns {Stage}
 */
export function stageAt({ frames }, at) {
  if (at === frames.length) {
    return "apply";
  }
  return at === 0 ? "look" : "explain";
}
