/** The rows of guesses. Rows are updated in place, so focus and caret survive a change. */

import { button, html } from "./dom.js";
import { brief, counted } from "./format.js";
import { opposite } from "./game.js";
import { createMessage } from "./message.js";
import { createTileField, tilesFor } from "./tiles.js";
import { complaintFrom } from "./typing.js";

/** @import { Guess } from "./game.js" */
/**
 * @typedef {object} Editor
 * @property {(at: number, text: string) => void} retype throws a Problem to refuse the text
 * @property {(at: number) => void} flip
 * @property {(at: number) => void} remove
 */

function fixedRow() {
  const word = html("div", { class: "tiles" });
  const answer = html("span");
  const left = html("span", { class: "left" });
  const element = html("li", {}, word, html("div", { class: "actions" }, answer, left));

  /** @param {Guess} guess */
  function show(guess) {
    word.style.setProperty("--cells", String(guess.word.length));
    word.replaceChildren(tilesFor(guess.word));
  }
  return { element, answer, left, show };
}

/**
 * @param {number} at
 * @param {Editor} editor
 */
function editableRow(at, editor) {
  const field = createTileField({ "aria-label": `Guess ${at + 1}` });
  const answer = button(() => editor.flip(at), {});
  const left = html("span", { class: "left" });
  const remove = button(() => editor.remove(at), { class: "quiet remove" }, "×");
  const actions = html("div", { class: "actions" }, answer, left, remove);
  const element = html("li", {}, field.element, actions);
  const complain = createMessage(element, field.input);
  let word = "";

  field.input.addEventListener("change", () => {
    const complaint = complaintFrom(() => editor.retype(at, field.input.value));
    // The row must never show a word that the count does not rest on.
    field.show(word.length, word);
    complain(complaint && `${complaint} This guess is still ${word}.`);
  });

  /** @param {Guess} guess */
  function show(guess) {
    word = guess.word;
    field.show(word.length, word);
    answer.ariaLabel = `${word} is ${guess.answer}: flip to ${opposite(guess.answer)}`;
    remove.ariaLabel = `Remove ${word}`;
    complain("");
  }
  return { element, answer, left, show };
}

/**
 * @param {HTMLElement} list
 * @param {Editor} [editor] without one, the guesses are only shown
 */
export function createGuessList(list, editor) {
  /** @type {ReturnType<typeof fixedRow>[]} */
  const rows = [];

  return {
    /** @param {Guess[]} guesses */
    show(guesses) {
      rows.splice(guesses.length).forEach((row) => row.element.remove());
      guesses.forEach((guess, at) => {
        const row = (rows[at] ??= editor ? editableRow(at, editor) : fixedRow());
        row.show(guess);
        row.element.className = guess.answer;
        row.answer.className = `answer ${guess.answer}`;
        row.answer.textContent = guess.answer;
        row.left.textContent = row.left.title = "";
      });
      list.append(...rows.slice(list.childElementCount).map((row) => row.element));
    },

    /** @param {bigint[]} trail the matches before any guess, then after each */
    showCounts(trail) {
      rows.forEach(({ element, left }, at) => {
        const count = trail[at + 1];
        if (count !== undefined && !element.classList.contains("conflict")) {
          left.textContent = brief(count);
          left.title = `${counted(count, "match", "matches")} after this guess`;
        }
      });
    },

    /** @param {number} at */
    markConflict(at) {
      const row = rows[at];
      if (row) {
        row.element.classList.add("conflict");
        row.left.textContent = "conflict";
      }
    },
  };
}
