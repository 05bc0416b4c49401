/** The suggested guess, and how it would split the matches. */

import { fetchHint, fetchMatches } from "./api.js";
import { button, find, html } from "./dom.js";
import { exact } from "./format.js";
import { createMessage } from "./message.js";
import { createTask } from "./task.js";
import { tilesFor } from "./tiles.js";

/** @import { Game } from "./game.js" */

/** @param {import("./api.js").Split} split */
function outcomesOf({ count, if_even, if_odd }) {
  const sides = Object.entries({ even: if_even, odd: if_odd });
  const bars = sides.map(([answer, left]) =>
    html("div", { class: answer, "--share": Number((left * 1000n) / count) }),
  );
  const labels = sides.map(([answer, left]) =>
    html("span", {}, html("b", {}, exact(left)), ` left if ${answer} `),
  );
  return [html("div", { class: "split" }, ...bars), html("p", { class: "outcomes" }, ...labels)];
}

/**
 * @param {HTMLElement} root
 * @param {() => Game} currentGame
 * @param {(word: string) => void} use
 */
export function createHint(root, currentGame, use) {
  const advice = html("div", { class: "advice", role: "status" });
  root.append(advice);
  const complain = createMessage(root);
  const task = createTask(root, (problem) => complain(problem.message));

  /** @type {(word: string) => HTMLElement[]} */
  const offer = (word) => [tilesFor(word), button(() => use(word), {}, "Use it")];

  /** @param {AbortSignal} signal */
  async function advise(signal) {
    const game = currentGame();
    const hint = await fetchHint(game, signal);
    if (hint.guess !== null) {
      advice.replaceChildren(...offer(hint.guess), ...outcomesOf(hint));
      if (game.dictionary) {
        advice.append(
          html("p", { class: "aside" }, "Picked for its split, so it may not be a real word."),
        );
      }
      return;
    }
    const [last] = (await fetchMatches(game, { limit: 1 }, signal)).words;
    advice.replaceChildren(
      ...(last ? offer(last) : []),
      html(
        "p",
        {},
        last ? "This is the only match left." : "Nothing matches, so no guess can help.",
      ),
    );
  }

  function clear() {
    task.cancel();
    advice.replaceChildren();
    complain("");
  }

  find(root, "button", HTMLElement).addEventListener("click", () => {
    clear();
    task.run(advise);
  });
  return { clear };
}
