/** A text field that is drawn as letter tiles. */

import { MAX_LENGTH } from "../../model/game.js";
import { alphabetOf } from "../../model/service/lists.js";
import { directionOf, lettersOf, spelt } from "../../model/text/alphabet.js";
import { isList } from "../../model/text/typing.js";
import { AS_TYPED, html } from "../dom.js";
import { commandFor } from "../undo.js";
import { trackCorrections } from "./corrections.js";
import { isComposing } from "./events.js";

const SEPARATOR = /[\s\p{P}]/u;
const MOST_ROWS = 8;

/**
 * The tiles of a word, each with the stretch of the text that it shows. Under A to Z, ß has two.
 * @param {string} text
 * @param {string} alphabet
 */
function tilesOf(text, alphabet) {
  let end = 0;
  return lettersOf(text).flatMap((typed) => {
    const start = end;
    end += typed.length;
    return lettersOf(spelt(typed, alphabet)).map((letter) => ({ letter, start, end }));
  });
}

/**
 * A real text field lies unseen over the tiles, so that pasting, accents and screen readers work as
 * they do anywhere. It comes into view for text that tiles cannot hold, such as a pasted list.
 * @param {import("../dom.js").Attributes} attributes for the text field
 * @param {() => void} onEnter
 */
export function createTileField(attributes, onEnter) {
  const input = html("textarea", { rows: 1, dir: "auto", ...AS_TYPED, ...attributes });
  const word = html("span", { class: "word", "aria-hidden": "true" });
  const element = html("div", { class: "field" }, word, input);
  const corrections = trackCorrections(input);
  let length = 0;
  let alphabet = "";
  let settled = "";
  /** @type {ReturnType<typeof tilesOf>} */
  let tiles = [];
  let isPlain = false;

  function draw() {
    const { value } = input;
    tiles = SEPARATOR.test(value) ? [] : tilesOf(value, alphabet);
    isPlain = SEPARATOR.test(value) || tiles.length > MAX_LENGTH;
    element.classList.toggle("plain", isPlain);
    input.rows = Math.min(value.split("\n").length, MOST_ROWS);
    const cells = isPlain ? length : Math.max(length, tiles.length);
    word.dir = directionOf(value || alphabet);
    word.style.setProperty("--cells", String(cells));
    word.replaceChildren(
      ...Array.from({ length: cells }, (_, at) => html("i", {}, tiles[at]?.letter ?? " ")),
    );
    drawCaret();
  }

  function drawCaret() {
    const before = tiles.filter(({ end }) => end <= input.selectionStart).length;
    const first = Math.min(before, word.childElementCount - 1);
    [...word.children].forEach((tile, at) => {
      const isSelected = at > first && (tiles[at]?.start ?? Infinity) < input.selectionEnd;
      tile.classList.toggle("caret", at === first || isSelected);
    });
  }

  /** @param {number} at a tile, or the end of the text for one that is empty */
  function select(at) {
    const { start, end } = tiles[at] ?? { start: input.value.length, end: input.value.length };
    input.setSelectionRange(start, end);
    drawCaret();
  }

  /** @param {string} text */
  function write(text) {
    input.value = text;
    corrections.reset();
    draw();
  }

  input.addEventListener("input", draw);
  for (const type of ["selectionchange", "keyup", "focus"]) {
    input.addEventListener(type, drawCaret);
  }
  // Left to the browser, a click would go by the unseen text, which is narrower than the tiles.
  input.addEventListener("mousedown", (event) => {
    if (!isPlain && event.button === 0) {
      event.preventDefault();
      input.focus();
      const isPassed = (/** @type {DOMRect} */ { left, right }) =>
        word.dir === "rtl" ? left > event.clientX : right < event.clientX;
      select([...word.children].filter((tile) => isPassed(tile.getBoundingClientRect())).length);
    }
  });
  input.addEventListener("dblclick", () => isPlain || input.select());
  // In a full word, a letter replaces the one at the caret.
  input.addEventListener("beforeinput", ({ inputType, data }) => {
    const { selectionStart, selectionEnd } = input;
    const isLetter = inputType === "insertText" && /^[\p{L}\d]$/u.test(data ?? "");
    if (isLetter && selectionStart === selectionEnd && tiles.length === length) {
      select(tiles.filter(({ end }) => end <= selectionStart).length);
    }
  });
  input.addEventListener("keydown", (event) => {
    const command = commandFor(event);
    const cancels =
      command === "undo" || (event.key === "Escape" && (settled || !isList(input.value)));
    if (isComposing(event)) {
      event.stopPropagation();
    } else if (command && corrections.run(command)) {
      event.preventDefault();
    } else if (cancels && input.value !== settled) {
      event.preventDefault();
      write(settled);
      input.dispatchEvent(new Event("input"));
    } else if (event.key === "Enter" && !event.shiftKey) {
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
     * @param {string} [text] what Escape goes back to; without it, the text stays as it is
     */
    show(game, text) {
      length = game.length;
      alphabet = alphabetOf(game.dictionary);
      settled = text ?? "";
      if (text === undefined) {
        draw();
      } else {
        write(text);
      }
    },
  };
}
