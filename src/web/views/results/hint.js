/** The suggested guess, and how it would split the matches. */

import { exact } from "../../model/format.js";
import { ANSWERS } from "../../model/game.js";
import { advise } from "../../model/service/advice.js";
import { button, find, html } from "../dom.js";
import { tilesFor } from "../tiles.js";

/** @import { Answer, Game, Guess } from "../../model/game.js" */

/** Past this share on one side, a guess that is not a word is worth offering. */
const LOPSIDED_PERCENT = 55;

/** @type {(left: Record<Answer, bigint>, answer: Answer) => number} */
const percentIf = (left, answer) => (100 * Number(left[answer])) / Number(left.even + left.odd);

/** @param {Record<Answer, bigint>} left */
function outcomesOf(left) {
  const bars = ANSWERS.map((answer) =>
    html("div", { class: answer, "--share": percentIf(left, answer) }),
  );
  const labels = ANSWERS.map((answer) =>
    html("span", {}, html("b", {}, exact(left[answer])), ` left if ${answer} `),
  );
  return [html("div", { class: "split" }, ...bars), html("p", { class: "outcomes" }, ...labels)];
}

/** @param {bigint} count */
function remarkOn(count) {
  if (count === 0n) {
    return "Nothing matches, so no guess can help.";
  }
  return count === 1n ? "This is the only match left." : "This could be the secret.";
}

/**
 * @param {HTMLElement} root
 * @param {object} mode
 * @param {import("../task.js").CreateTask} mode.createTask
 * @param {() => Game} mode.currentGame
 * @param {(game: Game, guess: Guess) => Game} mode.after the game that a guess leads to
 * @param {(word: string) => void} mode.use
 */
export function createHint(root, { createTask, currentGame, after, use }) {
  const panel = html("div", { class: "advice", role: "status" });
  root.append(panel);
  const task = createTask(root);

  /** @param {import("../../model/service/advice.js").Advice} advice */
  function show({ count, word, left, isRealWord }) {
    if (word) {
      panel.append(
        tilesFor(word),
        button(() => use(word), { class: "primary" }, "Use it"),
      );
    }
    if (!left) {
      panel.append(html("p", {}, remarkOn(count)));
      return;
    }
    panel.append(...outcomesOf(left));
    if (!isRealWord) {
      panel.append(html("p", { class: "aside" }, "Picked for its split, so it may not be a word."));
    } else if (count > 3n && ANSWERS.some((answer) => percentIf(left, answer) > LOPSIDED_PERCENT)) {
      panel.append(button(() => suggest(false), { class: "quiet" }, "Try any letters instead"));
    }
  }

  /** @param {boolean} wantsRealWord */
  function suggest(wantsRealWord) {
    panel.replaceChildren();
    task.run(async (signal) => {
      show(await advise(currentGame(), { wantsRealWord, after }, signal));
      panel.scrollIntoView({ block: "nearest" });
    });
  }

  find(root, "button", HTMLElement).addEventListener("click", () => suggest(true));
  return {
    clear() {
      task.cancel();
      panel.replaceChildren();
    },
  };
}
