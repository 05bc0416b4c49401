/** What is known of the secret besides the guesses. */

import {
  fixedLength,
  MAX_LENGTH,
  MAX_MISTAKES,
  NEW_GAME,
  withDictionary,
  withKnown,
  withLength,
} from "../../model/game.js";
import { complaintFrom } from "../../model/problem.js";
import { alphabetOf } from "../../model/service/lists.js";
import { button, find, html, icon, part } from "../dom.js";
import { createCells } from "../fields/cells.js";
import { showLists } from "../list-menu.js";
import { createMessage } from "../message.js";

/** @import { Game } from "../../model/game.js" */

/**
 * @param {HTMLElement} root
 * @param {{state: Game, change: (game: Game) => void}} store
 */
export function createOptions(root, store) {
  const length = find(part(root, "length"), "select", HTMLSelectElement);
  const list = find(part(root, "list"), "select", HTMLSelectElement);
  const slips = find(root, "fieldset", HTMLFieldSetElement);
  const excluded = part(root, "excluded");
  const complain = createMessage(part(root, "list"), list);
  const known = createCells(part(root, "known"), "Known letter", (cells) =>
    store.change(withKnown(store.state, cells)),
  );

  length.add(new Option("Auto", ""));
  for (let letters = 1; letters <= MAX_LENGTH; letters++) {
    length.add(new Option(String(letters)));
  }
  length.addEventListener("change", () => {
    const game = withLength(store.state, Number(length.value) || NEW_GAME.length);
    store.change(length.value ? game : { ...game, isLengthSet: false, known: NEW_GAME.known });
  });

  list.addEventListener("change", () => {
    const complaint = complaintFrom(() =>
      store.change(withDictionary(store.state, list.value || false)),
    );
    show(store.state);
    complain(complaint && `This game does not fit that list, so clear it first. ${complaint}`);
  });

  const choices = Array.from({ length: MAX_MISTAKES + 1 }, (_, mistakes) => {
    const choice = html("input", { type: "radio", name: "mistakes" });
    choice.addEventListener("change", () => store.change({ ...store.state, mistakes }));
    part(slips, "choices").append(html("label", {}, choice, String(mistakes || "None")));
    return choice;
  });

  /** @type {(game: Game, word: string) => HTMLElement} */
  const chipFor = (game, word) =>
    button(
      () => store.change({ ...game, excluded: game.excluded.filter((other) => other !== word) }),
      { "aria-label": `Allow ${word} again` },
      word,
      icon("cross"),
    );

  /** @param {Game} game */
  function show(game) {
    length.value = String(fixedLength(game) ?? "");
    length.disabled = game.guesses.length > 0;
    length.title = length.disabled ? "Set by the guesses" : "";
    showLists(list, game.dictionary, new Option("Any letters", ""));
    complain("");
    slips.hidden = !game.dictionary;
    choices.forEach((choice, mistakes) => (choice.checked = mistakes === game.mistakes));
    known.show(game.known, alphabetOf(game.dictionary));
    excluded.hidden = game.excluded.length === 0;
    part(excluded, "chips").replaceChildren(...game.excluded.map((word) => chipFor(game, word)));
  }
  return { show };
}
