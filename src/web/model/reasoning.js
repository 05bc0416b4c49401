/** The steps of /steps, laid out as frames: one short text each, with the letters to light up. */

import { listed } from "./format.js";
import { lengthOf, lettersOf } from "./text/alphabet.js";
import { has, without } from "./text/sets.js";

/** @import { Step } from "./service/api.js" */

/**
 * @typedef {object} Frame
 * @property {string} text
 * @property {string[]} guesses those that it is about, as pointers such as /odd/2
 * @property {string[]} before the letters open at each position
 * @property {string[]} after
 * @property {boolean} isSupposed whether it holds only under a supposition
 */

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

/** @type {(at: number) => string} */
export const ordinal = (at) => ORDINALS[at] ?? "";

/**
 * A frame that rules nothing out.
 * @type {(text: string, open: string[], guesses?: string[]) => Frame}
 */
export const remark = (text, open, guesses = []) => ({
  text,
  guesses,
  before: open,
  after: open,
  isSupposed: false,
});

/**
 * @param {Step} step
 * @param {string[]} before
 * @returns {Frame[]} one, unless the step supposes something and follows it up
 */
export function framesOfStep({ text, guesses, letters, suppose, steps = [] }, before) {
  const conclusion = { text, guesses, before, after: letters, isSupposed: false };
  if (!suppose) {
    return [conclusion];
  }
  const supposed = before.map((open, at) => (at === suppose.position ? suppose.letters : open));
  const rest = lettersOf(letters[suppose.position] ?? "");
  const negation = `not ${listed(rest, "disjunction")}`;
  const what = lengthOf(suppose.letters) === 1 ? suppose.letters : negation;
  const opening = `Suppose that the ${ordinal(suppose.position)} letter is ${what}.`;
  const trial = [{ text: opening, guesses, before, after: supposed }, ...framesOf(steps, supposed)];
  return [...trial.map((frame) => ({ ...frame, isSupposed: true })), conclusion];
}

/** @type {(steps: Step[], open: string[]) => Frame[]} */
export const framesOf = (steps, open) =>
  steps.flatMap((step, at) => framesOfStep(step, steps[at - 1]?.letters ?? open));

/** @type {(frame: Frame) => boolean} */
export const isContradiction = ({ after }) => after.every((open) => open === "");

/**
 * Whether a frame says something new about a position. A contradiction is about none in particular.
 * @type {(frame: Frame, at: number) => boolean}
 */
export const narrows = (frame, at) =>
  !isContradiction(frame) && frame.before[at]?.length !== frame.after[at]?.length;

/**
 * What a frame makes of a letter of one of its guesses.
 * @param {Frame} frame
 * @param {number} at
 * @param {string} letter
 * @returns {"out" | "going" | "lit" | "sure" | "open"} `going` is ruled out by this very frame, and
 *   `lit` is left open by it, at a position that it narrows
 */
export function fateOf(frame, at, letter) {
  if (!has(frame.before[at], letter)) {
    return "out";
  }
  if (narrows(frame, at)) {
    return has(frame.after[at], letter) ? "lit" : "going";
  }
  return frame.before[at] === letter ? "sure" : "open";
}

/**
 * The letters open at a position, in as few words as will do.
 * @param {string} open
 * @param {string} alphabet
 */
export function inBrief(open, alphabet) {
  const out = lettersOf(without(alphabet, open));
  if (lengthOf(open) <= out.length) {
    return lettersOf(open).join(" ");
  }
  return out.length === 0 ? "any" : `not ${out.join(" ")}`;
}

/** @type {(sides: {even: string[], odd: string[]}, pointer: string) => import("./game.js").Guess} */
export function guessNamed(sides, pointer) {
  const [, side, rank] = pointer.split("/");
  const answer = side === "odd" ? "odd" : "even";
  return { word: sides[answer][Number(rank)] ?? "", answer };
}

/** @type {(sides: {even: string[], odd: string[]}, pointers: string[]) => string} */
export const wordsNamed = (sides, pointers) =>
  listed(pointers.map((pointer) => guessNamed(sides, pointer).word));
