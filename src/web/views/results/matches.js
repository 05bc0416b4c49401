/** The list of matching words, some at a time. */

import { brief, listed } from "../../model/format.js";
import { guessAt, opposite } from "../../model/game.js";
import { listMatches } from "../../model/service/matches.js";
import { button, html } from "../dom.js";
import { tilesFor } from "../tiles.js";

/** @import { Game } from "../../model/game.js" */

const SHOWN_FIRST = 30;
const SHOWN_NEXT = 120;

/**
 * Names the answers that a match contradicts, where mistakes are allowed.
 * @param {Game} game
 * @param {string[]} pointers to those answers
 */
function mistakesOf(game, pointers) {
  const places = pointers.map((pointer) => guessAt(game, pointer));
  const flips = game.guesses
    .filter((_, at) => places.includes(at))
    .map(({ word, answer }) => `${word} is ${opposite(answer)}`);
  return html("small", {}, flips.length === 0 ? " fits every answer" : ` if ${listed(flips)}`);
}

/**
 * @param {HTMLElement} root
 * @param {import("../task.js").CreateTask} createTask
 */
export function createMatchList(root, createTask) {
  const list = html("ul", { "aria-label": "Matching words" });
  const task = createTask(root);
  const more = button(() => showMore?.(), {});
  root.append(list, more);
  /** @type {(() => void) | undefined} */
  let showMore;

  /**
   * @param {Game} game
   * @param {bigint} count
   * @param {number} seen how many words stay as they are
   */
  function extend(game, count, seen) {
    task.run(async (signal) => {
      const matches = await listMatches(game, seen === 0 ? SHOWN_FIRST : seen + SHOWN_NEXT, signal);
      const items = matches
        .slice(seen)
        .map(({ word, wrong }) =>
          html(
            "li",
            { tabindex: -1 },
            count === 1n ? tilesFor(word, "right") : html("span", {}, word),
            game.mistakes > 0 ? mistakesOf(game, wrong) : "",
          ),
        );
      list.replaceChildren(...[...list.children].slice(0, seen), ...items);
      list.classList.toggle("only", count === 1n);
      list.classList.toggle("mistakes", game.mistakes > 0);
      list.style.setProperty("--length", String(game.length));
      const unseen = count - BigInt(matches.length);
      more.hidden = unseen === 0n;
      more.textContent = `Show more (${brief(unseen)} to go)`;
      showMore = () => extend(game, count, matches.length);
      if (seen > 0) {
        // Reading goes on from the first new word.
        items[0]?.focus();
      }
    });
  }

  return {
    /** @type {(game: Game, page: {count: bigint}) => void} */
    show(game, { count }) {
      root.hidden = count === 0n;
      extend(game, count, 0);
    },
    /** Stops paging through a game that has changed. */
    stop() {
      task.cancel();
      showMore = undefined;
    },
  };
}
