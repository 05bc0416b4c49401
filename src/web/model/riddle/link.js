/** A riddle as the fragment of a link: #riddle&even=CAT,COT&odd=CUT. No link holds a solution. */

import { quoted } from "../format.js";
import { numberIn } from "../link.js";
import { isSame } from "../memory/json.js";
import { Problem } from "../problem.js";
import { listFor } from "../service/lists.js";
import { A_TO_Z } from "../text/alphabet.js";
import { readWord, spell } from "../text/word.js";
import { isDay, today } from "./calendar.js";
import { lengthIn, LONGEST, MOST_CLUES, SHORTEST } from "./clues.js";
import { chosenList, openingOf, SECRETS } from "./days.js";
import {
  idOf,
  isGrade,
  lengthOfRiddle,
  riddleOfClues,
  riddleOfDay,
  riddleOfLesson,
  riddleOfSeed,
} from "./record.js";

/** @import { Clues } from "./clues.js" */
/** @import { Riddles } from "./days.js" */
/** @import { Riddle, Slot } from "./record.js" */

const NAMES = ["riddle", "lesson", "day", "grade", "list", "even", "odd", "alphabet"];
const LONGEST_OF_SEED = 5;

/**
 * The clues go last, so that a link ends in a letter and a chat program takes all of it.
 * @param {Slot} [slot]
 * @param {Clues} [clues]
 */
export function fragmentFor(slot, clues) {
  const fields = {
    list: slot?.list === SECRETS ? "" : slot?.list,
    day: slot?.day,
    grade: slot?.grade,
    alphabet: clues?.alphabet,
    even: clues?.even.join(),
    odd: clues?.odd.join(),
  };
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}` : [],
  );
  return ["#riddle", ...given].join("&");
}

/** @type {(lesson: string) => string} */
export const linkToLesson = (lesson) => `#riddle&lesson=${lesson}`;

/** @param {Riddle} riddle */
export function linkTo(riddle) {
  const { lesson, seed, slot, sentAs, clues } = riddle;
  if (lesson) {
    return linkToLesson(lesson);
  }
  if (seed) {
    return `#riddle=${seed}&length=${lengthOfRiddle(riddle)}`;
  }
  // Today's address has no date, so that a bookmark leads to each day's riddles.
  return slot?.day === today() ? "#riddle" : fragmentFor(slot ?? sentAs, clues);
}

/** @param {string} text */
function gradeIn(text) {
  if (!isGrade(text)) {
    throw new Problem(`${quoted(text)} is not easy, medium or hard.`);
  }
  return text;
}

/** @type {(fields: URLSearchParams, store: Riddles) => Slot} */
function slotIn(fields, store) {
  const day = fields.get("day") ?? today();
  if (!isDay(day)) {
    throw new Problem(`${quoted(day)} is not a date.`);
  }
  const list = fields.get("list") ?? SECRETS;
  const grade = fields.get("grade");
  return grade === null ? openingOf(store, day, list) : { day, grade: gradeIn(grade), list };
}

/** @type {(fields: URLSearchParams) => Clues} */
function cluesIn(fields) {
  const alphabet = fields.get("alphabet") || undefined;
  /** @param {string} side */
  const wordsOf = (side) =>
    (fields.get(side)?.match(/[^,]+/g) ?? []).map((word) => spell(word, alphabet ?? A_TO_Z));
  const clues = { even: wordsOf("even"), odd: wordsOf("odd"), ...(alphabet && { alphabet }) };
  const words = [...clues.even, ...clues.odd];
  numberIn(words.length, "number of clues", 1, MOST_CLUES);
  numberIn(lengthIn(clues), "length", SHORTEST, LONGEST);
  words.forEach((word) => readWord(word, alphabet ?? A_TO_Z, lengthIn(clues)));
  return clues;
}

/** @type {(slot: Slot, store: Riddles) => Riddle} */
function riddleIn(slot, store) {
  const kept = store.find(idOf(slot));
  if (!kept && slot.day > today()) {
    throw new Problem("That day has not come yet.");
  }
  if (!kept && !listFor(slot.list)) {
    throw new Problem(`This site has no word list called ${quoted(slot.list)}.`);
  }
  return kept ?? riddleOfDay(slot);
}

/**
 * Where a bookmark leads: on with what was under way today, or to today's next riddle. A first visit
 * starts with a lesson.
 * @param {Riddles} store
 */
function currentIn(store) {
  const { last, played } = store;
  if (played.length === 0) {
    return last?.slot?.day === today() ? last : riddleOfLesson("easy");
  }
  const isOfToday =
    last && [last.slot?.day ?? last.seed, today(new Date(store.movedAt(last)))].includes(today());
  return isOfToday && !last.ending && !last.lesson
    ? last
    : riddleOfDay(openingOf(store, today(), chosenList(store)));
}

/**
 * Throws a Problem for a link that is damaged.
 * @param {URLSearchParams} fields
 * @param {Riddles} store
 * @returns {Riddle}
 */
export function recordIn(fields, store) {
  const seed = fields.get("riddle");
  if (seed) {
    if (!/^[\w-]{1,64}$/.test(seed)) {
      throw new Problem("It does not name a riddle.");
    }
    const length = fields.get("length") ?? SHORTEST;
    return riddleOfSeed(seed, numberIn(length, "length", SHORTEST, LONGEST_OF_SEED));
  }
  // Without a seed, `length` has always been ignored.
  const names = [...fields.keys()].filter((name) => name !== "length");
  const stray = names.find((name) => !NAMES.includes(name) || fields.getAll(name).length > 1);
  if (stray !== undefined) {
    throw new Problem(`${quoted(stray)} is unknown or repeated.`);
  }
  if (fields.has("lesson")) {
    return riddleOfLesson(gradeIn(fields.get("lesson") ?? ""));
  }
  if (fields.has("even") || fields.has("odd")) {
    const clues = cluesIn(fields);
    const claim = fields.has("day") && { sentAs: slotIn(fields, store) };
    const kept = store.played.find((riddle) => isSame(riddle.clues, clues));
    return kept ?? { ...riddleOfClues(clues), ...claim };
  }
  return names.length > 1 ? riddleIn(slotIn(fields, store), store) : currentIn(store);
}
