/** A browser without a page: tabs, their history, and storage that lags, fills up and is blocked. */

import { createTab } from "../../../src/web/model/memory/tab.js";

function storageOver(values, profile, onWrite = () => {}) {
  if (profile.storage === "blocked") {
    throw new DOMException("Blocked", "SecurityError");
  }
  const methods = {
    getItem: (key) => values[key] ?? null,
    setItem(key, text) {
      onWrite(key, text);
      values[key] = text;
    },
    removeItem(key) {
      onWrite(key, undefined);
      delete values[key];
    },
  };
  return Object.assign(Object.create(methods), values);
}

/** As in a real browser, each tab reads a copy of the storage that hears of changes a little late. */
class Tab {
  session = {};
  entries = [];
  at = -1;
  news = [];
  refusesHistory = false;

  constructor(profile) {
    this.profile = profile;
  }

  /** Types an address, or with a `state`, finds an entry that an earlier page left. */
  visit(hash, state = null) {
    this.#push({ hash, state });
    return this.reload();
  }

  reload() {
    this.local = { ...this.profile.local };
    this.listeners = {};
    this.timer = undefined;
    this.page = createTab(this.#window(), (store, warning) =>
      Object.assign(this, { store, warning }),
    );
    this.stores = Object.fromEntries(
      this.profile.kinds.map((kind) => [kind.name, this.page.openStore(kind)]),
    );
    this.page.start();
    return this;
  }

  follow(hash) {
    this.page.follow(hash);
    return this.store.record;
  }

  go(by) {
    if (this.entries[this.at + by]) {
      this.at += by;
      this.listeners.popstate();
    }
  }

  hearNews() {
    for (const key of this.news.splice(0)) {
      this.local[key] = this.profile.local[key];
      this.listeners.storage({ key });
    }
  }

  allowHistory() {
    this.refusesHistory = false;
    this.timer?.();
  }

  #push(entry) {
    this.entries.splice(++this.at, Infinity, entry);
  }

  #window() {
    const [tab, { profile }] = [this, this];
    const entryFor = (state, hash) => {
      if (tab.refusesHistory) {
        throw new DOMException("Too many calls", "SecurityError");
      }
      return { hash, state: structuredClone(state) };
    };
    return {
      get localStorage() {
        return storageOver(tab.local, profile, (key, text) => profile.write(tab, key, text));
      },
      get sessionStorage() {
        return storageOver(tab.session, profile);
      },
      location: {
        get hash() {
          return tab.entries[tab.at].hash;
        },
      },
      history: {
        get state() {
          return tab.entries[tab.at].state;
        },
        pushState: (state, _, hash) => tab.#push(entryFor(state, hash)),
        replaceState: (state, _, hash) => (tab.entries[tab.at] = entryFor(state, hash)),
      },
      addEventListener: (type, listener) => (tab.listeners[type] = listener),
      setTimeout: (action) => (tab.timer = action),
      clearTimeout: () => (tab.timer = undefined),
    };
  }
}

export class Profile {
  /** "working", "full" or "blocked" */
  storage = "working";
  tabs = [];
  writes = 0;

  constructor(kinds, local = {}) {
    this.kinds = kinds;
    this.local = { ...local };
  }

  newTab(session = {}) {
    const tab = Object.assign(new Tab(this), { session: { ...session } });
    this.tabs.push(tab);
    return tab;
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  write(writer, key, text) {
    if (text === undefined) {
      delete this.local[key];
    } else if (this.storage === "full") {
      throw new DOMException("Full", "QuotaExceededError");
    } else {
      this.local[key] = text;
    }
    this.writes++;
    this.tabs.filter((tab) => tab !== writer).forEach((tab) => tab.news.push(key));
  }

  /** Lets all news arrive. Throws if the tabs answer each other for ever. */
  settle() {
    for (let round = 0; this.tabs.some(({ news }) => news.length > 0); round++) {
      if (round > 20) {
        throw new Error("The tabs do not come to rest.");
      }
      this.tabs.forEach((tab) => tab.hearNews());
    }
  }
}
