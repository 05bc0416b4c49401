/** Tells the player things: a fault beside its field, or news for a screen reader. */

import { html, part } from "./dom.js";

let made = 0;

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} [field]
 * @returns {(text: string) => void} shows the text, or clears the message for ""
 */
export function createMessage(parent, field) {
  const message = html("p", { class: "problem", role: "alert", id: `message-${++made}` });
  parent.append(message);
  field?.setAttribute("aria-describedby", message.id);
  return (text) => {
    // A fault that lasts must not pull the page back to it at every edit.
    const appears = text !== "" && message.textContent === "";
    message.textContent = text;
    field?.setAttribute("aria-invalid", String(text !== ""));
    if (appears) {
      message.scrollIntoView({ block: "nearest" });
    }
  };
}

/** @param {string} text */
export function announce(text) {
  part(document, "news").replaceChildren(html("p", {}, text));
}
