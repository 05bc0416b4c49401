/** Shows one mode at a time, and keeps the address and the tab's history in step with its store. */

import { fieldsIn } from "../model/link.js";
import { FORMAT_VERSION } from "../model/memory/storage.js";
import { complaintFrom } from "../model/problem.js";
import { find, part } from "../views/dom.js";
import { createUndo } from "../views/undo.js";

/**
 * @template {object} State
 * @typedef {object} Mode
 * @property {HTMLElement} board
 * @property {import("../model/memory/store.js").Store<State>} store
 * @property {(state: State) => void} show
 * @property {(state: State) => string} fragmentFor
 * @property {(fields: URLSearchParams, warn: (text: string) => void) => State} stateIn where a link
 *   leads; throws a Problem for a damaged one
 */

/** @param {{solve: Mode<any>} & Record<string, Mode<any>>} modes by the name that links give them */
export function startRouter(modes) {
  const notice = part(document, "link-problem");
  let current = modes.solve;

  /** @param {string} text */
  const warn = (text) => (notice.textContent = text);

  /**
   * An entry holds the whole state, since an address leaves out what would spoil the game.
   * @param {"pushState" | "replaceState"} method
   * @param {string} name
   */
  function record(method, name) {
    const { state } = current.store;
    history[method]({ version: FORMAT_VERSION, mode: name, state }, "", current.fragmentFor(state));
  }

  function followAddress() {
    const fields = fieldsIn(location.hash);
    const entry = history.state?.version === FORMAT_VERSION ? history.state : undefined;
    const name = entry?.mode ?? Object.keys(modes).find((mode) => fields.has(mode));
    current = modes[name] ?? modes.solve;
    let { state } = current.store;
    warn("");
    const complaint = complaintFrom(() => (state = entry?.state ?? current.stateIn(fields, warn)));
    if (complaint) {
      warn(`This link could not be opened. ${complaint}`);
    }
    current.store.visit(state);
  }

  for (const [name, mode] of Object.entries(modes)) {
    find(document, "main", HTMLElement).append(mode.board);
    const undo = createUndo(mode.board, mode.store);
    mode.store.onChange = (isStep) => {
      if (mode !== current) {
        return;
      }
      if (isStep) {
        warn("");
      }
      reveal(name);
      undo.show();
      mode.show(mode.store.state);
      record(isStep ? "pushState" : "replaceState", name);
    };
  }

  /** @param {string} shown */
  function reveal(shown) {
    document.body.dataset.mode = shown;
    for (const [name, { board }] of Object.entries(modes)) {
      board.hidden = name !== shown;
      const tab = find(document, `nav [href="#${name}"]`, HTMLElement);
      tab.setAttribute("aria-current", name === shown ? "page" : "false");
    }
  }

  // Left to the browser, a link within the page would drop the keyboard's focus.
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      // The tab of the mode on show leads nowhere new, so Back should not stop there.
      const method = link.matches("[aria-current=page]") ? "replaceState" : "pushState";
      history[method](null, "", link.getAttribute("href"));
      followAddress();
      scrollTo(0, 0);
    }
  });
  // Back undoes an edit, and should no more scroll the page than Undo does.
  history.scrollRestoration = "manual";
  addEventListener("popstate", followAddress);
  followAddress();
}
