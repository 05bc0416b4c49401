/** The service's word lists. They are loaded once, before any mode starts. */

import { A_TO_Z } from "./alphabet.js";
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

/** @type {Map<string, string>} */
const LABELS = new Map([
  ["english", "English words"],
  [EVERYDAY, "Everyday words"],
  ["default", "This site’s words"],
]);

/**
 * Fills a menu with the lists. One that the service lacks stays on show while a game names it.
 * @param {HTMLSelectElement} menu
 * @param {Dictionary} chosen
 * @param {HTMLOptionElement[]} others
 */
export function showLists(menu, chosen, ...others) {
  const name = listFor(chosen)?.name ?? (chosen ? String(chosen) : "");
  const names = new Set([...lists.map((list) => list.name), name].filter(Boolean));
  const options = [...names].map((each) => new Option(LABELS.get(each) ?? each, each));
  menu.replaceChildren(...options, ...others);
  menu.value = name;
}
