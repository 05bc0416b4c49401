/** A riddle's clues. Every letter is a button, so they are also the keyboard. */

import { answerTo, inPlace } from "../../model/game.js";
import { button, html, icon } from "../dom.js";

/** @import { Guess } from "../../model/game.js" */

/** @type {Record<string, [number, number]>} rows and columns */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {HTMLElement} list
 * @param {Guess[]} clues
 * @param {object} actions
 * @param {(at: number, letter: string) => void} actions.press
 * @param {(at: number, letter: string) => void} actions.ruleOut
 */
export function createClues(list, clues, { press, ruleOut }) {
  const rows = clues.map((clue, row) => {
    const keys = [...clue.word].map((letter, at) => createKey(letter, row, at));
    const word = html("div", { class: "letters", role: "group" }, ...keys);
    const answer = html("span", { class: "answer" }, clue.answer);
    const verdict = html("span", { class: "verdict", role: "img" }, icon("check"));
    const element = html("li", { class: clue.answer }, word, answer, verdict);
    word.ariaLabel = `${clue.word} is ${clue.answer}`;
    return { clue, keys, verdict, element };
  });
  list.replaceChildren(...rows.map(({ element }) => element));

  /**
   * The grid is one Tab stop, and the arrows move within it.
   * @type {(letter: string, row: number, at: number) => HTMLButtonElement}
   */
  function createKey(letter, row, at) {
    const attributes = { tabindex: row + at === 0 ? 0 : -1, "data-repeats": "" };
    const key = button(() => press(at, letter), attributes, letter);
    key.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      ruleOut(at, letter);
    });
    key.addEventListener("focus", () => {
      list.querySelectorAll("button").forEach((each) => (each.tabIndex = each === key ? 0 : -1));
    });
    key.addEventListener("keydown", (event) => {
      const move = MOVES[event.key];
      if (move && !event.altKey) {
        event.preventDefault();
        rows[row + move[0]]?.keys[at + move[1]]?.focus();
      }
    });
    return key;
  }

  return {
    /**
     * @param {import("../../model/riddle/attempt.js").Attempt} attempt
     * @returns {number} how many clues its letters satisfy
     */
    show({ letters, ruledOut }) {
      for (const { clue, keys, verdict, element } of rows) {
        keys.forEach((key, at) => {
          const letter = key.textContent ?? "";
          const isOut = Boolean(ruledOut[at]?.includes(letter));
          key.classList.toggle("out", isOut);
          key.setAttribute("aria-pressed", String(letters[at] === letter));
          key.ariaLabel = `${letter} in position ${at + 1}${isOut ? ", ruled out" : ""}`;
        });
        const holds = answerTo(clue.word, letters) === clue.answer;
        element.classList.toggle("holds", holds);
        verdict.title = `${inPlace(clue.word, letters)} in place: ${holds ? "" : "not "}satisfied`;
      }
      return list.querySelectorAll(".holds").length;
    },
  };
}
