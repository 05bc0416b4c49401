/** Calls the service. Counts come back as BigInt, and refusals are thrown as Problem. */

import { requestFor } from "./game.js";

/** @import { Game } from "./game.js" */
/** @typedef {{count: bigint, words: string[], next: string | null}} Page */
/** @typedef {{count: bigint, guess: string, if_even: bigint, if_odd: bigint}} Split */
/** @typedef {{pointer: string, count: bigint}} Flip */

/** A failure to show to the player. `pointer` names the field at fault, if one is. */
export class Problem extends Error {
  /** @param {string} detail */
  constructor(detail, { code = "", pointer = "" } = {}) {
    super(detail);
    this.code = code;
    this.pointer = pointer;
  }
}

/** 40 requests a second, which is under the proxy's limit. */
const REQUEST_GAP_MS = 25;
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
 */
function parseExactly(text) {
  const quoted = text.replace(/("(?:count|if_even|if_odd)":)(\d+)/g, '$1{"digits":"$2"}');
  return JSON.parse(quoted, (_, value) => (value?.digits ? BigInt(value.digits) : value));
}

/**
 * Relative to the page, so that a proxy may put both under any prefix.
 * @param {string} route
 */
export const addressOf = (route) => new URL(route, document.baseURI).href;

/**
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 */
async function post(route, body, signal) {
  await waitForTurn(signal);
  let response, text;
  try {
    response = await fetch(addressOf(route), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal,
    });
    text = await response.text();
  } catch {
    throw new Problem("The service did not answer. Check your connection.");
  }
  signal.throwIfAborted();
  if (!response.headers.get("Content-Type")?.includes("json")) {
    throw new Problem(`The service is not available (HTTP ${response.status}).`);
  }
  const reply = parseExactly(text);
  if (!response.ok) {
    throw new Problem(reply.detail ?? `The request failed (HTTP ${response.status}).`, reply);
  }
  return reply;
}

/** @type {(game: Game, page: {limit: number, after?: string | null}, signal: AbortSignal) => Promise<Page>} */
export const fetchMatches = (game, page, signal) =>
  post("matches", { ...requestFor(game), ...page }, signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<Split | {count: bigint, guess: null}>} */
export const fetchHint = (game, signal) => post("hint", requestFor(game), signal);

/** @type {(game: Game, signal: AbortSignal) => Promise<{conflict: string[], flips: Flip[]}>} */
export const fetchExplanation = (game, signal) => post("explain", requestFor(game), signal);
