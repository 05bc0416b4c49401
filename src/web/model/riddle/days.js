/** The daily riddles: which list they come from, which is next, and how the days have gone. */

import { EVERYDAY, listFor, listNames } from "../service/lists.js";
import { runOf, today } from "./calendar.js";
import { GRADES, idOf, LENGTHS, statusOf } from "./record.js";

/** @import { Riddle, Slot } from "./record.js" */
/** @typedef {import("../memory/store.js").Store<Riddle>} Riddles */

export const SECRETS = "secrets";
/** With fewer words of a length, many days would have no riddle. */
const ENOUGH_WORDS = 100;

/** `secrets` stands for all the built-in lists. */
export const dailyLists = () =>
  listNames().filter(
    (name) =>
      name === SECRETS ||
      (!["english", EVERYDAY].includes(name) &&
        GRADES.every((grade) => (listFor(name)?.by_length[LENGTHS[grade]] ?? 0) >= ENOUGH_WORDS)),
  );

/**
 * The list of the day's riddle that was open or played last, or else the site's own.
 * @param {Riddles} store
 */
export function chosenList(store) {
  const used = [store.last, ...store.played].map((riddle) => riddle?.slot?.list);
  const offered = dailyLists();
  return [...used, listFor(true)?.name].find((name) => name && offered.includes(name)) ?? SECRETS;
}

/** @type {(day: string, list: string) => Slot[]} */
export const slotsOf = (day, list) => GRADES.map((grade) => ({ day, grade, list }));

/** @type {(store: Riddles, day: string, list: string) => Slot | undefined} */
export const firstUnfinished = (store, day, list) =>
  slotsOf(day, list).find((slot) => !store.find(idOf(slot))?.ending);

/**
 * Where a day opens: at its first unfinished riddle, or at its last.
 * @type {(store: Riddles, day: string, list: string) => Slot}
 */
export const openingOf = (store, day, list) =>
  firstUnfinished(store, day, list) ?? { day, grade: "hard", list };

/**
 * What a finished riddle leads to: the rest of its day, and then today's.
 * @type {(store: Riddles, riddle: Riddle) => Slot | undefined}
 */
export function nextAfter(store, { slot }) {
  const rest = slot && slot.day < today() && firstUnfinished(store, slot.day, slot.list);
  return rest || firstUnfinished(store, today(), chosenList(store));
}

/**
 * A day counts once one of its riddles is solved, in any list and whenever that was.
 * @param {Riddle[]} riddles
 */
export function progressOf(riddles) {
  const solved = riddles.filter((riddle) => statusOf(riddle) === "solved");
  const days = new Set(solved.flatMap(({ slot }) => slot?.day ?? []));
  return { days, run: runOf(days, today()) };
}
