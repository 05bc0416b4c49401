/** The service's word lists. They are loaded once, before any mode starts. */

import { A_TO_Z } from "../text/alphabet.js";
import { fetchLists } from "./api.js";

/** @typedef {string | boolean} Dictionary a list's name, true for the default list, or false */

export const EVERYDAY = "common";

/** @type {import("./api.js").List[]} */
let lists = [];

/** @param {AbortSignal} signal */
export async function loadLists(signal) {
  lists = (await fetchLists(undefined, signal)).dictionaries;
}

/** @param {Dictionary} dictionary */
export const listFor = (dictionary) =>
  lists.find((list) => (dictionary === true ? list.default : list.name === dictionary));

/** @param {Dictionary} dictionary */
export const alphabetOf = (dictionary) => listFor(dictionary)?.alphabet ?? A_TO_Z;

export const listNames = () => lists.map((list) => list.name);

/** @type {Map<string, string>} */
const LABELS = new Map([
  ["english", "English words"],
  [EVERYDAY, "Everyday words"],
  ["secrets", "Riddle words"],
  ["default", "This site’s words"],
]);

const LANGUAGES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Codes of three letters are left out, since CAT, ART and KID are more likely topics. */
const LANGUAGE_CODE = /^[a-z]{2}([-_][a-z]{4})?([-_]([a-z]{2}|\d{3}))?$/i;

/**
 * A list's name as players read it: "Spanish" for `es`.
 * @param {string} name
 */
export const labelOf = (name) =>
  LABELS.get(name) ??
  (LANGUAGE_CODE.test(name) ? LANGUAGES.of(name.replaceAll("_", "-")) : name) ??
  name;
