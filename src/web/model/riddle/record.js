/** What is kept of a riddle: its clues, the pencil marks with their Undo, and facts that only grow. */

import { documentOf, laterOf, newDocument, stateOf } from "../memory/document.js";
import { digestOf, isSame } from "../memory/json.js";
import { between, isText, listOf, optional, recordOf } from "../memory/shape.js";
import { without } from "../text/sets.js";
import { isDay } from "./calendar.js";
import { isClues, lengthIn, signatureOf } from "./clues.js";
import { LESSONS } from "./lessons.js";
import { blankMarks, isMarks } from "./marks.js";

/** @import { Document } from "../memory/document.js" */
/** @import { Grade } from "../service/api.js" */
/** @import { Clues } from "./clues.js" */
/** @import { Marks } from "./marks.js" */

/** @typedef {{day: string, grade: Grade, list: string}} Slot a place in a list's calendar */
/** @typedef {{how: "solved" | "given-up", at: number}} Ending */
/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {Clues} [clues] a day's or a seed's riddle has none until the service has sent them
 * @property {Slot} [slot] for a day's riddle
 * @property {Slot} [sentAs] the slot that its link claims, which only the service can confirm
 * @property {string} [seed] for a riddle of a `#riddle=SEED` link
 * @property {Grade} [lesson] for the tiny riddle that teaches this grade's rule
 * @property {string[]} help each stage that was taken, as NAME/STAGE
 * @property {Ending} [ending]
 */
/** @typedef {Document<Marks> & Facts} Riddle */

export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

/** Three letters keep the easy riddle to a few minutes. */
export const LENGTHS = { easy: 3, medium: 4, hard: 5 };

/** @type {(value: any) => value is Grade} */
export const isGrade = (value) => GRADES.includes(value);

const isSlot = recordOf({ day: (day) => isText(day) && isDay(day), grade: isGrade, list: isText });

const hasFacts = recordOf({
  clues: optional(isClues),
  slot: optional(isSlot),
  sentAs: optional(isSlot),
  seed: optional(isText),
  lesson: optional(isGrade),
  help: listOf(isText),
  ending: optional(
    recordOf({
      how: (how) => how === "solved" || how === "given-up",
      at: between(0, Number.MAX_SAFE_INTEGER),
    }),
  ),
});

/** @type {(riddle: Riddle) => number} */
export const lengthOfRiddle = (riddle) => stateOf(riddle).letters.length;

/** @param {Riddle} riddle */
export function isRiddle(riddle) {
  if (!hasFacts(riddle) || !documentOf(isMarks)(riddle)) {
    return false;
  }
  const { clues, slot, seed, steps } = riddle;
  const length = clues ? lengthIn(clues) : lengthOfRiddle(riddle);
  return Boolean(clues ?? slot ?? seed) && steps.every(({ letters }) => letters.length === length);
}

/** @type {(id: string, length: number) => Riddle} */
const blank = (id, length) => ({ id, help: [], ...newDocument([blankMarks(length)]) });

/** @type {(slot: Slot) => string} */
export const idOf = ({ day, grade, list }) => `day/${list}/${day}/${grade}`;

/** @type {(slot: Slot) => Riddle} */
export const riddleOfDay = (slot) => ({ ...blank(idOf(slot), LENGTHS[slot.grade]), slot });

/** @type {(seed: string, length: number) => Riddle} */
export const riddleOfSeed = (seed, length) => ({
  ...blank(`seed/${seed}/${length}`, length),
  seed,
});

/** @type {(clues: Clues) => Riddle} */
export const riddleOfClues = (clues) => ({
  ...blank(`clues/${digestOf(signatureOf(clues))}`, lengthIn(clues)),
  clues,
});

/** @type {(lesson: Grade) => Riddle} */
export const riddleOfLesson = (lesson) => ({ ...riddleOfClues(LESSONS[lesson].clues), lesson });

/** @type {(riddle: Riddle, stage: string) => Riddle} */
export const withHelp = (riddle, stage) => ({
  ...riddle,
  help: [...new Set([...riddle.help, stage])].sort(),
});

/**
 * The marks stay and their Undo goes, so that years of riddles fit in the browser's storage.
 * @type {(riddle: Riddle, how: Ending["how"], at?: number) => Riddle}
 */
export const withEnding = (riddle, how, at = Date.now()) => ({
  ...riddle,
  ...newDocument([stateOf(riddle)]),
  ending: riddle.ending ?? { how, at },
});

/** @type {(riddle: Riddle | undefined) => "new" | "started" | Ending["how"]} */
export function statusOf(riddle) {
  const isStarted = riddle && riddle.edits.length + riddle.help.length > 0;
  return riddle?.ending?.how ?? (isStarted ? "started" : "new");
}

/**
 * Lays two sheets of marks over each other. Undo then leads to each of them. Every tab gets the
 * same result, whichever copy is its own.
 * @type {(one: Document<Marks>, other: Document<Marks>) => Document<Marks>}
 */
function overlaid(one, other) {
  if (digestOf(one.edits) > digestOf(other.edits)) {
    return overlaid(other, one);
  }
  const [under, over] = [stateOf(one), stateOf(other)];
  const both = {
    letters: over.letters.map((letter, at) => letter || (under.letters[at] ?? "")),
    struck: over.struck.map((out, at) => out + without(under.struck[at] ?? "", out)),
  };
  const steps = [...one.steps.slice(0, one.at + 1), over, both];
  const edits = [...new Set([...one.edits, ...other.edits])];
  return { steps, at: steps.length - 1, edits: [...edits, digestOf(edits)] };
}

/**
 * The copy that ended first, if either has ended. Giving up wins a tie.
 * @type {(one: Riddle, other: Riddle) => Riddle | undefined}
 */
function firstEnded(one, other) {
  if (!one.ending || !other.ending) {
    return [one, other].find(({ ending }) => ending);
  }
  const order =
    one.ending.at - other.ending.at ||
    one.ending.how.localeCompare(other.ending.how) ||
    digestOf(one.steps).localeCompare(digestOf(other.steps));
  return order <= 0 ? one : other;
}

/**
 * @param {Riddle} one
 * @param {Riddle} other
 * @returns {Riddle | undefined} nothing if their clues differ, as when a list changed between them
 */
export function merge(one, other) {
  if (one.clues && other.clues && !isSame(one.clues, other.clues)) {
    return undefined;
  }
  const ended = firstEnded(one, other);
  const { steps, at, edits } = ended ?? laterOf(one, other) ?? overlaid(one, other);
  const help = [...new Set([...one.help, ...other.help])].sort();
  return { ...other, ...one, ...ended, steps, at, edits, help };
}
