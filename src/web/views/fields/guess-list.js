/** The rows of guesses. Rows are updated in place, so the focus survives a change. */

import { brief, counted } from "../../model/format.js";
import { opposite } from "../../model/game.js";
import { complaintFrom } from "../../model/problem.js";
import { button, html, icon } from "../dom.js";
import { createMessage } from "../message.js";
import { tilesFor } from "../tiles.js";
import { afterPress } from "./events.js";
import { createTileField } from "./tile-field.js";

/** @import { Game, Guess } from "../../model/game.js" */
/**
 * @typedef {object} Editor
 * @property {(at: number) => string} typedAt the text of a guess, as it was typed
 * @property {(at: number, text: string) => void} retype throws a Problem to refuse the text
 * @property {(at: number) => void} flip
 * @property {(at: number) => void} remove
 */

/** Beyond this, a phone has no room for the count on the word's line. */
const LONGEST_SHORT_WORD = 7;

function fixedRow() {
  const word = html("div", { class: "field" });
  const answer = html("span");
  const left = html("span", { class: "left" });
  const element = html("li", {}, word, answer, left);
  /** @type {(guess: Guess, game: Game) => void} */
  const show = (guess) => word.replaceChildren(tilesFor(guess.word));
  return { element, answer, left, show };
}

/**
 * @param {number} at
 * @param {Editor} editor
 */
function editableRow(at, editor) {
  const field = createTileField({ "aria-label": `Guess ${at + 1}`, enterkeyhint: "done" }, commit);
  const answer = button(() => editor.flip(at), {});
  const left = html("span", { class: "left" });
  const remove = button(() => editor.remove(at), { class: "quiet remove" }, icon("cross"));
  const element = html("li", {}, field.element, answer, left, remove);
  const complain = createMessage(element, field.input);
  let word = "";
  let typed = "";

  function commit() {
    if (element.isConnected && field.input.value !== typed) {
      const complaint = complaintFrom(() => editor.retype(at, field.input.value));
      // The row must never show a word that the count does not rest on.
      field.write(typed);
      complain(complaint && `${complaint} This guess is still ${word}.`);
    }
  }
  field.input.addEventListener("focus", () => field.input.select());
  field.input.addEventListener("blur", () => afterPress(commit));

  /** @type {(guess: Guess, game: Game) => void} */
  function show(guess, game) {
    word = guess.word;
    typed = editor.typedAt(at);
    field.show(game, typed);
    answer.ariaLabel = `${word} is ${guess.answer}: flip to ${opposite(guess.answer)}`;
    remove.ariaLabel = `Remove ${word}`;
    complain("");
  }
  return { element, answer, left, show };
}

/**
 * @param {HTMLElement} root
 * @param {Editor} [editor] without one, the guesses are only shown
 */
export function createGuessList(root, editor) {
  const titles = ["Guess", "Answer", "Words left"].map((title) => html("span", {}, title));
  const head = html("div", { class: "titles", "aria-hidden": "true" }, ...titles);
  const list = html("ol");
  root.append(head, list);
  /** @type {ReturnType<typeof fixedRow>[]} */
  const rows = [];

  return {
    /** @param {Game} game */
    show(game) {
      const { guesses, length, found } = game;
      head.hidden = guesses.length === 0;
      root.classList.toggle("long", length > LONGEST_SHORT_WORD);
      rows.splice(guesses.length).forEach((row) => row.element.remove());
      guesses.forEach((guess, at) => {
        const row = (rows[at] ??= editor ? editableRow(at, editor) : fixedRow());
        const verdict = guess.word === found ? "right" : guess.answer;
        row.show(guess, game);
        row.element.className = verdict;
        row.answer.className = `answer ${verdict}`;
        row.answer.textContent = verdict;
        row.left.textContent = row.left.title = "";
      });
      list.append(...rows.slice(list.childElementCount).map((row) => row.element));
    },

    /** @param {bigint[]} trail the matches before any guess, then after each */
    showCounts(trail) {
      rows.forEach(({ element, left }, at) => {
        const count = trail[at + 1];
        if (count !== undefined && !element.classList.contains("marked")) {
          left.replaceChildren(brief(count), html("span", { class: "unit" }, " left"));
          left.title = `${counted(count, "match", "matches")} after this guess`;
        }
      });
    },

    /**
     * @param {number[]} places
     * @param {string} label
     */
    mark(places, label) {
      for (const { element, left } of rows.filter((_, at) => places.includes(at))) {
        element.classList.add("marked");
        left.textContent = label;
      }
    },
  };
}
