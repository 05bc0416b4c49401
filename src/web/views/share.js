/** Copies text for the player to pass on, and shows what was copied. */

import { button, html } from "./dom.js";

/**
 * @param {HTMLElement} root
 * @param {Record<string, () => string>} forms the text for each button, by its label
 */
export function createShare(root, forms, style = "quiet") {
  const status = html("span", { role: "status" });
  const preview = html("pre", { hidden: "" });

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
    preview.scrollIntoView({ block: "nearest" });
  }

  const buttons = Object.entries(forms).map(([label, form]) =>
    button(() => copy(form()), { class: style }, label),
  );
  root.append(...buttons, status, preview);
  return {
    clear() {
      preview.hidden = true;
      status.textContent = "";
    },
  };
}
