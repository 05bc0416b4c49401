/** The list of matching words, a page at a time. */

import { brief, listed } from "../../model/format.js";
import { contradicted, opposite } from "../../model/game.js";
import { findMatches } from "../../model/service/counting.js";
import { button, html } from "../dom.js";
import { tilesFor } from "../tiles.js";

/** @import { Page } from "../../model/service/api.js" */
/** @import { Game } from "../../model/game.js" */

export const FIRST_PAGE = 30;
const LATER_PAGE = 120;

/**
 * Names the answers that a word contradicts, where wrong answers are allowed.
 * @param {Game} game
 * @param {string} secret
 */
function slipsOf(game, secret) {
  const places = contradicted(game, secret);
  const slips = game.guesses
    .filter((_, at) => places.includes(at))
    .map(({ word, answer }) => `${word} is ${opposite(answer)}`);
  return html("small", {}, slips.length === 0 ? " fits every answer" : ` if ${listed(slips)}`);
}

/**
 * @param {HTMLElement} root
 * @param {import("../task.js").CreateTask} createTask
 */
export function createMatchList(root, createTask) {
  const list = html("ul", { "aria-label": "Matching words" });
  const task = createTask(root);
  /** @type {import("../task.js").Work | undefined} */
  let fetchMore;
  const more = button(() => fetchMore && task.run(fetchMore), {});
  root.append(list, more);

  /**
   * @param {Game} game
   * @param {Page} page
   */
  function append(game, { count, words, next }) {
    const items = words.map((word) =>
      html(
        "li",
        { tabindex: -1 },
        count === 1n ? tilesFor(word, "right") : html("span", {}, word),
        game.mistakes > 0 ? slipsOf(game, word) : "",
      ),
    );
    list.append(...items);
    const unseen = count - BigInt(list.childElementCount);
    more.hidden = unseen === 0n;
    more.textContent = `Show more (${brief(unseen)} to go)`;
    fetchMore = async (signal) => {
      const page = await findMatches(game, { limit: LATER_PAGE, after: next }, signal);
      // Reading goes on from the first new word.
      append(game, page)[0]?.focus();
    };
    return items;
  }

  return {
    /**
     * @param {Game} game
     * @param {Page} page the first
     */
    show(game, page) {
      root.hidden = page.count === 0n;
      list.replaceChildren();
      list.classList.toggle("only", page.count === 1n);
      list.classList.toggle("slips", game.mistakes > 0);
      list.style.setProperty("--length", String(game.length));
      /** @type {(a: string, b: string) => number} */
      const nearestFirst = (a, b) => contradicted(game, a).length - contradicted(game, b).length;
      const words = page.next === null ? [...page.words].sort(nearestFirst) : page.words;
      append(game, { ...page, words });
    },
    /** Stops paging through a game that has changed. */
    stop() {
      task.cancel();
      fetchMore = undefined;
    },
  };
}
