/** The field where the next guess is typed. */

import { Problem } from "./api.js";
import { createMessage } from "./message.js";
import { createTileField } from "./tiles.js";
import { complaintFrom, readGuesses } from "./typing.js";

/** @import { Typed } from "./typing.js" */

/**
 * @param {HTMLElement} form its buttons with a value give that answer to the guesses that lack one
 * @param {(guesses: Typed[]) => void} accept throws a Problem to refuse them
 */
export function createEntry(form, accept) {
  const field = createTileField({ "aria-label": "Next guess", enterkeyhint: "go" });
  const { input } = field;
  form.prepend(field.element);
  const complain = createMessage(form, input);
  let length = 0;

  /** @param {Typed["answer"]} [answer] */
  function submit(answer) {
    input.focus();
    const complaint = complaintFrom(() => {
      const guesses = readGuesses(input.value, length);
      if (guesses.length === 0) {
        throw new Problem("Type a guess first.");
      }
      accept(guesses.map(({ word, answer: own }) => ({ word, answer: own ?? answer })));
      field.show(length, "");
      input.scrollIntoView({ block: "nearest" });
    });
    complain(complaint);
  }

  input.addEventListener("input", () => complain(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  for (const answer of /** @type {const} */ (["even", "odd"])) {
    form.querySelector(`[value=${answer}]`)?.addEventListener("click", () => submit(answer));
  }

  return {
    /** @param {number} secretLength */
    show(secretLength) {
      length = secretLength;
      field.show(length);
      complain("");
    },
    /** @param {string} word */
    propose(word) {
      field.show(length, word);
      complain("");
      input.focus();
    },
    clear: () => field.show(length, ""),
    focus: () => input.focus(),
  };
}
