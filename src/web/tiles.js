/** Words as letter tiles, to read or to type in. */

import { html } from "./dom.js";
import { MAX_LENGTH } from "./game.js";

/** @param {string} word */
export function tilesFor(word, style = "") {
  const letters = [...word].map((letter) => html("i", {}, letter));
  const attributes = { class: `word ${style}`, role: "img", "aria-label": word };
  return html("span", { ...attributes, "--cells": word.length }, ...letters);
}

/**
 * A text field drawn as tiles. It grows with its text, and turns plain when tiles cannot hold it.
 * @param {import("./dom.js").Attributes} attributes for the input
 */
export function createTileField(attributes, tileable = /^[A-Z]*$/i) {
  const input = html("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    ...attributes,
  });
  const word = html("span", { class: "word" }, input);
  const element = html("div", { class: "tiles" }, word);
  let length = 0;

  function draw() {
    const isPlain = !tileable.test(input.value) || input.value.length > MAX_LENGTH;
    const cells = isPlain ? length : Math.max(length, input.value.length);
    element.classList.toggle("plain", isPlain);
    element.style.setProperty("--cells", String(cells));
    word.querySelectorAll("i").forEach((tile) => tile.remove());
    word.append(...Array.from({ length: cells }, () => html("i")));
  }
  input.addEventListener("input", draw);

  /** @param {number} cells */
  function show(cells, text = input.value) {
    length = cells;
    // Writing the same text again would move the caret.
    if (input.value.toUpperCase() !== text.toUpperCase()) {
      input.value = text;
    }
    draw();
  }

  return { element, input, show };
}
