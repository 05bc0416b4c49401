/** The suggested guess, and how it would split the matches. */

import { exact } from "../../model/format.js";
import { ANSWERS } from "../../model/game.js";
import { findHints } from "../../model/service/hints.js";
import { button, html } from "../dom.js";
import { tilesFor } from "../tiles.js";

/** @import { Game } from "../../model/game.js" */
/** @import { Suggestion } from "../../model/service/hints.js" */

/** @param {import("../../model/service/api.js").Hint} hint */
function outcomesOf(hint) {
  const total = Number(hint.if_even + hint.if_odd);
  const bars = ANSWERS.map((answer) =>
    html("div", { class: answer, "--share": (100 * Number(hint[`if_${answer}`])) / total }),
  );
  const labels = ANSWERS.map((answer) =>
    html("span", {}, html("b", {}, exact(hint[`if_${answer}`])), ` left if ${answer} `),
  );
  return [html("div", { class: "split" }, ...bars), html("p", { class: "outcomes" }, ...labels)];
}

/** @param {Suggestion} suggestion */
function remarkOn({ count, isMatch, isWord }) {
  if (count < 2n) {
    return count === 0n ? "No word is left to guess." : "This is the only match left.";
  }
  if (isMatch) {
    return "This could be the secret.";
  }
  return isWord ? "" : "Picked for its split, so it may not be a word.";
}

/**
 * @param {HTMLElement} root each of its buttons asks for a hint, to win if its value is "win"
 * @param {object} mode
 * @param {import("../task.js").CreateTask} mode.createTask
 * @param {() => Game} mode.currentGame
 * @param {(word: string) => void} mode.use
 * @param {() => void} [mode.onHint] called once a hint is on show
 */
export function createHint(root, { createTask, currentGame, use, onHint }) {
  const panel = html("div", { class: "advice", role: "status" });
  const task = createTask(root);

  /** @type {(suggestion: Suggestion, better?: Suggestion) => void} */
  function show(suggestion, better) {
    const { guess, if_even, if_odd } = suggestion;
    const misses = suggestion.hasMisses ? "Your guesses so far count as misses. " : "";
    const remark = misses + remarkOn(suggestion);
    panel.replaceChildren(
      ...(guess ? [tilesFor(guess), button(() => use(guess), { class: "primary" }, "Use it")] : []),
      ...(if_even + if_odd > 0n ? outcomesOf(suggestion) : []),
      remark && html("p", { class: "aside" }, remark),
      better ? button(() => show(better), { class: "quiet" }, "Try any letters instead") : "",
    );
    panel.scrollIntoView({ block: "nearest" });
  }

  for (const action of root.querySelectorAll("button")) {
    action.addEventListener("click", () => {
      panel.replaceChildren();
      task.run(async (signal) => {
        show(...(await findHints(currentGame(), action.value === "win", signal)));
        onHint?.();
      });
    });
  }
  root.append(panel);
  return {
    clear() {
      task.cancel();
      panel.replaceChildren();
    },
  };
}
