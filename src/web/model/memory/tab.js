/** Which game a browser tab shows: follows links, Back and other tabs, and keeps the address right. */

import { fieldsIn } from "../link.js";
import { complaintFrom } from "../problem.js";
import { isSame } from "./json.js";
import { ifAllowed, namesOf, openArea } from "./storage.js";
import { Store, VERSION } from "./store.js";
import { migrate, takeVersion1, TIMES } from "./version1.js";

/** @import { Kind } from "./store.js" */
/**
 * @typedef {Pick<Window, "localStorage" | "sessionStorage" | "history" | "location"
 *   | "addEventListener" | "setTimeout" | "clearTimeout">} Browser
 */

/** Browsers refuse history calls for some seconds after a hundred or two in a rush. */
const RETRY_MS = 1000;

/**
 * What a history entry holds: a game's name. Its progress comes too only while the storage lacks
 * it, and is then merged like any copy, so that an old entry can never rewind a game.
 * @param {Store<any>} store
 */
function placeOf(store) {
  const { kind, record } = store;
  const link = kind.linkTo(record);
  return { version: VERSION, mode: kind.name, id: record.id, link, spare: store.spare() ?? null };
}

/**
 * @param {Store<any>} store
 * @param {any} place from the history or the tab's storage, in any version
 * @returns {string | undefined} the id of its game, if that is known
 */
function idAt(store, place) {
  if (place?.version !== VERSION) {
    return takeVersion1(store, { ...place, steps: [place?.state], at: 0 }, TIMES.entry);
  }
  return store.isCopy(place.spare) ? store.take(place.spare) : store.find(place.id)?.id;
}

/**
 * @param {Browser} browser
 * @param {(store: Store<any>, warning: string) => void} show called after every change
 */
export function createTab(browser, show) {
  const { history, location } = browser;
  const shared = openArea(() => browser.localStorage);
  const own = openArea(() => browser.sessionStorage);
  /** @type {Store<any>[]} */
  const stores = [];
  /** @type {Store<any>} */
  let current;
  /** @type {Store<any>} takes the links that name no mode */
  let first;
  let warning = "";
  let isPushDue = false;
  let retry = 0;

  /** @param {Kind<any>} kind */
  function openStore(kind) {
    const store = new Store(kind, shared);
    stores.push(store);
    first ??= store;
    migrate(store, shared, TIMES.shared);
    const converted = migrate(store, own, TIMES.tab);
    if (!resume(store) && converted) {
      store.select(converted);
      keepOpen(store);
    }
    store.onChange = (change) => {
      if (change !== "completion") {
        warning = "";
        keepOpen(store);
      }
      publish(store === current && change === "push");
    };
    return store;
  }

  /** @param {Store<any>} store */
  function resume(store) {
    const id = idAt(store, own.read(`${VERSION}.open.${store.kind.name}`));
    if (id) {
      store.select(id);
    }
    return id;
  }

  /**
   * Back and Forward never call this, so a player who backs out of the site returns to the game
   * as it was left.
   * @param {Store<any>} store
   */
  function keepOpen(store) {
    own.write(`${VERSION}.open.${store.kind.name}`, placeOf(store));
  }

  function publish(isNewScreen = false) {
    isPushDue ||= isNewScreen;
    writeEntry();
    show(current, warning);
  }

  function writeEntry() {
    const place = placeOf(current);
    browser.clearTimeout(retry);
    if (!isSame(place, history.state)) {
      ifAllowed(() => history[isPushDue ? "pushState" : "replaceState"](place, "", place.link));
    }
    // Safari refuses by throwing, and Chromium in silence.
    if (isSame(place, history.state)) {
      isPushDue = false;
    } else {
      retry = browser.setTimeout(writeEntry, RETRY_MS);
    }
  }

  /**
   * @param {string} fragment
   * @param {any} place the history entry's, which counts before its address
   */
  function arrive(fragment, place) {
    const fields = fieldsIn(fragment);
    const named = stores.find(({ kind }) => place?.mode === kind.name);
    const store = named ?? stores.find(({ kind }) => fields.has(kind.name)) ?? first;
    /** @param {URLSearchParams} link */
    const idIn = (link) =>
      store.take({ movedAt: 0, record: store.kind.recordIn(link, store, (t) => (warning = t)) });

    current = store;
    warning = "";
    store.refresh();
    const id = named && idAt(store, place);
    const complaint = complaintFrom(() => store.select(id ?? idIn(fields)));
    if (complaint) {
      store.select(idIn(new URLSearchParams()));
      warning = `This link could not be opened. ${complaint}`;
    }
    if (!id) {
      keepOpen(store);
    }
  }

  function followHistory() {
    isPushDue = false;
    arrive(location.hash, history.state);
    publish();
  }

  return {
    openStore,

    start() {
      browser.addEventListener("popstate", followHistory);
      // A page that the browser kept asleep goes on as if it had been loaded anew.
      browser.addEventListener("pageshow", ({ persisted }) => {
        if (persisted) {
          stores.forEach(resume);
          followHistory();
        }
      });
      browser.addEventListener("storage", ({ key }) => {
        if (stores.filter((store) => store.refresh(namesOf([key ?? ""]))).includes(current)) {
          publish();
        }
      });
      followHistory();
    },

    /** @param {string} fragment */
    follow(fragment) {
      const before = current.record;
      arrive(fragment, null);
      // A link to the game on show leads nowhere new, so Back should not stop there.
      publish(current.record.id !== before.id);
    },
  };
}
