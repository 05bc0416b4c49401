/** How a riddle and its result are put into words. None of them gives the solution away. */

import { counted } from "../format.js";
import { addressOf } from "../service/api.js";
import { daysAfter, isDay, msUntilTomorrow, nameOfDay, today } from "./calendar.js";
import { LESSONS } from "./lessons.js";
import { fragmentFor } from "./link.js";
import { lengthOfRiddle } from "./record.js";

/** @import { Riddle } from "./record.js" */

export const GRADE_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const STATUS_NAMES = {
  new: "",
  started: "started",
  solved: "solved",
  "given-up": "given up",
};
const STAGE_SIGNS = { look: "👀", explain: "💡", apply: "✏️" };

/**
 * @param {Riddle} riddle
 * @param {import("../service/api.js").Grade | null} [grade] as the service judges it
 */
export function titleOf({ slot, seed, lesson }, grade) {
  if (lesson) {
    return `Lesson: ${LESSONS[lesson].title}`;
  }
  if (slot?.day === today()) {
    return "Today’s riddle";
  }
  if (slot) {
    return slot.day === daysAfter(today(), -1) ? "Yesterday’s riddle" : nameOfDay(slot.day);
  }
  if (seed) {
    return isDay(seed) ? `Riddle of ${seed}` : "Extra riddle";
  }
  return grade ? `Extra riddle: ${grade}` : "Extra riddle";
}

/** @param {Riddle} riddle */
export function verdictOn({ ending, help, lesson }) {
  if (ending?.how !== "solved") {
    return "Given up";
  }
  if (lesson) {
    return "That’s the word";
  }
  return `Solved with ${help.length === 0 ? "no help" : counted(help.length, "hint")}`;
}

function waitForTomorrow() {
  const minutes = Math.ceil(msUntilTomorrow() / 60_000);
  const hours = minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `;
  return `New ones come at midnight, in ${hours}${minutes % 60} min.`;
}

/**
 * @param {Riddle} riddle a finished one
 * @param {import("./record.js").Slot | undefined} next the riddle that it leads to
 * @param {number} run
 */
export function outlookOf({ slot, lesson }, next, run) {
  const isPastDayOver = slot && slot.day < today() && next?.day !== slot.day;
  return [
    lesson && LESSONS[lesson].moral,
    slot && run > 1 && `${run} days in a row.`,
    next && isPastDayOver && "That day’s riddles are finished.",
    !next && `Today’s riddles are finished. ${waitForTomorrow()}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Riddle} riddle */
function resultOf(riddle) {
  const tiles = (riddle.ending?.how === "solved" ? "🟩" : "⬜").repeat(lengthOfRiddle(riddle));
  const stages = Object.entries(STAGE_SIGNS).flatMap(([stage, sign]) => {
    const { length } = riddle.help.filter((taken) => taken.endsWith(`/${stage}`));
    return length > 0 ? `${sign}${length}` : [];
  });
  const grade = riddle.slot ? `${GRADE_NAMES[riddle.slot.grade]}:` : [];
  return [tiles, grade, verdictOn(riddle), stages].flat().join(" ");
}

/**
 * @param {Riddle} riddle the one that the link opens
 * @param {Riddle[]} finished it, and the others of its day
 */
export function reportOn({ slot, clues }, finished) {
  const heading = slot ? `oddword, ${nameOfDay(slot.day)}` : "oddword riddle";
  return [heading, ...finished.map(resultOf), addressOf(fragmentFor(slot, clues))].join("\n");
}
