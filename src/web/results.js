/** The card that both modes have: the count, the chart, and a failure with a way to retry. */

import { createChart } from "./chart.js";
import { button, html, part } from "./dom.js";
import { exact, noun } from "./format.js";
import { createMessage } from "./message.js";
import { createTask } from "./task.js";

/** @import { Problem } from "./api.js" */

/**
 * @param {HTMLElement} card
 * @param {(trail: bigint[]) => void} onCounts
 * @param {(problem: Problem) => boolean} claim tells a problem elsewhere, and says whether it did
 */
export function createResults(card, onCounts, claim = () => false) {
  const tally = part(card, "tally");
  const trouble = part(card, "trouble");
  const chart = createChart(part(card, "chart"), onCounts);
  const complain = createMessage(trouble);
  const retry = button(tryAgain, { hidden: "" }, "Try again");
  trouble.append(retry);

  /** @type {(signal: AbortSignal) => Promise<void>} */
  let latest;
  let isCounted = false;

  const task = createTask(card, (problem) => {
    const isClaimed = claim(problem);
    complain(isClaimed ? "" : problem.message);
    retry.hidden = isClaimed;
    // What is on show belongs to an earlier game.
    if (!isCounted) {
      tally.replaceChildren(isClaimed ? "Mend the marked field to see the matches." : "");
      chart.hide();
      card.classList.add("failed");
    }
  });

  /** @param {typeof latest} work */
  function run(work) {
    latest = work;
    isCounted = false;
    chart.stop();
    complain("");
    retry.hidden = true;
    return task.run(work);
  }

  /** The button goes away, so the card takes the focus. */
  function tryAgain() {
    card.focus({ preventScroll: true });
    run(latest);
  }

  /**
   * @param {import("./game.js").Game} game
   * @param {bigint} count
   */
  function show(game, count) {
    const figure = html("b", { "--width": exact(count).length }, exact(count));
    const kind = noun(count, game.dictionary ? "word" : "string");
    tally.replaceChildren(figure, " ", html("span", {}, `${kind} ${noun(count, "fits", "fit")}`));
    chart.show(game, count);
    card.classList.remove("failed");
    isCounted = true;
  }

  return { run, show };
}
