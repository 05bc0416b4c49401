/**
 * Undo and Redo for the corrections to a list in a text field. A browser's own Undo would go on to
 * take back the paste, and knows nothing of text that was restored after a reload.
 */

import { isList } from "../../model/text/typing.js";

/** @param {HTMLTextAreaElement} input */
export function trackCorrections(input) {
  /** @type {{undo: string[], redo: string[]}} */
  let texts = { undo: [], redo: [] };
  let current = "";

  input.addEventListener("input", () => {
    if (input.value !== current) {
      texts = { undo: isList(current) ? [...texts.undo, current] : texts.undo, redo: [] };
      current = input.value;
    }
  });

  return {
    /** Starts afresh from the text that the field has now. */
    reset() {
      texts = { undo: [], redo: [] };
      current = input.value;
    },
    /**
     * @param {"undo" | "redo"} command
     * @returns {boolean} whether it was meant for a list, even one with nothing to take back
     */
    run(command) {
      const text = texts[command].pop();
      if (text === undefined) {
        return isList(current);
      }
      texts[command === "undo" ? "redo" : "undo"].push(current);
      // The caret stays as far from the end as it was, which is where the correction is.
      const caret = Math.max(0, text.length - current.length + input.selectionEnd);
      input.value = current = text;
      input.setSelectionRange(caret, caret);
      input.dispatchEvent(new Event("input"));
      return true;
    },
  };
}
