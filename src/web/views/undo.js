/** Undo and Redo, as buttons and as keys. */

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

/**
 * @param {HTMLElement} board
 * @param {import("../model/memory/store.js").Store<object>} store
 */
export function createUndo(board, store) {
  /** @param {"undo" | "redo"} command */
  function run(command) {
    const before = store.state;
    store[command]();
    const done = command === "undo" ? "Undone." : "Redone.";
    announce(store.state === before ? `Nothing to ${command}.` : done);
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
    if (command && !board.hidden && !event.defaultPrevented) {
      event.preventDefault();
      run(command);
    }
  });

  return {
    // A button that was really disabled would lose the focus.
    show() {
      undo.setAttribute("aria-disabled", String(!store.previous));
      redo.setAttribute("aria-disabled", String(!store.next));
    },
  };
}
