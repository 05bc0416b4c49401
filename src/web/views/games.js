/** The way to a mode's other games: a list of them all, and a notice when one is left unfinished. */

import { button, html, icon, part } from "./dom.js";

/** @typedef {{words: string[], status: string, isOver: boolean}} Summary */

const WORDS_NAMED = 6;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
/** Times before this only put in order the games that were saved without one. */
const EARLIEST = Date.UTC(2000, 0);

/**
 * @template {{id: string}} R
 * @param {HTMLElement} board
 * @param {import("../model/memory/store.js").Store<R>} store
 * @param {(record: R) => Summary} summaryOf
 */
export function createGames(board, store, summaryOf) {
  const list = html("ul");
  const dialog = html(
    "dialog",
    { class: "games", "aria-label": "Your games" },
    html("h3", {}, "Your games"),
    list,
    button(() => dialog.close(), {}, "Close"),
  );
  const label = html("span", { class: "wide-only" }, "Your games");
  const opener = button(showList, { class: "quiet" }, icon("list"), label);
  const notice = html(
    "div",
    { class: "kept" },
    html("p", {}, "Your last game is kept."),
    button(() => left && store.open(left), { class: "quiet back" }, "Go back to it"),
    button(
      () => (notice.hidden = true),
      { class: "quiet", "aria-label": "Dismiss" },
      icon("cross"),
    ),
  );
  notice.hidden = true;
  part(board, "games").append(opener, dialog);
  part(board, "bar").append(notice);

  /** @type {(R | undefined)[]} the game on show, and the unfinished one that it displaced */
  let [shown, left] = [];

  /** @param {R} record */
  function itemFor(record) {
    const { words, status } = summaryOf(record);
    const named = words.slice(0, WORDS_NAMED).join(" ") + (words.length > WORDS_NAMED ? " …" : "");
    const movedAt = store.movedAt(record);
    const lines = movedAt > EARLIEST ? [status, WHEN.format(movedAt)] : [status];
    const details = lines.map((line) => html("small", {}, line));
    const open = () => {
      dialog.close();
      store.open(record);
    };
    const attributes = { "aria-current": String(record.id === store.record.id) };
    return html("li", {}, button(open, attributes, named || "No guesses", ...details));
  }

  function showList() {
    list.replaceChildren(...store.played.map(itemFor));
    dialog.showModal();
  }

  /**
   * A game with no guess is passed over, since the arrow keys in a menu start several in a row.
   * @param {R} displaced
   */
  function worthReturningTo(displaced) {
    const { words, isOver } = summaryOf(displaced);
    if (words.length === 0) {
      return left;
    }
    return isOver ? undefined : displaced;
  }

  return {
    show() {
      const { record } = store;
      opener.hidden = store.played.every(({ id }) => id === record.id);
      if (shown && shown.id !== record.id) {
        left = store.movedAt(record) === 0 ? worthReturningTo(shown) : undefined;
        notice.hidden = !left || left.id === record.id;
      }
      notice.hidden ||= summaryOf(record).isOver;
      shown = record;
    },
  };
}
