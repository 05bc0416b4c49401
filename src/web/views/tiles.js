/** A word as letter tiles. */

import { lengthOf } from "../model/text/alphabet.js";
import { html } from "./dom.js";

/** @param {string} word */
export function tilesFor(word, style = "") {
  const letters = [...word].map((letter, at) => html("i", { "--at": at }, letter));
  const attributes = { class: `word ${style}`, role: "img", "aria-label": word };
  return html("span", { ...attributes, "--cells": lengthOf(word) }, ...letters);
}
