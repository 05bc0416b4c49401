/** On a narrow screen the matches lie below the guesses. This bar sums them up, and leads there. */

import { brief, noun } from "./format.js";

/**
 * @param {HTMLElement} bar
 * @param {HTMLElement} results
 */
export function createPeek(bar, results) {
  bar.addEventListener("click", () => {
    results.focus({ preventScroll: true });
    results.scrollIntoView();
  });

  return {
    /** @param {import("./api.js").Page} page */
    show({ count, words }) {
      const detail = { 0: ": see why", 1: `: ${words[0]}` }[String(count)] ?? "";
      bar.textContent = `${brief(count)} ${noun(count, "match", "matches")}${detail}`;
    },
    clear: () => (bar.textContent = "Matches"),
  };
}
