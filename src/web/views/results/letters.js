/** The letters still possible, as a strip of the alphabet for each position. */

import { lettersOf } from "../../model/text/alphabet.js";
import { html } from "../dom.js";

/**
 * @param {string[]} letters for each position
 * @param {string} alphabet
 */
export function letterStrips(letters, alphabet) {
  const strips = letters.map((text, at) => {
    const possible = new Set(lettersOf(text));
    const slots = lettersOf(alphabet).map((letter) => (possible.has(letter) ? letter : ""));
    const label = `Position ${at + 1}: ${slots.filter(Boolean).join(", ")}`;
    return html(
      "div",
      { role: "img", "aria-label": label, class: possible.size === 1 ? "certain" : "" },
      html("b", {}, String(at + 1)),
      ...slots.map((letter) => html("i", {}, letter)),
    );
  });
  return html("div", { class: "strips", "--slots": lettersOf(alphabet).length }, ...strips);
}
