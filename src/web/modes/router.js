/** Shows the mode whose game the tab has open, and follows the links within the page. */

import { isSame } from "../model/memory/json.js";
import { createTab } from "../model/memory/tab.js";
import { find, html, part } from "../views/dom.js";

/** @import { Kind, Store } from "../model/memory/store.js" */
/**
 * @typedef {object} Mode
 * @property {HTMLElement} board
 * @property {() => void} show draws the open record: on arrival, and when it has changed
 * @property {() => void} [showPlayed] draws what depends on the other records too
 */
/** @template {{id: string}} R @typedef {(store: Store<R>) => Mode} CreateMode */

const UNSAVED =
  "Not saved: this browser’s storage is full or blocked. Closing the tab loses your latest moves.";

/**
 * A screen reader repeats an alert whenever it is written.
 * @type {(alert: HTMLElement, text: string) => void}
 */
function tell(alert, text) {
  if (alert.textContent !== text) {
    alert.textContent = text;
  }
}

/** @param {[Kind<any>, CreateMode<any>][]} declared the first takes links that name no mode */
export function startRouter(declared) {
  const tab = createTab(window, show);
  /** @type {Map<Store<any>, Mode & {unsaved: HTMLElement}>} */
  const modes = new Map();
  for (const [kind, createMode] of declared) {
    const store = tab.openStore(kind);
    const mode = createMode(store);
    const unsaved = html("p", { class: "problem", role: "alert" });
    part(mode.board, "bar").append(unsaved);
    modes.set(store, { ...mode, unsaved });
    find(document, "main", HTMLElement).append(mode.board);
  }
  /** @type {unknown} */
  let shown;

  /** @type {(current: Store<any>, warning: string) => void} */
  function show(current, warning) {
    document.body.dataset.mode = current.kind.name;
    tell(part(document, "link-problem"), warning);
    for (const [store, mode] of modes) {
      mode.board.hidden = store !== current;
      tell(mode.unsaved, store.isSaved ? "" : UNSAVED);
      const link = find(document, `nav [href="#${store.kind.name}"]`, HTMLElement);
      link.setAttribute("aria-current", store === current ? "page" : "false");
    }
    // Work in another tab on another game must not disturb this one's hint or caret.
    const screen = [current.kind.name, current.record, current.kind.linkTo(current.record)];
    if (!isSame(screen, shown)) {
      shown = screen;
      // An open dialog would block the page, even from a board that is hidden.
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      modes.get(current)?.show();
    }
    modes.get(current)?.showPlayed?.();
  }

  // Left to the browser, a link within the page would drop the keyboard's focus.
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      tab.follow(link.getAttribute("href") ?? "");
      scrollTo(0, 0);
    }
  });
  tab.start();
}
