/** Says why nothing matches, and offers the changes that would mend it. */

import { counted, exact, listed } from "../../model/format.js";
import { opposite, withDictionary, withFlips } from "../../model/game.js";
import { countMatches } from "../../model/service/counting.js";
import { alphabetOf } from "../../model/service/lists.js";
import { explain, findNearest } from "../../model/solve/repairs.js";
import { A_TO_Z } from "../../model/text/alphabet.js";
import { button, html } from "../dom.js";

/** @import { Game } from "../../model/game.js" */
/** @import { Repair } from "../../model/solve/repairs.js" */

const WORDS_NAMED = 4;

/**
 * @param {Game} game
 * @param {number} size of the conflict
 */
function causeOf(game, size) {
  const kind = game.dictionary ? "word of this list" : "spelling";
  const known = game.known.some(Boolean) ? " with the known letters" : "";
  if (size === 0) {
    const letters = counted(game.length, "letter");
    return game.excluded.length > 0
      ? `No other ${kind} fits.`
      : `No ${kind}${known} has ${letters}.`;
  }
  const marked = ["the guess", "both guesses"][size - 1] ?? `all ${size} guesses`;
  return `No ${kind}${known} agrees with ${marked} marked “clash”.`;
}

/** @param {Repair} repair */
function wordsOf({ words, count }) {
  const named = words.slice(0, WORDS_NAMED);
  const others = count === undefined ? "others" : `${exact(count - BigInt(named.length))} more`;
  const rest = count === BigInt(named.length) ? "" : html("small", {}, ` and ${others}`);
  return html("span", {}, html("b", {}, named.join(", ")), rest);
}

/**
 * @param {HTMLElement} root
 * @param {object} mode
 * @param {import("../task.js").CreateTask} mode.createTask
 * @param {(game: Game) => void} mode.change
 * @param {(places: number[], label: string) => void} mode.mark labels guesses in their list
 */
export function createDiagnosis(root, { createTask, change, mark }) {
  const task = createTask(root);

  /**
   * @param {Game} game
   * @param {Repair[]} repairs
   */
  function offer(game, repairs) {
    const items = repairs.map((repair) => {
      const flips = game.guesses
        .filter((_, at) => repair.flips.includes(at))
        .map(({ word, answer }) => `${word} to ${opposite(answer)}`);
      const action = html("span", { class: "flip" }, `Flip ${listed(flips)}`);
      const mend = () => change(withFlips(game, repair.flips));
      return html("li", {}, button(mend, {}, wordsOf(repair), " ", action));
    });
    const isSingle = repairs[0]?.flips.length === 1;
    const question = isSingle ? "Was one answer wrong?" : "Were two answers wrong?";
    const lead = html("p", {}, html("b", {}, question), " These come nearest, likeliest first.");
    root.append(lead, html("ul", {}, ...items));
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async function offerAnyLetters(game, signal) {
    const unlisted = withDictionary(game, false);
    const count = await countMatches(unlisted, signal);
    if (count > 0n) {
      const fit = counted(count, "other spelling fits", "other spellings fit");
      root.append(
        html("p", { class: "aside" }, `The secret may be missing from this word list: ${fit}.`),
        button(() => change(unlisted), {}, "Allow any letters"),
      );
    }
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async function diagnose(game, signal) {
    root.replaceChildren();
    const nearest = game.dictionary ? await findNearest(game, signal) : [];
    if (nearest[0]) {
      mark(nearest[0].flips, "wrong?");
      offer(game, nearest);
    } else {
      const { conflict, repairs } = await explain(game, signal);
      mark(conflict, "clash");
      root.append(html("p", {}, causeOf(game, conflict.length)));
      // With a list, any flip that is left leads only to excluded words.
      if (repairs.length > 0 && !game.dictionary) {
        offer(game, repairs);
      } else if (conflict.length > 0) {
        root.append(html("p", {}, "Look for a typo, or for several wrong answers."));
      }
    }
    if (game.dictionary && alphabetOf(game.dictionary) === A_TO_Z) {
      await offerAnyLetters(game, signal);
    }
  }

  return {
    /** @param {Game} game */
    show: (game) => task.run((signal) => diagnose(game, signal)),
    clear() {
      task.cancel();
      root.replaceChildren();
    },
  };
}
