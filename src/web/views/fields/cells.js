/** A row of tiles that are filled one by one, in any order. */

import { readCells } from "../../model/known.js";
import { complaintFrom, Problem } from "../../model/problem.js";
import { directionOf, lengthOf, spelt } from "../../model/text/alphabet.js";
import { AS_TYPED, html } from "../dom.js";
import { createMessage } from "../message.js";
import { afterPress, isComposing } from "./events.js";

const OPEN_BRACKET = /\[[^\]]*$/;

/**
 * @param {HTMLElement} root
 * @param {string} label each tile's, before its number
 * @param {(cells: string[], typed: string[]) => void} change gets them spelt, and as they were
 *   typed; it may throw a Problem to refuse them
 */
export function createCells(root, label, change) {
  const row = html("div", { class: "cells" });
  root.append(row);
  const complain = createMessage(root);
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  /** @type {string[]} */
  let cells = [];
  let alphabet = "";

  /** @type {(input: HTMLInputElement, text: string) => void} */
  function write(input, text) {
    input.value = text;
    input.style.setProperty("--characters", String(text.length));
    input.classList.toggle("set", lengthOf(text) > 1);
  }

  const draw = () => inputs.forEach((input, at) => write(input, spelt(cells[at] ?? "", alphabet)));

  /**
   * Spreads text over the tiles, starting at one of them.
   * @param {number} start
   * @param {string} text
   * @returns {number} the tile after those that it filled
   */
  function fill(start, text) {
    let end = start;
    const complaint = complaintFrom(() => {
      const typed = text === "" ? [""] : readCells(text, alphabet);
      if (start + typed.length > cells.length) {
        throw new Problem(`There is room for only ${cells.length} letters.`);
      }
      const filled = cells.map((cell, at) => typed[at - start] ?? cell);
      change(
        filled.map((cell) => spelt(cell, alphabet)),
        filled,
      );
      end += text === "" ? 0 : typed.length;
    });
    draw();
    complain(complaint);
    return end;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {number} at
   */
  function onTyping(input, at) {
    if (OPEN_BRACKET.test(input.value)) {
      write(input, input.value);
      return;
    }
    const next = inputs[fill(at, input.value)];
    next?.focus();
    next?.select();
  }

  /** @type {(input: HTMLInputElement, at: number) => void} */
  function closeBracket(input, at) {
    if (OPEN_BRACKET.test(input.value)) {
      fill(at, input.value);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} input
   * @param {number} at
   */
  function onKey(event, input, at) {
    const [back, on] =
      row.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
    const goesBack = event.key === back && input.selectionStart === 0;
    const goesOn = event.key === on && input.selectionEnd === input.value.length;
    if (event.key === "Enter") {
      closeBracket(input, at);
    } else if (event.key === "Backspace" && input.value === "" && at > 0) {
      inputs[fill(at - 1, "")]?.focus();
    } else if (goesBack || goesOn) {
      inputs[goesBack ? at - 1 : at + 1]?.focus();
    } else if (event.key === "Escape") {
      draw();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} at */
  function createInput(at) {
    const input = html("input", { ...AS_TYPED, "aria-label": `${label} ${at + 1}` });
    input.addEventListener("focus", () => input.select());
    // Left to the browser, a click on a selected letter would put the caret beside it.
    input.addEventListener("mousedown", (event) => {
      event.preventDefault();
      input.focus();
      input.select();
    });
    // A tile holds one letter, so another replaces it wherever the caret has got to.
    input.addEventListener("beforeinput", ({ inputType }) => {
      if (inputType === "insertText" && !input.value.startsWith("[")) {
        input.select();
      }
    });
    input.addEventListener("blur", () => afterPress(() => closeBracket(input, at)));
    input.addEventListener("keydown", (event) => isComposing(event) || onKey(event, input, at));
    // An accent is typed before its letter, and is no fault meanwhile.
    input.addEventListener("compositionend", () => onTyping(input, at));
    input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.inputType.includes("Composition"))) {
        onTyping(input, at);
      }
    });
    return input;
  }

  return {
    inputs,
    /**
     * @param {string[]} shown
     * @param {string} letters the alphabet
     */
    show(shown, letters) {
      cells = shown;
      alphabet = letters;
      row.dir = directionOf(alphabet);
      inputs.splice(cells.length).forEach((input) => input.remove());
      while (inputs.length < cells.length) {
        inputs.push(row.appendChild(createInput(inputs.length)));
      }
      draw();
      complain("");
    },
  };
}
