/** Play: the page holds a secret word and answers the player's guesses. */

import { fragmentFor } from "./address.js";
import { fetchMatches, Problem } from "./api.js";
import { button, find, html, part } from "./dom.js";
import { createEntry } from "./entry.js";
import { counted } from "./format.js";
import { answerTo, MAX_LENGTH, NEW_GAME } from "./game.js";
import { createGuessList } from "./guess-list.js";
import { createHint } from "./hint.js";
import { createResults } from "./results.js";
import { drawSecret } from "./secret.js";
import { tilesFor } from "./tiles.js";
import { checkFit, isAnswered } from "./typing.js";

const SHORTEST_SECRET = 3;

/** @param {HTMLElement} root */
export function createPlay(root) {
  let game = NEW_GAME;
  let secret = "";

  const length = find(root, "select", HTMLSelectElement);
  const turn = part(root, "turn");
  const ending = part(root, "ending");
  const guessList = createGuessList(part(root, "guesses"));
  const results = createResults(part(root, "results"), guessList.showCounts);
  const entry = createEntry(part(root, "entry"), guess);
  const hint = createHint(part(root, "hint"), () => game, entry.propose);

  /** @param {import("./game.js").Game} next */
  function show(next) {
    game = next;
    guessList.show(game.guesses);
    entry.show(game.length);
    hint.clear();
    part(root, "to-solve").setAttribute("href", fragmentFor(game));
  }

  /** @param {AbortSignal} signal */
  async function count(signal) {
    const page = await fetchMatches(game, { limit: 0 }, signal);
    results.show(game, page.count);
  }

  /** @param {string} verdict */
  function finish(verdict) {
    const again = button(() => start().then(entry.focus), { class: "primary" }, "Play again");
    ending.replaceChildren(html("h3", {}, verdict), tilesFor(secret, "secret"), again);
    turn.hidden = true;
    ending.hidden = false;
    ending.focus();
  }

  /** @param {import("./typing.js").Typed[]} typed */
  function guess(typed) {
    if (typed.some(isAnswered)) {
      throw new Problem("Here the page gives the answers. Type just one guess.");
    }
    const words = typed.map(({ word }) => word);
    const winner = words.indexOf(secret);
    const misses = winner < 0 ? words : words.slice(0, winner);
    const guesses = [
      ...game.guesses,
      ...misses.map((word) => ({ word, answer: answerTo(word, secret) })),
    ];
    checkFit(guesses, game.length);
    const repeat = guesses.find(({ word }, at) => guesses.findIndex((g) => g.word === word) < at);
    if (repeat) {
      throw new Problem(`You have already guessed ${repeat.word}.`);
    }
    show({ ...game, guesses });
    results.run(count);
    if (winner >= 0) {
      finish(`You got it in ${counted(guesses.length + 1, "guess", "guesses")}`);
    }
  }

  function start() {
    show({ ...NEW_GAME, length: Number(length.value) });
    entry.clear();
    turn.hidden = ending.hidden = true;
    return results.run(async (signal) => {
      secret = await drawSecret(game.length, signal);
      turn.hidden = false;
      await count(signal);
    });
  }

  for (let letters = SHORTEST_SECRET; letters <= MAX_LENGTH; letters++) {
    length.add(new Option(`${letters} letters`, String(letters), false, letters === game.length));
  }
  length.addEventListener("change", start);
  part(root, "restart").addEventListener("click", start);
  part(root, "give-up").addEventListener("click", () => finish("The secret was"));
  start();
}
