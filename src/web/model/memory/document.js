/** Work that may be taken back: a state with its Undo history, as JSON that is never mutated. */

import { randomSeed } from "../seeds.js";
import { digestOf, isSame } from "./json.js";
import { between, isText, listOf, recordOf } from "./shape.js";

/** @import { Shape } from "./shape.js" */
/**
 * @template State
 * @typedef {object} Document
 * @property {State[]} steps oldest first
 * @property {number} at the step on show
 * @property {string[]} edits a random name for each recent change, which tells whether one copy
 *   grew out of another
 */

const MOST_STEPS = 100;
/** A copy that falls further behind than this is taken for a different one, and so is kept. */
const MOST_EDITS = 200;

/** @type {(isState: Shape) => Shape} */
export const documentOf = (isState) => (value) =>
  recordOf({ steps: listOf(isState), edits: listOf(isText) })(value) &&
  between(0, value.steps.length - 1)(value.at);

/**
 * @template State
 * @param {State[]} steps
 * @returns {Document<State>}
 */
export const newDocument = (steps, at = steps.length - 1) => ({
  steps,
  at,
  edits: steps.length > 1 ? [digestOf([steps, at])] : [],
});

/** @type {<State>(document: Document<State>) => State} */
export const stateOf = ({ steps, at }) => /** @type {any} */ (steps[at]);

/** @type {(document: Document<unknown>, by: number) => boolean} */
export const canMove = ({ steps, at }, by) => at + by in steps;

/** @type {<D extends Document<unknown>>(document: D, steps: D["steps"], at: number) => D} */
const changed = (document, steps, at) => ({
  ...document,
  steps,
  at,
  edits: [...document.edits, randomSeed()].slice(-MOST_EDITS),
});

/**
 * Undo moves by -1, and Redo by 1.
 * @type {<D extends Document<unknown>>(document: D, by: number) => D}
 */
export const moved = (document, by) =>
  canMove(document, by) ? changed(document, document.steps, document.at + by) : document;

/** @type {<D extends Document<unknown>>(document: D, state: D["steps"][number]) => D} */
export const edited = (document, state) => {
  const kept = document.steps.slice(0, document.at + 1).slice(-MOST_STEPS);
  return isSame(state, kept.at(-1)) ? document : changed(document, [...kept, state], kept.length);
};

/** @type {(later: Document<unknown>, earlier: Document<unknown>) => boolean} */
function grewFrom(later, earlier) {
  const last = earlier.edits.at(-1);
  return last === undefined || later.edits.includes(last);
}

/**
 * The copy that has all the other's changes. There is none if each has changes of its own.
 * @type {<D extends Document<unknown>>(one: D, other: D) => D | undefined}
 */
export const laterOf = (one, other) => {
  if (grewFrom(one, other)) {
    return one;
  }
  return grewFrom(other, one) ? other : undefined;
};
