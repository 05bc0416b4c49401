/** Copies the game as a link or as a curl command. */

import { fragmentFor } from "./address.js";
import { addressOf } from "./api.js";
import { find } from "./dom.js";
import { requestFor } from "./game.js";

/** @import { Game } from "./game.js" */

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @type {Record<string, (game: Game) => string>} */
const FORMS = {
  link: (game) => addressOf(fragmentFor(game)),
  curl: (game) =>
    `curl ${shellQuoted(addressOf("matches"))} -d ${shellQuoted(JSON.stringify(requestFor(game)))}`,
};

/**
 * @param {HTMLElement} root
 * @param {() => Game} currentGame
 */
export function createShare(root, currentGame) {
  const status = find(root, "[role=status]", HTMLElement);
  const preview = find(root, "pre", HTMLElement);

  /** @param {string} text */
  async function copy(text) {
    preview.textContent = text;
    preview.hidden = false;
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = "Copied.";
    } catch {
      // Browsers withhold the clipboard from pages on plain HTTP.
      getSelection()?.selectAllChildren(preview);
      status.textContent = "Selected: copy it from here.";
    }
  }

  for (const [name, form] of Object.entries(FORMS)) {
    find(root, `[value=${name}]`, HTMLElement).addEventListener("click", () =>
      copy(form(currentGame())),
    );
  }
  return {
    clear() {
      preview.hidden = true;
      status.textContent = "";
    },
  };
}
