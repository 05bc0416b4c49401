/** Says why nothing matches, and offers the changes that would give matches, the least first. */

import { counted, exact } from "../../model/format.js";
import { MAX_MISTAKES, opposite } from "../../model/game.js";
import { alphabetOf } from "../../model/service/lists.js";
import { countMatches, listMatches } from "../../model/service/matches.js";
import { findConflict, findFlips } from "../../model/solve/flips.js";
import { A_TO_Z } from "../../model/text/alphabet.js";
import { button, html } from "../dom.js";

/** @import { Game } from "../../model/game.js" */

const WORDS_NAMED = 3;

/**
 * @param {Game} game
 * @param {number} size of the conflict
 */
function causeOf(game, size) {
  const other = game.excluded.length > 0 ? "other " : "";
  const known = game.known.some(Boolean) ? " with the known letters" : "";
  const none = `No ${other}${game.dictionary ? "word of this list" : "spelling"}${known}`;
  const marked = ["the guess", "both guesses"][size - 1] ?? `all ${size} guesses`;
  return size === 0
    ? `${none} has ${counted(game.length, "letter")}.`
    : `${none} agrees with ${marked} marked “clash”.`;
}

/**
 * @param {string[]} words some of those that the change would give
 * @param {bigint} count
 * @param {string} label
 * @param {() => void} action
 */
function offerOf(words, count, label, action) {
  const others = count - BigInt(words.length);
  const rest = others > 0n ? html("small", {}, ` and ${exact(others)} more`) : "";
  const gain = html("span", {}, html("b", {}, words.join(", ")), rest);
  return html("li", {}, button(action, {}, gain, " ", html("span", { class: "flip" }, label)));
}

/**
 * @param {HTMLElement} root
 * @param {object} mode
 * @param {import("../task.js").CreateTask} mode.createTask
 * @param {(at: number) => void} mode.flip
 * @param {(changes: Partial<Game>) => void} mode.change
 * @param {(places: number[], label: string) => void} mode.mark labels guesses in their list
 */
export function createDiagnosis(root, { createTask, flip, change, mark }) {
  const task = createTask(root);

  /** @type {(question: string, note: string, offers: HTMLElement[]) => void} */
  function ask(question, note, offers) {
    if (offers.length > 0) {
      root.append(html("p", {}, html("b", {}, question), ` ${note}`), html("ul", {}, ...offers));
    }
  }

  /** @type {(game: Game, signal: AbortSignal) => Promise<void>} */
  async function offerFlips(game, signal) {
    const flips = await findFlips(game, signal);
    // Among the words of a list, which guesses clash is chance. Any of the flips may be the mistake.
    if (game.dictionary && flips.length > 0) {
      mark(
        flips.map(({ at }) => at),
        "wrong?",
      );
    } else {
      const conflict = await findConflict(game, signal);
      mark(conflict, "clash");
      root.append(html("p", {}, causeOf(game, conflict.length)));
    }
    const offers = flips.flatMap(({ at, word, count }) => {
      const guess = game.guesses[at];
      return guess
        ? offerOf([word], count, `Flip ${guess.word} to ${opposite(guess.answer)}`, () => flip(at))
        : [];
    });
    ask(
      "Was one answer wrong?",
      offers.length > 1 ? "Any of these would do, likeliest first." : "",
      offers,
    );
  }

  /** @type {(game: Game, signal: AbortSignal) => Promise<void>} */
  async function offerMistakes(game, signal) {
    const offers = [];
    let fewer = 0n;
    for (let mistakes = game.mistakes + 1; mistakes <= MAX_MISTAKES; mistakes++) {
      const count = await countMatches({ ...game, mistakes }, signal);
      if (count > fewer) {
        const matches = await listMatches({ ...game, mistakes }, WORDS_NAMED, signal);
        const label = `Allow ${counted(mistakes, "wrong answer")}`;
        offers.push(
          offerOf(
            matches.map(({ word }) => word),
            count,
            label,
            () => change({ mistakes }),
          ),
        );
      }
      fewer = count;
    }
    ask(
      "Not sure which answers are wrong?",
      "Words that need the fewest wrong answers come first.",
      offers,
    );
  }

  /** @type {(game: Game, signal: AbortSignal) => Promise<void>} */
  async function offerAnyLetters(game, signal) {
    const count = await countMatches({ ...game, dictionary: false, mistakes: 0 }, signal);
    if (count > 0n) {
      const fit = counted(count, "other spelling fits", "other spellings fit");
      root.append(
        html("p", { class: "aside" }, `The secret may be missing from this word list: ${fit}.`),
        button(() => change({ dictionary: false }), {}, "Allow any letters"),
      );
    }
  }

  return {
    /** @param {Game} game */
    show: (game) =>
      task.run(async (signal) => {
        root.replaceChildren();
        await offerFlips(game, signal);
        if (game.dictionary) {
          await offerMistakes(game, signal);
        }
        if (game.dictionary && alphabetOf(game.dictionary) === A_TO_Z) {
          await offerAnyLetters(game, signal);
        }
      }),
    clear() {
      task.cancel();
      root.replaceChildren();
    },
  };
}
