/** The chart of matches against guesses, which fills in as the counts arrive. */

import { html } from "./dom.js";
import { plot } from "./plot.js";
import { createTask } from "./task.js";
import { followTrail } from "./trail.js";

const TITLE = "Matches left, guess by guess";

/**
 * @param {HTMLElement} figure
 * @param {(trail: bigint[]) => void} onCounts
 */
export function createChart(figure, onCounts) {
  const caption = html("figcaption");
  const task = createTask(figure, (problem) => {
    caption.textContent = `The chart stops short. ${problem.message}`;
  });

  return {
    /**
     * @param {import("./game.js").Game} game
     * @param {bigint} total
     */
    show(game, total) {
      const { guesses } = game;
      figure.hidden = guesses.length === 0;
      task.run((signal) =>
        followTrail(game, total, signal, (trail) => {
          const progress = ` (counting ${trail.length} of ${guesses.length})`;
          caption.textContent = TITLE + (trail.length > guesses.length ? "" : progress);
          figure.replaceChildren(caption, plot(guesses, trail));
          onCounts(trail);
        }),
      );
    },
    stop: task.cancel,
    hide() {
      task.cancel();
      figure.hidden = true;
    },
  };
}
