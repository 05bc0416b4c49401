/** Says why nothing matches, and offers the changes that would mend it. */

import { fetchExplanation, fetchMatches } from "./api.js";
import { button, html } from "./dom.js";
import { counted } from "./format.js";
import { guessAt, opposite } from "./game.js";

/** @import { Flip } from "./api.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {number} size of the conflict
 */
function causeOf(game, size) {
  const kind = game.dictionary ? "real word" : "string";
  const known = game.pattern.trim() === "" ? "" : " with the known letters";
  if (size === 0) {
    return `No ${kind}${known} has this length.`;
  }
  const marked = ["the guess", "both guesses"][size - 1] ?? `all ${size} guesses`;
  return `No ${kind}${known} agrees with ${marked} marked “conflict”.`;
}

/**
 * @param {HTMLElement} root
 * @param {object} actions
 * @param {(at: number) => void} actions.markConflict
 * @param {(at: number) => void} actions.flip
 * @param {() => void} actions.dropDictionary
 */
export function createDiagnosis(root, { markConflict, flip, dropDictionary }) {
  /**
   * @param {Game} game
   * @param {Flip[]} flips
   */
  function offers(game, flips) {
    const counts = new Map(flips.map(({ pointer, count }) => [guessAt(game, pointer), count]));
    return game.guesses.flatMap(({ word, answer }, at) => {
      const count = counts.get(at);
      if (count === undefined) {
        return [];
      }
      const change = html("span", {}, "Flip ", html("b", {}, word), ` to ${opposite(answer)}`);
      const result = html("small", {}, counted(count, "match", "matches"));
      return [
        html(
          "li",
          {},
          button(() => flip(at), {}, change, " ", result),
        ),
      ];
    });
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async function explain(game, signal) {
    const { conflict, flips } = await fetchExplanation(game, signal);
    conflict.forEach((pointer) => markConflict(guessAt(game, pointer) ?? -1));
    root.append(html("p", {}, causeOf(game, conflict.length)));
    if (flips.length > 0) {
      const question = html("p", {}, html("b", {}, "Was one answer misreported?"));
      root.append(question, html("ul", {}, ...offers(game, flips)));
    } else if (conflict.length > 0) {
      root.append(
        html("p", {}, "No single flip mends it: look for a typo or several wrong answers."),
      );
    }
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async function blameDictionary(game, signal) {
    const { count } = await fetchMatches({ ...game, dictionary: false }, { limit: 0 }, signal);
    if (count > 0n) {
      const cause = html("b", {}, "Only the dictionary is in the way.");
      root.append(
        html("p", {}, cause, ` Without it, ${counted(count, "string fits", "strings fit")}.`),
        button(dropDictionary, { class: "primary" }, "Allow any letters"),
      );
    }
  }

  return {
    clear: () => root.replaceChildren(),
    /**
     * @param {Game} game
     * @param {AbortSignal} signal
     */
    async show(game, signal) {
      if (game.dictionary) {
        await blameDictionary(game, signal);
      }
      await explain(game, signal);
    },
  };
}
