/** Reasoning, shown one frame at a time. */

import { fateOf, framesOf, guessNamed, inBrief, isContradiction } from "../model/reasoning.js";
import { directionOf, lettersOf } from "../model/text/alphabet.js";
import { button, html } from "./dom.js";

/** @import { Frame } from "../model/reasoning.js" */

/**
 * A frame's text, and the buttons that turn to the others.
 * @param {HTMLElement} root
 * @param {(frame: Frame) => void} draw shows the frame's letters
 */
export function createPager(root, draw) {
  const text = html("p", { role: "status" });
  const place = html("span");
  const previous = button(() => turnTo(at - 1), { "data-repeats": "" }, "Previous");
  const next = button(() => turnTo(at + 1), { "data-repeats": "" }, "Next");
  root.append(html("div", { class: "pager" }, previous, place, next), text);
  /** @type {Frame[]} */
  let frames = [];
  let at = 0;

  /** @param {number} wanted */
  function turnTo(wanted) {
    const frame = frames[wanted];
    if (!frame) {
      return;
    }
    at = wanted;
    text.textContent = frame.text;
    text.classList.toggle("supposed", frame.isSupposed);
    place.textContent = `${at + 1} of ${frames.length}`;
    // A button that was really disabled would lose the focus.
    previous.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === frames.length - 1));
    draw(frame);
  }

  return {
    next,
    /** @param {Frame[]} shown */
    show(shown) {
      frames = shown;
      turnTo(0);
    },
  };
}

/**
 * The steps of a game, each with a picture of its own guesses.
 * @param {HTMLElement} root
 */
export function createSteps(root) {
  const element = html("div", { class: "steps", role: "group", "aria-label": "Steps", hidden: "" });
  const picture = html("ul", { class: "picture" });
  const left = html("ol", { class: "still-open", "aria-label": "Letters still open" });
  const pager = createPager(element, draw);
  element.append(picture, left);
  root.append(element);
  /** @type {{even: string[], odd: string[]}} */
  let sides = { even: [], odd: [] };
  let alphabet = "";

  /** @type {(frame: Frame, pointer: string) => HTMLElement} */
  function rowOf(frame, pointer) {
    const { word, answer } = guessNamed(sides, pointer);
    const tiles = lettersOf(word).map((letter, at) =>
      html("i", { "data-fate": fateOf(frame, at, letter) }, letter),
    );
    const attributes = { class: "word", role: "img", "aria-label": word, dir: directionOf(word) };
    const letters = html("span", { ...attributes, "--cells": tiles.length }, ...tiles);
    return html("li", { class: answer }, letters, answer);
  }

  /** @param {Frame} frame */
  function draw(frame) {
    picture.replaceChildren(...frame.guesses.map((pointer) => rowOf(frame, pointer)));
    left.replaceChildren(...frame.after.map((open) => html("li", {}, inBrief(open, alphabet))));
    left.hidden = isContradiction(frame);
  }

  return {
    /**
     * @param {{even: string[], odd: string[]}} request as it was sent to /steps
     * @param {import("../model/service/api.js").Reasoning} reply
     * @param {string} letters the alphabet
     * @param {string[]} [open] the letters that the request's pattern allows at each position
     */
    show(request, reply, letters, open = reply.letters.map(() => letters)) {
      sides = request;
      alphabet = letters;
      element.hidden = reply.steps.length === 0;
      pager.show(framesOf(reply.steps, open));
    },
    clear() {
      element.hidden = true;
    },
  };
}
