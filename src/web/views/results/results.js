/** The card that Solve and Play share: the count, the words, the letters and the chart. */

import { brief, exact, noun } from "../../model/format.js";
import { alphabetOf } from "../../model/service/lists.js";
import { findMatches, firstPage, followCounts } from "../../model/service/matches.js";
import { lettersOf } from "../../model/text/alphabet.js";
import { html, part } from "../dom.js";
import { letterStrips } from "./letters.js";
import { createMatchList } from "./matches.js";
import { plot } from "./plot.js";

/** @import { Page } from "../../model/service/api.js" */
/** @import { Game } from "../../model/game.js" */

/** @type {(game: Game, count: bigint) => string} */
const fitting = (game, count) =>
  `${noun(count, game.dictionary ? "word" : "spelling")} ${noun(count, "fits", "fit")}`;

/**
 * For each position, the letters that some match has there. A page that is the last has them all.
 * @type {(game: Game, page: Page, signal: AbortSignal) => Promise<string[]>}
 */
const findLetters = async (game, { words, next }, signal) =>
  next === null
    ? game.known.map((_, at) => words.map((word) => lettersOf(word)[at]).join(""))
    : ((await findMatches(game, { limit: 0, letters: true }, signal)).letters ?? []);

/**
 * Each part asks the service on its own, so a slow or failed one does not hold up the count.
 * @param {HTMLElement} board
 * @param {import("../task.js").CreateTask} createTask
 * @param {object} listeners
 * @param {(trail: bigint[]) => void} listeners.onTrail
 * @param {(game: Game, page: Page) => void} [listeners.onPage]
 */
export function createResults(board, createTask, { onTrail, onPage }) {
  const card = part(board, "results");
  const peek = part(board, "peek");
  const letters = part(card, "letters");
  const chart = part(card, "chart");
  const matchList = createMatchList(part(card, "matches"), createTask);
  const tasks = { count: createTask(card), letters: createTask(letters), chart: createTask(chart) };

  /** @type {(figure: HTMLElement, caption: string, content: Element) => void} */
  const fill = (figure, caption, content) =>
    figure.replaceChildren(html("figcaption", {}, caption), content);

  /** @type {(game: Game, page: Page) => void} */
  function showCount(game, { count }) {
    const figure = html("b", { "--width": exact(count).length }, exact(count));
    part(card, "tally").replaceChildren(figure, " ", html("span", {}, fitting(game, count)));
    peek.replaceChildren(html("b", {}, brief(count)), ` ${fitting(game, count)}`);
  }

  /** @type {(game: Game, page: Page) => void} */
  function showLetters(game, page) {
    letters.hidden = page.count < 2n;
    tasks.letters.run(async (signal) => {
      const strips = letterStrips(
        await findLetters(game, page, signal),
        alphabetOf(game.dictionary),
      );
      fill(letters, "Letters still possible, by position", strips);
    });
  }

  /** @type {(game: Game, page: Page) => void} */
  function showChart(game, page) {
    chart.hidden = game.guesses.length === 0;
    tasks.chart.run(async (signal) => {
      const trail = [];
      for await (const count of followCounts(game, page.count, signal)) {
        trail.push(count);
        fill(chart, "Matches left, guess by guess", plot(game.guesses, trail));
        onTrail(trail);
      }
    });
  }

  // On a narrow screen the card lies below the guesses. The bar sums it up, and leads there.
  peek.addEventListener("click", () => {
    card.focus({ preventScroll: true });
    card.scrollIntoView();
  });

  function stop() {
    Object.values(tasks).forEach((task) => task.cancel());
    matchList.stop();
  }

  return {
    /** @param {Game} game */
    show(game) {
      stop();
      tasks.count.run(async (signal) => {
        const page = await firstPage(game, signal);
        for (const show of [showCount, matchList.show, showLetters, showChart, onPage]) {
          show?.(game, page);
        }
      });
    },
    /** @param {string} reason why there is nothing to count */
    withhold(reason) {
      stop();
      [part(card, "matches"), letters, chart].forEach((section) => (section.hidden = true));
      part(card, "tally").replaceChildren(reason);
      peek.replaceChildren("No count");
    },
  };
}
