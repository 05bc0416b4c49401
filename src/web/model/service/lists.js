/** The service's word lists. They are loaded once, before any mode starts. */

import { A_TO_Z } from "../text/alphabet.js";
import { fetchLists } from "./api.js";

/** @typedef {string | boolean} Dictionary a list's name, true for the default list, or false */

export const EVERYDAY = "common";

/** @type {import("./api.js").List[]} */
let lists = [];

/** @param {AbortSignal} signal */
export async function loadLists(signal) {
  lists = (await fetchLists(undefined, signal)).dictionaries;
}

/** @param {Dictionary} dictionary */
export const listFor = (dictionary) =>
  lists.find((list) => (dictionary === true ? list.default : list.name === dictionary));

/** @param {Dictionary} dictionary */
export const alphabetOf = (dictionary) => listFor(dictionary)?.alphabet ?? A_TO_Z;

export const listNames = () => lists.map((list) => list.name);
