/** Calls the service. Counts come back as BigInt, and every failure is thrown as a Problem. */

import { Problem } from "../problem.js";

/** @typedef {{count: bigint, words: string[], next: string | null, letters?: string[], wrong?: string[][]}} Page */
/** @typedef {{count: bigint, guess: string | null, if_even: bigint, if_odd: bigint}} Hint */
/** @typedef {{conflict: string[], flips: {pointer: string, count: bigint, word: string}[], contradicts?: string[]}} Explanation */
/** @typedef {{game: {even: string[], odd: string[], alphabet?: string}, solution: string, difficulty?: Grade}} Riddle */
/** @typedef {{name: string, default: boolean, alphabet: string, by_length: Record<string, number>}} List */
/** @typedef {"easy" | "medium" | "hard"} Grade */
/**
 * @typedef {object} Step
 * @property {"single" | "pair" | "count" | "suppose"} rule
 * @property {string[]} guesses
 * @property {string[]} letters
 * @property {string} text
 * @property {{position: number, letters: string}} [suppose]
 * @property {Step[]} [steps]
 */
/** @typedef {{difficulty: Grade | null, letters: string[], steps: Step[]}} Reasoning */
/** @template Reply @typedef {(body: object, signal: AbortSignal) => Promise<Reply>} Route */

/** 40 requests a second, which is under the proxy's limit. */
const REQUEST_GAP_MS = 25;
/** Longer than the service's own default, so that its answer comes first. */
export const PATIENCE_MS = 15_000;
const MOST_REMEMBERED = 1000;

/**
 * The service words its refusals for programmers, except that of a guess. These are for players, by
 * the field at fault or else by status.
 * @type {Record<string, string>}
 */
const REFUSALS = {
  "/dictionary": "This word list cannot be used here. Choose another.",
  "/secret": "No riddle can be made from that word. Try another.",
  "/difficulty": "No riddle of this grade was found. Try another grade, word or word list.",
  422: "The service cannot do that with this word list and length.",
  429: "Too many requests have come from your network. Wait a moment.",
  503: "The service is busy just now.",
  504: "That took too long to work out. Another guess or a known letter may make it quicker.",
};

/** @type {Map<string, unknown>} The same request always gets the same reply. */
const remembered = new Map();
let nextRequestAt = 0;

/** @param {AbortSignal} signal */
async function waitForTurn(signal) {
  while (performance.now() < nextRequestAt) {
    await new Promise((resolve) => setTimeout(resolve, nextRequestAt - performance.now()));
  }
  signal.throwIfAborted();
  nextRequestAt = performance.now() + REQUEST_GAP_MS;
}

/**
 * Counts pass 2^53, where JSON.parse would round them, so they go through it as strings.
 * @param {string} text
 * @returns {any} null for broken JSON
 */
function parseExactly(text) {
  const quoted = text.replace(/("(?:count|if_even|if_odd)":)(\d+)/g, '$1{"digits":"$2"}');
  try {
    return JSON.parse(quoted, (_, value) => (value?.digits ? BigInt(value.digits) : value));
  } catch {
    return null;
  }
}

/**
 * Relative to this file, so that a proxy may put the site under any prefix.
 * @param {string} route
 */
export const addressOf = (route) => new URL(route, new URL("../../..", import.meta.url)).href;

/**
 * @param {string} route
 * @param {string | undefined} body none for a GET
 * @param {AbortSignal} signal
 */
async function exchange(route, body, signal) {
  await waitForTurn(signal);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), PATIENCE_MS);
  signal.addEventListener("abort", () => deadline.abort());
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    const response = await fetch(addressOf(route), { ...(body && post), signal: deadline.signal });
    return { status: response.status, reply: parseExactly(await response.text()) };
  } catch {
    throw new Problem("The service did not answer. Check your connection.");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} route
 * @param {string[]} members that a sound reply has
 * @returns {(request: object | undefined, signal: AbortSignal) => Promise<any>}
 */
const caller = (route, members) => async (request, signal) => {
  const body = JSON.stringify(request);
  const key = `${route} ${body}`;
  if (!remembered.has(key)) {
    const { status, reply } = await exchange(route, body, signal);
    if (status !== 200) {
      const own = reply?.pointer === "/guess" ? reply.detail : REFUSALS[reply?.pointer];
      const refusal = own ?? REFUSALS[status];
      throw new Problem(refusal ?? "The service is not available just now.", {
        cause: reply?.pointer,
      });
    }
    if (members.some((member) => reply?.[member] === undefined)) {
      throw new Problem("The service’s answer arrived damaged.");
    }
    if (remembered.size >= MOST_REMEMBERED) {
      remembered.clear();
    }
    remembered.set(key, reply);
  }
  signal.throwIfAborted();
  return remembered.get(key);
};

/** @type {(body: undefined, signal: AbortSignal) => Promise<{dictionaries: List[]}>} */
export const fetchLists = caller("dictionaries", ["dictionaries"]);
/** @type {Route<Page>} */
export const fetchMatches = caller("matches", ["count", "words", "next"]);
/** @type {Route<Hint>} */
export const fetchHint = caller("hint", ["guess", "if_even", "if_odd"]);
/** @type {Route<Explanation>} */
export const fetchExplanation = caller("explain", ["conflict", "flips"]);
/** @type {Route<{word: string}>} */
export const fetchSecret = caller("secret", ["word"]);
/** @type {Route<{guess: string, answer: "even" | "odd", won: boolean}>} */
export const fetchAnswer = caller("answer", ["guess", "answer", "won"]);
/** @type {Route<Riddle>} */
export const fetchRiddle = caller("riddle", ["game", "solution"]);
/** @type {Route<Reasoning>} */
export const fetchSteps = caller("steps", ["difficulty", "letters", "steps"]);
