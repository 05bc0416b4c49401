/** A word as letter tiles. */

import { directionOf, lettersOf } from "../model/text/alphabet.js";
import { html } from "./dom.js";

/** @param {string} word */
export function tilesFor(word, style = "") {
  const letters = lettersOf(word).map((letter, at) => html("i", { "--at": at }, letter));
  const attributes = { class: `word ${style}`, role: "img", "aria-label": word };
  return html(
    "span",
    { ...attributes, dir: directionOf(word), "--cells": letters.length },
    ...letters,
  );
}
