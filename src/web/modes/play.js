/** Play: the service draws a secret word and answers the player's guesses. */

import { counted } from "../model/format.js";
import { fragmentFor } from "../model/link.js";
import { isSame } from "../model/memory/json.js";
import { summaryOf } from "../model/play/kind.js";
import { completed, isComplete, withGuesses } from "../model/play/referee.js";
import { gameOf, lengthsOf, newRound, standingOf, withMove } from "../model/play/round.js";
import { Problem } from "../model/problem.js";
import { find, onPress, part } from "../views/dom.js";
import { createEntry } from "../views/fields/entry.js";
import { createGuessList } from "../views/fields/guess-list.js";
import { createGames } from "../views/games.js";
import { showLists } from "../views/list-menu.js";
import { announce } from "../views/message.js";
import { createBoard } from "../views/play/board.js";
import { createHint } from "../views/results/hint.js";
import { createResults } from "../views/results/results.js";
import { createTasks } from "../views/task.js";
import { tilesFor } from "../views/tiles.js";

/** @import { Round } from "../model/play/round.js" */

/** @param {Round} round */
function verdictOn(round) {
  const { words, hints, isWon } = standingOf(round);
  const help = hints > 0 ? `, with ${counted(hints, "hint")}` : "";
  return isWon
    ? `You got it in ${counted(words.length, "guess", "guesses")}${help}`
    : "The secret was";
}

/** @type {import("./router.js").CreateMode<Round>} */
export function createPlay(store) {
  const board = createBoard();
  const currentGame = () => gameOf(store.record);
  const createTask = createTasks(part(board, "bar"));

  const length = find(part(board, "length"), "select", HTMLSelectElement);
  const list = find(part(board, "list"), "select", HTMLSelectElement);
  const question = find(board, "[data-part=question]", HTMLDialogElement);
  const ending = part(board, "ending");
  const completing = createTask(part(board, "turn"));
  const games = createGames(board, store, summaryOf);
  const guessList = createGuessList(part(board, "guesses"));
  const results = createResults(board, createTask, { onTrail: guessList.showCounts });
  const entry = createEntry(part(board, "entry"), currentGame, guess);
  const hint = createHint(part(board, "hint"), {
    createTask,
    currentGame,
    use: entry.propose,
    onHint: countHint,
  });
  /** @type {unknown} */
  let shown;

  function show() {
    const round = store.record;
    const game = gameOf(round);
    // A hint is a move too, but must not wipe itself away.
    if (!isSame([round.id, game], shown)) {
      shown = [round.id, game];
      [guessList, entry, results].forEach((view) => view.show(game));
      hint.clear();
      showSettings(round);
      part(board, "to-solve").setAttribute("href", fragmentFor(game));
    }
    showEnding(round);
    completing.cancel();
    if (!isComplete(round)) {
      completing.run(async (signal) => store.complete(await completed(round, signal)));
    }
  }

  /** @param {Round} round */
  function showSettings(round) {
    length.replaceChildren(...lengthsOf(round.dictionary).map((each) => new Option(String(each))));
    length.value = String(round.length);
    showLists(list, round.dictionary);
  }

  /** @param {Round} round */
  function showEnding(round) {
    const { isOver } = standingOf(round);
    part(board, "turn").hidden = isOver;
    part(board, "give-up").hidden = isOver || round.secret === "";
    ending.hidden = !isOver;
    part(ending, "verdict").textContent = verdictOn(round);
    part(ending, "secret").replaceChildren(isOver ? tilesFor(round.secret, "right") : "");
  }

  /** @param {import("../model/text/typing.js").Typed[]} guesses */
  async function guess(guesses) {
    if (guesses.some(({ answer }) => answer)) {
      throw new Problem("Here the page gives the answers. Type just the guess.");
    }
    const made = standingOf(store.record).words.length;
    const texts = guesses.map(({ typed }) => typed);
    const round = await withGuesses(store.record, texts);
    store.change(round);
    const { guesses: all, isOver } = standingOf(round);
    if (isOver) {
      ending.focus();
    } else {
      announce(
        all
          .slice(made)
          .map(({ word, answer }) => `${word} is ${answer}.`)
          .join(" "),
      );
    }
  }

  /** Asking again before the next guess gives the same hint. */
  function countHint() {
    if (store.record.moves.at(-1)?.type !== "hint") {
      store.change(withMove(store.record, { type: "hint" }));
    }
  }

  function start() {
    const round = newRound({ dictionary: list.value, length: Number(length.value) || undefined });
    // Back has nothing to return to in a round that was never played.
    store.open(round, store.record.moves.length > 0 ? "push" : "replace");
  }

  function restart() {
    entry.clear();
    start();
  }

  // The typed word stays, since it may be the reason for another length or list.
  length.addEventListener("change", start);
  list.addEventListener("change", start);
  onPress(board, "restart", restart);
  onPress(board, "again", () => {
    restart();
    entry.resume();
  });
  // Nothing can make the player forget the secret, so this one asks first.
  onPress(board, "give-up", () => question.showModal());
  onPress(question, "play-on", () => question.close());
  onPress(question, "reveal", () => {
    store.change(withMove(store.record, { type: "give-up" }));
    ending.focus();
  });

  return { board, show, showPlayed: games.show };
}
