/** A text field that is drawn as letter tiles. */

import { MAX_LENGTH } from "../../model/game.js";
import { alphabetOf } from "../../model/service/lists.js";
import { spellingOf } from "../../model/text/alphabet.js";
import { AS_TYPED, html } from "../dom.js";
import { commandFor } from "../undo.js";

/** Separators, and characters that are not one UTF-16 unit a tile. */
const UNTILEABLE = /[\s\p{P}\p{M}\u{10000}-\u{10FFFF}]/u;
const MOST_ROWS = 8;

/**
 * A real text field lies unseen over the tiles, so that pasting, accents and screen readers work as
 * they do anywhere. It comes into view for text that tiles cannot hold, such as a pasted list.
 * @param {import("../dom.js").Attributes} attributes for the text field
 * @param {() => void} onEnter
 */
export function createTileField(attributes, onEnter) {
  const input = html("textarea", { rows: 1, ...AS_TYPED, ...attributes });
  const tiles = html("span", { class: "word", "aria-hidden": "true" });
  const element = html("div", { class: "field" }, tiles, input);
  let length = 0;
  let alphabet = "";
  let settled = "";

  const isPlain = () => UNTILEABLE.test(input.value) || input.value.length > MAX_LENGTH;

  function draw() {
    const text = isPlain() ? "" : input.value;
    const cells = Math.max(length, text.length);
    element.classList.toggle("plain", isPlain());
    input.rows = Math.min(input.value.split("\n").length, MOST_ROWS);
    tiles.style.setProperty("--cells", String(cells));
    const letters = [...text.padEnd(cells)].map((typed) => spellingOf(typed, alphabet) ?? typed);
    tiles.replaceChildren(...letters.map((letter) => html("i", {}, letter)));
    drawCaret();
  }

  function drawCaret() {
    const first = Math.min(input.selectionStart, tiles.childElementCount - 1);
    const last = Math.max(first, input.selectionEnd - 1);
    [...tiles.children].forEach((tile, at) => {
      tile.classList.toggle("caret", at >= first && at <= last);
    });
  }

  /** @param {string} text */
  function write(text) {
    input.value = text;
    draw();
  }

  input.addEventListener("input", draw);
  for (const type of ["selectionchange", "keyup", "focus"]) {
    input.addEventListener(type, drawCaret);
  }
  input.addEventListener("click", ({ clientX, detail }) => {
    if (!isPlain() && detail === 1) {
      const before = [...tiles.children].filter((i) => i.getBoundingClientRect().right < clientX);
      input.setSelectionRange(before.length, before.length + 1);
      drawCaret();
    }
  });
  // In a full word, a letter replaces the one at the caret.
  input.addEventListener("beforeinput", ({ inputType, data }) => {
    const { selectionStart: start, selectionEnd: end, value } = input;
    const isLetter = inputType === "insertText" && data?.length === 1 && !UNTILEABLE.test(data);
    if (isLetter && start === end && value.length === length && !isPlain()) {
      input.setSelectionRange(start, start + 1);
    }
  });
  input.addEventListener("keydown", (event) => {
    const cancels = event.key === "Escape" || commandFor(event) === "undo";
    if (cancels && input.value !== settled) {
      event.preventDefault();
      write(settled);
      input.dispatchEvent(new Event("input"));
    } else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      onEnter();
    }
  });

  return {
    element,
    input,
    write,
    /**
     * @param {import("../../model/game.js").Game} game
     * @param {string} [word] what Escape goes back to; without it, the text stays as it is
     */
    show(game, word) {
      length = game.length;
      alphabet = alphabetOf(game.dictionary);
      settled = word ?? "";
      write(word ?? input.value);
    },
  };
}
