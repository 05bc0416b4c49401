/** Undo and Redo, as buttons and as keys. */

import { canMove, moved } from "../model/memory/document.js";
import { button, html, icon, part } from "./dom.js";
import { announce } from "./message.js";

/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function commandFor({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(ctrlKey || metaKey) || altKey) {
    return undefined;
  }
  // On a keyboard without Latin letters, the key's place counts.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") {
    return shiftKey ? "redo" : "undo";
  }
  return letter === "Y" ? "redo" : undefined;
}

const STEPS = { undo: -1, redo: 1 };

/**
 * @template {import("../model/memory/document.js").Document<unknown>} D
 * @param {HTMLElement} board
 * @param {() => D} current
 * @param {(document: D) => void} change
 */
export function createUndo(board, current, change) {
  /** @param {"undo" | "redo"} command */
  function run(command) {
    const canRun = canMove(current(), STEPS[command]);
    change(moved(current(), STEPS[command]));
    const done = command === "undo" ? "Undone." : "Redone.";
    announce(canRun ? done : `Nothing to ${command}.`);
  }

  /** @type {(command: "undo" | "redo", label: string) => HTMLElement} */
  const control = (command, label) =>
    button(
      () => run(command),
      { class: "quiet", "data-repeats": "" },
      icon(command),
      html("span", { class: "wide-only" }, label),
    );
  const undo = control("undo", "Undo");
  const redo = control("redo", "Redo");
  part(board, "undo").append(undo, redo);

  document.addEventListener("keydown", (event) => {
    const command = commandFor(event);
    // A form's text has the browser's own Undo, and a dialog hides what would change.
    const isElsewhere = event.target instanceof Element && event.target.closest("form, dialog");
    if (command && !board.hidden && !isElsewhere && !event.defaultPrevented) {
      event.preventDefault();
      run(command);
    }
  });

  return {
    // A button that was really disabled would lose the focus.
    show() {
      undo.setAttribute("aria-disabled", String(!canMove(current(), STEPS.undo)));
      redo.setAttribute("aria-disabled", String(!canMove(current(), STEPS.redo)));
    },
  };
}
