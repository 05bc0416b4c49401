/** What the page keeps in the browser. docs/page.md describes the format. */

export const FORMAT_VERSION = 1;

/** A tab keeps its own games, and a new tab starts from those that were saved last. */
const AREAS = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * @param {string} name
 * @returns {Record<string, any> | undefined} nothing, if it is damaged or in another format
 */
export function load(name) {
  try {
    const text = AREAS.map((area) => globalThis[area].getItem(`oddword.${name}`)).find(Boolean);
    const saved = JSON.parse(text ?? "null");
    return saved?.version === FORMAT_VERSION ? saved : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {readonly (typeof AREAS)[number][]} areas
 * @returns {(name: string, value: object) => void}
 */
const saveIn = (areas) => (name, value) => {
  const text = JSON.stringify({ version: FORMAT_VERSION, ...value });
  try {
    areas.forEach((area) => globalThis[area].setItem(`oddword.${name}`, text));
  } catch {
    // Storage is full or forbidden. The tab's history still holds the game on show.
  }
};

export const save = saveIn(AREAS);
export const saveForTab = saveIn(["sessionStorage"]);
