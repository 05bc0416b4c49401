/** "Why?": the steps from the player's guesses to their one match, or to their contradiction. */

import { MAX_REASONED, requestFor } from "../../model/game.js";
import { allows } from "../../model/known.js";
import { fetchSteps } from "../../model/service/api.js";
import { alphabetOf } from "../../model/service/lists.js";
import { lettersOf } from "../../model/text/alphabet.js";
import { find } from "../dom.js";
import { createSteps } from "../steps.js";

/**
 * @param {HTMLElement} root
 * @param {import("../task.js").CreateTask} createTask
 */
export function createWhy(root, createTask) {
  const details = find(root, "details", HTMLDetailsElement);
  const steps = createSteps(details);
  const task = createTask(root);

  return {
    /**
     * @param {import("../../model/game.js").Game} game
     * @param {string[]} matches one, or none
     */
    show(game, matches) {
      if (game.mistakes > 0 || game.guesses.length === 0 || game.guesses.length > MAX_REASONED) {
        return;
      }
      task.run(async (signal) => {
        const alphabet = alphabetOf(game.dictionary);
        const { even, odd, length, pattern } = requestFor(game);
        const reply = await fetchSteps({ even, odd, length, pattern, alphabet }, signal);
        // The steps know no word list and no excluded word, so they may end somewhere else.
        if (reply.steps.length > 0 && reply.letters.join("") === matches.join("")) {
          const open = game.known.map((cell) =>
            lettersOf(alphabet)
              .filter((letter) => allows(cell, letter))
              .join(""),
          );
          steps.show({ even, odd }, reply, alphabet, open);
          details.hidden = false;
        }
      });
    },
    clear() {
      task.cancel();
      details.hidden = true;
    },
  };
}
