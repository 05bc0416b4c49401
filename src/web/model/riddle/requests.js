/** What Riddle asks the service, which alone knows the rules. */

import { isSame } from "../memory/json.js";
import { Problem } from "../problem.js";
import { randomSeed } from "../seeds.js";
import { fetchExplanation, fetchMatches, fetchRiddle, fetchSteps } from "../service/api.js";
import { listFor } from "../service/lists.js";
import { lettersOf } from "../text/alphabet.js";
import { daysAfter, numberOf, today } from "./calendar.js";
import { othersAt } from "./clues.js";
import { lengthOfRiddle, LENGTHS } from "./record.js";

/** @import { Grade, Reasoning } from "../service/api.js" */
/** @import { Clues } from "./clues.js" */
/** @import { Riddle, Slot } from "./record.js" */
/** @typedef {{clues: Clues, solution: string, reasoning: Reasoning}} Solved never stored */

/**
 * In a small list a day's word may have no riddle, and the next seed then stands in. Changing these
 * would change every day's riddles.
 */
const CALENDAR_SEEDS = ["daily", "daily-2", "daily-3"];

/** @type {(slot: Slot, signal: AbortSignal, seeds?: string[]) => Promise<Clues>} */
async function cluesOfDay(slot, signal, [seed, ...spare] = CALENDAR_SEEDS) {
  const { day, grade, list } = slot;
  const draw = { dictionary: list, length: LENGTHS[grade], difficulty: grade };
  try {
    return (await fetchRiddle({ ...draw, seed, number: numberOf(day) }, signal)).game;
  } catch (error) {
    if (error instanceof Problem && error.cause === "/difficulty" && spare.length > 0) {
      return cluesOfDay(slot, signal, spare);
    }
    throw error;
  }
}

/** @type {(riddle: Riddle, signal: AbortSignal) => Promise<Clues>} */
async function cluesOf(riddle, signal) {
  if (riddle.clues) {
    return riddle.clues;
  }
  return riddle.slot
    ? cluesOfDay(riddle.slot, signal)
    : (await fetchRiddle({ seed: riddle.seed, length: lengthOfRiddle(riddle) }, signal)).game;
}

/** @type {(riddle: Riddle, signal: AbortSignal) => Promise<Solved>} */
export async function solve(riddle, signal) {
  const clues = await cluesOf(riddle, signal);
  const [{ count, words }, reasoning] = await Promise.all([
    fetchMatches({ ...clues, limit: 1 }, signal),
    fetchSteps(clues, signal),
  ]);
  const [solution] = words;
  if (count !== 1n || !solution) {
    const fit = count === 0n ? "No word fits" : "More than one word fits";
    throw new Problem(`${fit} these clues. The link may have been cut short or changed.`);
  }
  return { clues, solution, reasoning };
}

/**
 * Whether a link's clues are really those of the day that it names. A friend to the east may be a
 * day or two ahead. If the service cannot say, the clues still make a riddle.
 * @type {(slot: Slot, clues: Clues, signal: AbortSignal) => Promise<boolean>}
 */
export async function isOfDay(slot, clues, signal) {
  if (!listFor(slot.list) || slot.day > daysAfter(today(), 2)) {
    return false;
  }
  return isSame(clues, await cluesOfDay(slot, signal).catch(() => signal.throwIfAborted()));
}

/**
 * The clues that the player's word contradicts, as pointers. A gap is sent as a letter that no clue
 * has there. There is no verdict on an empty word, or on a gap that no such letter can fill.
 * @type {(clues: Clues, letters: string[], signal: AbortSignal) => Promise<string[] | undefined>}
 */
export async function contradictedBy(clues, letters, signal) {
  const filled = letters.map((letter, at) => letter || lettersOf(othersAt(clues, at))[0]);
  if (!letters.some(Boolean) || !filled.every(Boolean)) {
    return undefined;
  }
  const request = { ...clues, word: filled.join(""), conflict: false };
  return (await fetchExplanation(request, signal)).contradicts;
}

/**
 * A new riddle. It may be easier than asked.
 * @param {string} list
 * @param {Grade} grade
 * @param {string | undefined} secret without one, the service draws it
 * @param {AbortSignal} signal
 */
export function newRiddle(list, grade, secret, signal) {
  const length = secret ? lettersOf(secret).length : LENGTHS[grade];
  const draw = { dictionary: list, length, difficulty: grade, seed: randomSeed(), secret };
  return fetchRiddle(draw, signal);
}
