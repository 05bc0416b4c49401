/** Converts storage version 1, which was one Undo history for each mode. */

import { between, listOf } from "./shape.js";

/** @import { Area } from "./storage.js" */
/** @import { Store } from "./store.js" */

/**
 * Version 1 kept no times. These put its games before every later one, and those that were saved
 * for all tabs after those of one tab.
 */
export const TIMES = { entry: 0, tab: 1_000_000, shared: 2_000_000 };

/**
 * @param {Store<any>} store
 * @param {any} saved `{version, steps, at}`, or anything at all
 * @param {number} time
 * @returns {string | undefined} the id of the game that was open, unless there was none to read
 */
export function takeVersion1(store, saved, time) {
  const { version, steps, at } = saved ?? {};
  if (version !== 1 || !listOf(store.kind.isVersion1)(steps) || !between(0, steps.length - 1)(at)) {
    return undefined;
  }
  return store.kind
    .fromVersion1(steps, at)
    .map((record, place) => store.take({ movedAt: time && time + place, record }))
    .at(-1);
}

/**
 * The old value goes only once all of it is saved anew.
 * @param {Store<any>} store
 * @param {Area} area
 * @param {number} time
 */
export function migrate(store, area, time) {
  const id = takeVersion1(store, area.read(store.kind.name), time);
  if (id && store.isSaved) {
    area.remove(store.kind.name);
  }
  return id;
}
