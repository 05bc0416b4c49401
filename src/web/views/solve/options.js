/** What is known of the secret besides the guesses. */

import { fixedLength, MAX_LENGTH, MAX_MISTAKES, NEW_GAME } from "../../model/game.js";
import { resized } from "../../model/known.js";
import { alphabetOf } from "../../model/service/lists.js";
import { withLength } from "../../model/solve/notes.js";
import { spelt } from "../../model/text/alphabet.js";
import { button, find, html, icon, part } from "../dom.js";
import { createCells } from "../fields/cells.js";
import { showLists } from "../list-menu.js";
import { createMessage } from "../message.js";

/** @import { Notes } from "../../model/solve/notes.js" */

/**
 * @param {HTMLElement} root
 * @param {() => Notes} currentNotes
 * @param {(changes: Partial<Notes>) => void} change
 */
export function createOptions(root, currentNotes, change) {
  const length = find(part(root, "length"), "select", HTMLSelectElement);
  const list = find(part(root, "list"), "select", HTMLSelectElement);
  const allowance = find(root, "fieldset", HTMLFieldSetElement);
  const excluded = part(root, "excluded");
  const complain = createMessage(part(root, "misfit"), list);
  const known = createCells(part(root, "known"), "Known letter", (_, typed) =>
    change({ known: typed }),
  );

  length.add(new Option("Auto", ""));
  for (let letters = 1; letters <= MAX_LENGTH; letters++) {
    length.add(new Option(String(letters)));
  }
  length.addEventListener("change", () =>
    change(
      length.value
        ? withLength(currentNotes(), Number(length.value))
        : { length: NEW_GAME.length, isLengthSet: false, known: NEW_GAME.known },
    ),
  );
  list.addEventListener("change", () => change({ dictionary: list.value || false }));

  const choices = Array.from({ length: MAX_MISTAKES + 1 }, (_, mistakes) => {
    const choice = html("input", { type: "radio", name: "mistakes" });
    choice.addEventListener("change", () => change({ mistakes }));
    part(allowance, "choices").append(html("label", {}, choice, String(mistakes || "None")));
    return choice;
  });

  /** @param {string} word as it is spelt */
  function allow(word) {
    const notes = currentNotes();
    const alphabet = alphabetOf(notes.dictionary);
    change({ excluded: notes.excluded.filter((other) => spelt(other, alphabet) !== word) });
  }

  /** @type {(word: string) => HTMLElement} */
  const chipFor = (word) =>
    button(() => allow(word), { "aria-label": `Allow ${word} again` }, word, icon("cross"));

  return {
    /**
     * @param {import("../../model/game.js").Game} game
     * @param {string} fault why the notes do not fit the word list, or ""
     */
    show(game, fault) {
      length.value = String(fixedLength(game) ?? "");
      length.disabled = game.guesses.length > 0;
      length.title = length.disabled ? "Set by the guesses" : "";
      showLists(list, game.dictionary, new Option("Any letters", ""));
      complain(fault && `This game does not fit that list. ${fault}`);
      allowance.hidden = !game.dictionary;
      choices.forEach((choice, mistakes) => (choice.checked = mistakes === game.mistakes));
      known.show(resized(currentNotes().known, game.length), alphabetOf(game.dictionary));
      excluded.hidden = game.excluded.length === 0;
      part(excluded, "chips").replaceChildren(...game.excluded.map(chipFor));
    },
  };
}
