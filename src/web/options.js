/** What is known of the secret besides the guesses: length, known letters, real word or not. */

import { find, part } from "./dom.js";
import { MAX_LENGTH } from "./game.js";
import { createMessage } from "./message.js";
import { createTileField } from "./tiles.js";

/** @import { Game } from "./game.js" */

/**
 * @param {HTMLElement} root
 * @param {(change: Partial<Game>) => void} update
 */
export function createOptions(root, update) {
  const length = find(part(root, "length"), "select", HTMLSelectElement);
  const realWord = find(root, "[value=word]", HTMLInputElement);
  const anyLetters = find(root, "[value=any]", HTMLInputElement);
  const pattern = createTileField({ id: "solve-pattern" }, /^[A-Z.?_ ]*$/i);
  part(root, "pattern").append(pattern.element);
  const complain = createMessage(part(root, "pattern"), pattern.input);

  for (let letters = 1; letters <= MAX_LENGTH; letters++) {
    length.add(new Option(String(letters)));
  }
  length.addEventListener("change", () => update({ length: Number(length.value) }));
  part(root, "dictionary").addEventListener("change", () =>
    update({ dictionary: realWord.checked }),
  );
  // Phones turn three dots into an ellipsis, which NFKC turns back.
  pattern.input.addEventListener("input", () =>
    update({ pattern: pattern.input.value.normalize("NFKC") }),
  );

  return {
    /** @param {Game} game */
    show(game) {
      length.value = String(game.length);
      length.disabled = game.guesses.length > 0;
      length.title = length.disabled ? "Set by the guesses" : "";
      (game.dictionary ? realWord : anyLetters).checked = true;
      pattern.show(game.length, game.pattern);
      complain("");
    },
    /**
     * The pattern is the one field that reaches the service unchecked. The length is a choice from
     * a list, so when the two disagree the pattern is at fault.
     * @param {import("./api.js").Problem} problem
     */
    claim({ code, pointer, message }) {
      const isOurs = pointer === "/pattern" || pointer === "/length";
      if (isOurs) {
        const isMismatch = code === "length_mismatch";
        complain(
          isMismatch ? `That is too long: the secret has ${length.value} letters.` : message,
        );
      }
      return isOurs;
    },
  };
}
