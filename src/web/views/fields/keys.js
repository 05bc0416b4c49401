/** Keys on the screen for the letters that a keyboard may lack. */

import { A_TO_Z, directionOf, lettersOf } from "../../model/text/alphabet.js";
import { button, html } from "../dom.js";

/** @typedef {HTMLTextAreaElement | HTMLInputElement} Field */

/** As on a phone's own keyboard. The largest alphabet then takes three rows. */
const MOST_IN_A_ROW = 11;

/** @type {(field: Field, letter: string) => void} */
function type(field, letter) {
  field.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertText", data: letter }));
  field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input"));
}

/** @param {Field} field */
function erase(field) {
  if (field.dispatchEvent(new KeyboardEvent("keydown", { key: "Backspace", cancelable: true }))) {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const last = start === end ? lettersOf(field.value.slice(0, start)).at(-1) : "";
    field.setRangeText("", start - (last?.length ?? 0), end, "end");
    field.dispatchEvent(new Event("input"));
  }
}

/**
 * @param {HTMLElement} root
 * @param {Field} otherwise where the keys type when no field has the focus
 */
export function createKeys(root, otherwise) {
  const keys = html("div", { class: "keys", role: "group", "aria-label": "More letters" });
  root.append(keys);

  function target() {
    const focused = document.activeElement;
    const isField =
      focused instanceof HTMLTextAreaElement ||
      (focused instanceof HTMLInputElement && focused.type === "text");
    return isField ? focused : otherwise;
  }

  const repeats = { "data-repeats": "" };
  const eraser = button(
    () => erase(target()),
    { ...repeats, "aria-label": "Delete a letter" },
    "⌫",
  );

  return {
    /** @param {string} alphabet */
    show(alphabet) {
      const letters = lettersOf(alphabet).filter((letter) => !A_TO_Z.includes(letter));
      keys.hidden = letters.length === 0;
      keys.dir = directionOf(alphabet);
      const rows = Math.ceil((letters.length + 1) / MOST_IN_A_ROW);
      keys.style.setProperty("--columns", String(Math.ceil((letters.length + 1) / rows)));
      keys.replaceChildren(
        ...letters.map((letter) => button(() => type(target(), letter), repeats, letter)),
        eraser,
      );
    },
  };
}
