/** JSON in one of the browser's storage areas, which may be full or forbidden at any moment. */

/** @typedef {ReturnType<typeof openArea>} Area */

const PREFIX = "oddword.";

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} nothing, if the browser refused
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(keys: string[]) => string[]} the page's own names among a site's keys */
export const namesOf = (keys) =>
  keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

/** @param {() => Storage} storage where it is forbidden, even naming it throws */
export const openArea = (storage) => ({
  /** @returns {string[]} */
  names: () => namesOf(ifAllowed(() => Object.keys(storage())) ?? []),

  /** @type {(name: string) => any} nothing, for a value that is missing or is not JSON */
  read: (name) => ifAllowed(() => JSON.parse(storage().getItem(PREFIX + name) ?? "")),

  /** @type {(name: string, value: unknown) => boolean} whether it was written */
  write: (name, value) =>
    ifAllowed(() => {
      storage().setItem(PREFIX + name, JSON.stringify(value));
      return true;
    }) ?? false,

  /** @type {(name: string) => void} */
  remove: (name) => ifAllowed(() => storage().removeItem(PREFIX + name)),
});

/** This tab's own values, which outlast a reload. Give each a name that starts with "2.". */
export const tabArea = openArea(() => globalThis.sessionStorage);
