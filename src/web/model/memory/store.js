/** One mode's games, each a record under its own key, and which of them this tab has open. */

import { digestOf, isSame } from "./json.js";
import { between, isText, recordOf } from "./shape.js";

/** @import { Area } from "./storage.js" */
/**
 * What a mode declares about its records. A record is JSON with an `id`, and is never mutated.
 * @template {{id: string}} R
 * @typedef {object} Kind
 * @property {string} name in keys and in links
 * @property {import("./shape.js").Shape} isRecord whether a stored one can be trusted
 * @property {(one: R, other: R) => R | undefined} merge two copies of a record, with all that
 *   either has, and `one` where they tie. With no result, both are kept as two games.
 * @property {(record: R) => string} linkTo its address, as a fragment
 * @property {(fields: URLSearchParams, store: Store<R>, warn: (text: string) => void) => R} recordIn
 *   where a link leads; throws a Problem for a damaged one
 * @property {import("./shape.js").Shape} isVersion1 whether this is a state of storage version 1
 * @property {(steps: any[], at: number) => R[]} fromVersion1 the games in an Undo history of such
 *   states, with the open one last. The same history must always give the same records.
 */
/**
 * @template R
 * @typedef {{movedAt: number, record: R}} Copy `movedAt` is the time of the last move, or 0
 */

export const VERSION = 2;

/** @template {{id: string}} R */
export class Store {
  kind;
  #area;
  #prefix;
  /** @type {Map<string, Copy<R>>} everything that this tab knows, by id */
  #copies = new Map();
  /** @type {Map<string, boolean>} the games that this tab answers for, and whether each is saved */
  #moved = new Map();
  #openId = "";

  /**
   * Called when the open record, or the list of records, may have changed. The player caused it,
   * unless it is a completion.
   * @type {(change: "push" | "replace" | "completion") => void}
   */
  onChange = () => {};

  /**
   * @param {Kind<R>} kind
   * @param {Area} area shared by all tabs
   */
  constructor(kind, area) {
    this.kind = kind;
    this.#area = area;
    this.#prefix = `${VERSION}.${kind.name}.`;
    this.refresh();
  }

  /** The open record. A mode is shown only once it has one. */
  get record() {
    return /** @type {R} */ (this.find(this.#openId));
  }

  /** The record that a link which names none leads to: this tab's, or else the last one played. */
  get last() {
    return this.find(this.#openId) ?? this.played[0];
  }

  /** The records that have had a move, the latest first. */
  get played() {
    return this.#playedCopies().map(({ record }) => record);
  }

  /** Whether every move made here has reached the storage. */
  get isSaved() {
    return [...this.#moved.values()].every(Boolean);
  }

  /** @param {string} id */
  find(id) {
    return this.#copies.get(id)?.record;
  }

  /**
   * The time of a record's last move, or 0.
   * @param {R} record
   */
  movedAt({ id }) {
    return this.#copies.get(id)?.movedAt ?? 0;
  }

  /**
   * A player's move, which is the only thing that writes. It is merged with what is stored.
   * @param {R} record
   */
  change(record) {
    if (!isSame(record, this.find(record.id))) {
      const movedAt = Math.max(Date.now(), (this.#playedCopies()[0]?.movedAt ?? 0) + 1);
      this.take({ movedAt, record });
      // Room may have been made since an earlier move failed.
      [...this.#moved].filter(([, isSaved]) => !isSaved).forEach(([id]) => this.#sync(id));
      this.onChange("replace");
    }
  }

  /**
   * Adds what is no move, such as a secret that the service drew. It is saved with the next move.
   * @param {R} record
   */
  complete(record) {
    this.#join({ movedAt: 0, record });
    this.onChange("completion");
  }

  /**
   * Shows a game, with whatever has been played of it.
   * @param {R} record
   * @param {"push" | "replace"} entry whether Back returns to the game that this one displaces
   */
  open(record, entry = "push") {
    this.select(this.take({ movedAt: 0, record }));
    this.onChange(entry);
  }

  /** @param {string} id */
  select(id) {
    this.#openId = id;
  }

  /**
   * Merges in a copy from outside the storage, and saves it if it holds a move.
   * @param {Copy<R>} copy
   * @returns {string} the id that it now has
   */
  take(copy) {
    const id = this.#join(copy);
    if (copy.movedAt > 0) {
      this.#moved.set(id, false);
    }
    return this.#sync(id);
  }

  /** The open record's copy, if the storage lacks some of it. */
  spare() {
    const copy = this.#copies.get(this.#openId);
    if (!copy || isSame(copy, this.#read(this.#openId))) {
      return undefined;
    }
    return this.#moved.get(this.#openId) === false ? copy : { ...copy, movedAt: 0 };
  }

  /** @type {(value: any) => value is Copy<R>} */
  isCopy = /** @type {any} */ (
    recordOf({
      movedAt: between(0, Number.MAX_SAFE_INTEGER),
      record: (record) => isText(record?.id) && this.kind.isRecord(record),
    })
  );

  /**
   * Catches up with other tabs.
   * @param {string[]} names those that may have changed in the storage
   * @returns {boolean} whether any is of this kind
   */
  refresh(names = this.#area.names()) {
    const own = names.filter((name) => name.startsWith(this.#prefix));
    own.forEach((name) => this.#sync(name.slice(this.#prefix.length)));
    return own.length > 0;
  }

  #playedCopies() {
    const copies = [...this.#copies.values()].filter(({ movedAt }) => movedAt > 0);
    return copies.sort((a, b) => b.movedAt - a.movedAt);
  }

  /** @param {string} id */
  #read(id) {
    const copy = this.#area.read(this.#prefix + id);
    return this.isCopy(copy) && copy.record.id === id ? copy : undefined;
  }

  /**
   * Merges a copy into this tab's. One that cannot be merged becomes a game of its own.
   * @param {Copy<R>} copy
   * @returns {string} the id that it now has
   */
  #join(copy) {
    const held = this.#copies.get(copy.record.id) ?? copy;
    const record = this.kind.merge(held.record, copy.record);
    if (!record) {
      return this.#join({ ...copy, record: { ...copy.record, id: digestOf(copy.record) } });
    }
    this.#copies.set(record.id, { movedAt: Math.max(held.movedAt, copy.movedAt), record });
    return record.id;
  }

  /**
   * Reads, merges and, if a move made here is missing there, writes. Storage has no lock, so two
   * tabs may write at once. The one that was overwritten hears of it, and mends it here.
   * @param {string} id
   * @returns {string} the id that this tab's copy now has
   */
  #sync(id) {
    const [mine, stored] = [this.#copies.get(id), this.#read(id)];
    if (stored) {
      this.#copies.set(id, stored);
    }
    const home = mine ? this.#join(mine) : id;
    if (home !== id) {
      this.#openId = this.#openId === id ? home : this.#openId;
      this.#moved.delete(id);
      return this.take(/** @type {Copy<R>} */ (this.#copies.get(home)));
    }
    if (this.#moved.has(id)) {
      const copy = this.#copies.get(id);
      this.#moved.set(id, isSame(copy, stored) || this.#area.write(this.#prefix + id, copy));
    }
    return id;
  }
}
