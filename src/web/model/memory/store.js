/** The one owner of a mode's state, with its history. A state is plain JSON and never mutated. */

import { between, listOf } from "./shape.js";
import { load, save, saveForTab } from "./storage.js";

const MOST_STEPS = 100;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @template {object} State */
export class Store {
  #name;
  /** @type {State[]} oldest first */
  #steps;
  #at = 0;

  /**
   * Called after every change. `isStep` is false for one that Back should not stop at.
   * @type {(isStep: boolean) => void}
   */
  onChange = () => {};

  /**
   * @param {string} name under which it is saved
   * @param {State} initial
   * @param {import("./shape.js").Shape} isState whether a saved step can be trusted
   */
  constructor(name, initial, isState) {
    this.#name = name;
    this.#steps = [initial];
    const { steps, at } = load(name) ?? {};
    if (listOf(isState)(steps) && between(0, steps.length - 1)(at)) {
      this.#steps = steps;
      this.#at = at;
    }
  }

  get state() {
    return /** @type {State} */ (this.#steps[this.#at]);
  }

  /** The state that `undo` leads to, if any. */
  get previous() {
    return this.#steps[this.#at - 1];
  }

  /** The state that `redo` leads to, if any. */
  get next() {
    return this.#steps[this.#at + 1];
  }

  /** @param {State} state */
  change(state) {
    if (!isSame(state, this.state)) {
      this.#add(state);
      this.#publish(true);
    }
  }

  /**
   * Completes the current state, as when its secret arrives. There is nothing in that to undo.
   * @param {State} state
   */
  amend(state) {
    this.#steps[this.#at] = state;
    this.#publish(false);
  }

  undo() {
    if (this.previous) {
      this.#at--;
      this.#publish(true);
    }
  }

  redo() {
    if (this.next) {
      this.#at++;
      this.#publish(true);
    }
  }

  /**
   * Goes where a link, Back or Forward leads. The state that it leaves stays one step away.
   * @param {State} state
   */
  visit(state) {
    const move = [0, -1, 1].find((by) => isSame(state, this.#steps[this.#at + by]));
    if (move === undefined) {
      this.#add(state);
    } else {
      this.#at += move;
    }
    // Merely looking at an old tab must not replace the game that a newer one left.
    this.#publish(false, move === 0 ? saveForTab : save);
  }

  /** @param {State} state */
  #add(state) {
    this.#steps = [...this.#steps.slice(0, this.#at + 1).slice(-MOST_STEPS), state];
    this.#at = this.#steps.length - 1;
  }

  /** @param {boolean} isStep */
  #publish(isStep, keep = save) {
    keep(this.#name, { steps: this.#steps, at: this.#at });
    this.onChange(isStep);
  }
}
