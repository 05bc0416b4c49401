/** The field where the next guess is typed, with keys for letters that a keyboard may lack. */

import { ANSWERS, fixedLength } from "../../model/game.js";
import { complaintFrom, Problem } from "../../model/problem.js";
import { alphabetOf } from "../../model/service/lists.js";
import { A_TO_Z } from "../../model/text/alphabet.js";
import { readGuesses } from "../../model/text/typing.js";
import { button, html } from "../dom.js";
import { createMessage } from "../message.js";
import { createTileField } from "./tile-field.js";

/** @import { Game } from "../../model/game.js" */
/** @import { Typed } from "../../model/text/typing.js" */

/**
 * Types into whichever field has the focus.
 * @param {string} letter
 * @param {HTMLTextAreaElement} otherwise
 */
function type(letter, otherwise) {
  const focused = document.activeElement;
  const isField =
    focused instanceof HTMLTextAreaElement ||
    (focused instanceof HTMLInputElement && focused.type === "text");
  const field = isField ? focused : otherwise;
  field.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertText", data: letter }));
  field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input"));
}

/**
 * @param {HTMLElement} root a button with a value gives that answer to the guesses that lack one
 * @param {() => Game} currentGame
 * @param {(guesses: Typed[]) => void} accept throws a Problem to refuse them
 */
export function createEntry(root, currentGame, accept) {
  const field = createTileField({ "aria-label": "Next guess", enterkeyhint: "go" }, submit);
  const { input } = field;
  const keys = html("div", { class: "keys", role: "group", "aria-label": "More letters" });
  root.prepend(field.element);
  const complain = createMessage(root, input);
  root.append(keys);

  /** On a phone, the focus would bring up a keyboard that nobody asked for. */
  function resume() {
    if (!matchMedia("(pointer: coarse)").matches) {
      input.focus({ preventScroll: true });
    }
    root.scrollIntoView({ block: "nearest" });
  }

  /** @param {Typed["answer"]} [answer] */
  function submit(answer) {
    const complaint = complaintFrom(() => {
      const game = currentGame();
      const typed = readGuesses(input.value, alphabetOf(game.dictionary), fixedLength(game));
      if (typed.length === 0) {
        throw new Problem("Type a guess first.");
      }
      accept(typed.map(({ word, answer: own }) => ({ word, answer: own ?? answer })));
      field.write("");
    });
    complain(complaint);
    resume();
  }

  input.addEventListener("input", () => complain(""));
  for (const action of root.querySelectorAll("button")) {
    action.addEventListener("click", () => submit(ANSWERS.find((name) => name === action.value)));
  }
  // The buttons leave the focus, and so a phone's keyboard, where it is.
  root.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  });

  return {
    /** @param {Game} game */
    show(game) {
      const letters = [...alphabetOf(game.dictionary)].filter((letter) => !A_TO_Z.includes(letter));
      keys.hidden = letters.length === 0;
      keys.replaceChildren(
        ...letters.map((key) => button(() => type(key, input), { "data-repeats": "" }, key)),
      );
      field.show(game);
      complain("");
    },
    /** @param {string} word */
    propose(word) {
      field.write(word);
      complain("");
      resume();
    },
    clear: () => field.write(""),
    resume,
  };
}
