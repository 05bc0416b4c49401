/** The list of matching words, a page at a time. */

import { fetchMatches } from "./api.js";
import { find, html } from "./dom.js";
import { exact } from "./format.js";
import { createMessage } from "./message.js";
import { createTask } from "./task.js";
import { tilesFor } from "./tiles.js";

/** @import { Page } from "./api.js" */
/** @import { Game } from "./game.js" */

export const PAGE_SIZE = 100;

/** @param {HTMLElement} root */
export function createMatchList(root) {
  const list = find(root, "ul", HTMLElement);
  const more = find(root, "button", HTMLElement);
  const complain = createMessage(root);
  const task = createTask(root, (problem) => complain(problem.message));

  /**
   * @param {Game} game
   * @param {Page} page
   */
  function append(game, { count, words, next }) {
    const items = words.map((word) =>
      html("li", {}, count === 1n ? tilesFor(word, "secret") : word),
    );
    list.append(...items);
    list.scrollTop = (items[0]?.offsetTop ?? 0) - (list.querySelector("li")?.offsetTop ?? 0);
    complain("");
    if (next === null && document.activeElement === more) {
      list.focus();
    }
    more.hidden = next === null;
    more.textContent = `Show more (${exact(list.childElementCount)} so far)`;
    more.onclick = () =>
      task.run(async (signal) => {
        append(game, await fetchMatches(game, { limit: PAGE_SIZE, after: next }, signal));
      });
  }

  return {
    /**
     * @param {Game} game
     * @param {Page} page
     */
    show(game, page) {
      list.replaceChildren();
      list.hidden = page.count === 0n;
      list.classList.toggle("only", page.count === 1n);
      list.style.setProperty("--length", String(game.length));
      append(game, page);
    },
    /** Stops paging through a game that has changed. */
    stop() {
      task.cancel();
      more.onclick = null;
    },
  };
}
