/** The menu of word lists. */

import { labelOf, listFor, listNames } from "../model/service/lists.js";

/**
 * Fills a menu with the lists. One that the service lacks stays on show while a game names it.
 * @param {HTMLSelectElement} menu
 * @param {import("../model/service/lists.js").Dictionary} chosen
 * @param {HTMLOptionElement[]} others
 */
export function showLists(menu, chosen, ...others) {
  const name = listFor(chosen)?.name ?? (chosen ? String(chosen) : "");
  const names = new Set([...listNames(), name].filter(Boolean));
  const options = [...names].map((each) => new Option(labelOf(each), each));
  menu.replaceChildren(...options, ...others);
  menu.value = name;
}
