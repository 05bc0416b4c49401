/** A riddle's clues. Every letter is a button, so they are also the keyboard. */

import { fateOf } from "../../model/reasoning.js";
import { lengthIn, othersAt, rowsOf } from "../../model/riddle/clues.js";
import { lettersOf } from "../../model/text/alphabet.js";
import { without } from "../../model/text/sets.js";
import { button, html, icon } from "../dom.js";
import { moveByArrows } from "./arrows.js";

/** @import { Frame } from "../../model/reasoning.js" */
/** @import { Marks } from "../../model/riddle/marks.js" */
/** @typedef {(at: number, letters: string) => void} Action */
/** @typedef {{at: number, letters: string, name: string, element: HTMLElement}} Key */

/** For a screen reader. */
const FATES = {
  out: ", struck out",
  going: ", ruled out by this step",
  lit: ", left by this step",
};

/**
 * @param {Key} key
 * @param {Marks} marks
 * @param {Frame | undefined} frame
 * @param {boolean} isInFrame whether the frame is about the key's clue
 */
function fateOfKey({ at, letters }, marks, frame, isInFrame) {
  const [letter] = lettersOf(without(letters, marks.struck[at]));
  if (letter === undefined) {
    return "out";
  }
  const fate = frame ? fateOf(frame, at, letter) : "open";
  if (fate === "open") {
    return marks.letters[at] === letters && !frame?.isSupposed ? "sure" : "open";
  }
  if (fate === "lit" && frame?.after[at] === letter && !isInFrame) {
    return "sure";
  }
  return fate === "lit" && !isInFrame ? "open" : fate;
}

/**
 * @param {HTMLElement} list
 * @param {import("../../model/riddle/clues.js").Clues} clues
 * @param {{press: Action, strike: Action}} actions
 */
export function createClues(list, clues, { press, strike }) {
  const length = lengthIn(clues);
  const rows = rowsOf(clues).map(({ word, answer, pointer }) => {
    const keys = lettersOf(word).map((letter, at) => createKey(at, letter, letter, letter, press));
    const verdict = html("span", { class: "verdict", role: "img" });
    const element = createRow(answer, `${word} is ${answer}`, keys, verdict);
    return { pointer, keys, verdict, element };
  });
  const others = Array.from({ length }, (_, at) =>
    createKey(at, othersAt(clues, at), "?", "Any other letter", strike),
  );
  const lastRow = createRow("other", "Letters that no clue has", others, "");
  list.replaceChildren(...rows.map(({ element }) => element), lastRow);
  const allKeys = [...rows.flatMap(({ keys }) => keys), ...others].map(({ element }) => element);
  moveByArrows(allKeys, length);

  /** @type {(at: number, letters: string, face: string, name: string, action: Action) => Key} */
  function createKey(at, letters, face, name, action) {
    const element = button(() => action(at, letters), { "data-repeats": "" }, face);
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      strike(at, letters);
    });
    element.addEventListener("keydown", ({ key, repeat }) => {
      if ((key === "Delete" || key === "Backspace") && !repeat) {
        strike(at, letters);
      }
    });
    return { at, letters, name: `${name} in position ${at + 1}`, element };
  }

  /** @type {(kind: string, name: string, keys: Key[], verdict: Node | string) => HTMLElement} */
  function createRow(kind, name, keys, verdict) {
    const attributes = { class: "letters", role: "group", "aria-label": name };
    const letters = html("div", attributes, ...keys.map(({ element }) => element));
    return html("li", { class: kind }, letters, html("span", { class: "says" }, kind, verdict));
  }

  /** @type {(key: Key, marks: Marks, frame: Frame | undefined, isInFrame: boolean) => void} */
  function drawKey(key, marks, frame, isInFrame) {
    const fate = fateOfKey(key, marks, frame, isInFrame);
    key.element.dataset.fate = fate;
    key.element.ariaLabel = key.name + (fate === "open" || fate === "sure" ? "" : FATES[fate]);
    key.element.setAttribute("aria-pressed", String(marks.letters[key.at] === key.letters));
  }

  return {
    /**
     * @param {Marks} marks
     * @param {Frame} [frame] reasoning to light up
     */
    show(marks, frame) {
      list.classList.toggle("reasoning", Boolean(frame?.guesses.length));
      for (const { pointer, keys, element } of rows) {
        const isInFrame = Boolean(frame?.guesses.includes(pointer));
        element.classList.toggle("in-frame", isInFrame);
        keys.forEach((key) => drawKey(key, marks, frame, isInFrame));
      }
      others.forEach((key) => drawKey(key, marks, frame, false));
    },
    /**
     * @param {string[] | undefined} contradicted pointers; without them, no clue has a tick
     * @param {boolean} isWhole whether the word has no gap, which might yet satisfy a clue
     */
    tick(contradicted, isWhole) {
      for (const { pointer, verdict, element } of rows) {
        const holds = contradicted !== undefined && !contradicted.includes(pointer);
        element.classList.toggle("holds", holds);
        element.classList.toggle("fails", isWhole && !holds);
        verdict.replaceChildren(holds || isWhole ? icon(holds ? "check" : "cross") : "");
        verdict.ariaLabel = holds ? "satisfied" : "not satisfied";
      }
    },
  };
}
