/** Play: the page holds a secret word and answers the player's guesses. */

import { counted } from "../model/format.js";
import { fragmentFor } from "../model/link.js";
import { Store } from "../model/memory/store.js";
import { afterMiss, gameOf, isOver, isRound, lengthsOf, newRound } from "../model/play/round.js";
import { Problem } from "../model/problem.js";
import { fetchSecret } from "../model/service/api.js";
import { isAnswered } from "../model/text/typing.js";
import { find, onPress, part } from "../views/dom.js";
import { createEntry } from "../views/fields/entry.js";
import { createGuessList } from "../views/fields/guess-list.js";
import { showLists } from "../views/list-menu.js";
import { announce } from "../views/message.js";
import { createBoard } from "../views/play/board.js";
import { createHint } from "../views/results/hint.js";
import { createResults } from "../views/results/results.js";
import { createTasks } from "../views/task.js";
import { tilesFor } from "../views/tiles.js";

/** @import { Round } from "../model/play/round.js" */

/**
 * @returns {import("./router.js").Mode<Round>}
 */
export function createPlay() {
  const board = createBoard();
  const store = new Store("play", newRound({}), isRound);
  const currentGame = () => gameOf(store.state);
  const createTask = createTasks(part(board, "bar"));

  const length = find(part(board, "length"), "select", HTMLSelectElement);
  const list = find(part(board, "list"), "select", HTMLSelectElement);
  const question = find(board, "dialog", HTMLDialogElement);
  const ending = part(board, "ending");
  const drawing = createTask(part(board, "turn"));
  const guessList = createGuessList(part(board, "guesses"));
  const results = createResults(board, createTask, { onTrail: guessList.showCounts });
  const entry = createEntry(part(board, "entry"), currentGame, guess);
  const hint = createHint(part(board, "hint"), {
    createTask,
    currentGame,
    after: afterMiss,
    use: entry.propose,
  });

  /** @param {Round} round */
  function show(round) {
    const game = gameOf(round);
    [guessList, entry, results].forEach((view) => view.show(game));
    hint.clear();
    question.close();
    showSettings(round);
    showEnding(round);
    part(board, "way-back").hidden = round.words.length > 0 || !store.previous?.words.length;
    part(board, "to-solve").setAttribute("href", fragmentFor(game));

    drawing.cancel();
    if (round.secret === "") {
      const { dictionary, seed } = round;
      drawing.run(async (signal) => {
        const { word } = await fetchSecret({ dictionary, length: round.length, seed }, signal);
        store.amend({ ...round, secret: word });
      });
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
    part(board, "turn").hidden = isOver(round);
    part(board, "give-up").hidden = isOver(round) || round.secret === "";
    ending.hidden = !isOver(round);
    const won = `You got it in ${counted(round.words.length, "guess", "guesses")}`;
    part(ending, "verdict").textContent = round.hasGivenUp ? "The secret was" : won;
    part(ending, "secret").replaceChildren(isOver(round) ? tilesFor(round.secret, "right") : "");
  }

  /** @param {import("../model/text/typing.js").Typed[]} typed */
  function guess(typed) {
    const round = store.state;
    if (round.secret === "") {
      throw new Problem("The secret has not been picked yet.");
    }
    if (typed.some(isAnswered)) {
      throw new Problem("Here the page gives the answers. Type just the guess.");
    }
    const words = [...round.words];
    for (const { word } of typed) {
      if (words.includes(word)) {
        throw new Problem(`You have already guessed ${word}.`);
      }
      if (!words.includes(round.secret)) {
        words.push(word);
      }
    }
    const added = gameOf({ ...round, words }).guesses.slice(round.words.length);
    store.change({ ...round, words });
    if (isOver(store.state)) {
      ending.focus();
    } else {
      announce(added.map(({ word, answer }) => `${word} is ${answer}.`).join(" "));
    }
  }

  function start() {
    entry.clear();
    store.change(newRound({ dictionary: list.value, length: Number(length.value) || undefined }));
  }

  length.addEventListener("change", start);
  list.addEventListener("change", start);
  onPress(board, "restart", start);
  onPress(board, "again", () => {
    start();
    entry.resume();
  });
  // Undo cannot make the player forget the secret, so this one asks first.
  onPress(board, "give-up", () => question.showModal());
  onPress(question, "play-on", () => question.close());
  onPress(question, "reveal", () => {
    store.change({ ...store.state, hasGivenUp: true });
    ending.focus();
  });

  return { board, store, show, fragmentFor: () => "#play", stateIn: () => store.state };
}
