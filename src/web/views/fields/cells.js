/** A row of tiles that are filled one by one, in any order. */

import { readCells } from "../../model/known.js";
import { complaintFrom, Problem } from "../../model/problem.js";
import { AS_TYPED, html } from "../dom.js";
import { createMessage } from "../message.js";

const OPEN_BRACKET = /\[[^\]]*$/;

/**
 * @param {HTMLElement} root
 * @param {string} label each tile's, before its number
 * @param {(cells: string[]) => void} change may throw a Problem to refuse them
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
    input.classList.toggle("set", text.length > 1);
  }

  const draw = () => inputs.forEach((input, at) => write(input, cells[at] ?? ""));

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
      change(cells.map((cell, at) => typed[at - start] ?? cell));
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

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} input
   * @param {number} at
   */
  function onKey(event, input, at) {
    const goesBack = event.key === "ArrowLeft" && input.selectionStart === 0;
    const goesOn = event.key === "ArrowRight" && input.selectionEnd === input.value.length;
    if (event.key === "Backspace" && input.value === "" && at > 0) {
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
    const closeBracket = () => OPEN_BRACKET.test(input.value) && fill(at, input.value);
    input.addEventListener("focus", () => input.select());
    input.addEventListener("click", () => input.select());
    input.addEventListener("blur", closeBracket);
    input.addEventListener("keydown", (event) =>
      event.key === "Enter" ? closeBracket() : onKey(event, input, at),
    );
    // An accent is typed before its letter, and is no fault meanwhile.
    input.addEventListener("compositionend", () => onTyping(input, at));
    input.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) {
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
      inputs.splice(cells.length).forEach((input) => input.remove());
      while (inputs.length < cells.length) {
        inputs.push(row.appendChild(createInput(inputs.length)));
      }
      draw();
      complain("");
    },
  };
}
