/** Solve: the player reports guesses and answers, and the page shows what fits them. */

import {
  fixedLength,
  isGame,
  NEW_GAME,
  requestFor,
  withFlips,
  withGuesses,
} from "../model/game.js";
import { fragmentFor, gameIn } from "../model/link.js";
import { Store } from "../model/memory/store.js";
import { Problem } from "../model/problem.js";
import { addressOf } from "../model/service/api.js";
import { alphabetOf } from "../model/service/lists.js";
import { EXAMPLES } from "../model/solve/examples.js";
import { isAnswered, readGuesses } from "../model/text/typing.js";
import { button, onPress, part } from "../views/dom.js";
import { createEntry } from "../views/fields/entry.js";
import { createGuessList } from "../views/fields/guess-list.js";
import { announce } from "../views/message.js";
import { createHint } from "../views/results/hint.js";
import { createResults } from "../views/results/results.js";
import { createShare } from "../views/share.js";
import { createBoard } from "../views/solve/board.js";
import { createDiagnosis } from "../views/solve/diagnosis.js";
import { createOptions } from "../views/solve/options.js";
import { createTasks } from "../views/task.js";

/** @import { Game, Guess } from "../model/game.js" */

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @type {(game: Game) => string} */
const curlFor = (game) =>
  `curl ${shellQuoted(addressOf("matches"))} -d ${shellQuoted(JSON.stringify(requestFor(game)))}`;

/** @type {(game: Game, ...added: Guess[]) => Game} */
const after = (game, ...added) => withGuesses(game, [...game.guesses, ...added]);

/** @type {(game: Game, at: number) => Game} */
function without(game, at) {
  const others = game.guesses.filter((_, place) => place !== at);
  return withGuesses(game, others);
}

/**
 * @returns {import("./router.js").Mode<Game>}
 */
export function createSolve() {
  const board = createBoard();
  const store = new Store("solve", NEW_GAME, isGame);
  const currentGame = () => store.state;
  const createTask = createTasks(part(board, "bar"));

  const guessList = createGuessList(part(board, "guesses"), { retype, flip, remove });
  const entry = createEntry(part(board, "entry"), currentGame, add);
  const hint = createHint(part(board, "hint"), {
    createTask,
    currentGame,
    after,
    use: entry.propose,
  });
  const options = createOptions(part(board, "options"), store);
  const results = createResults(board, createTask, { onTrail: guessList.showCounts, onPage });
  const diagnosis = createDiagnosis(part(board, "diagnosis"), {
    createTask,
    change: (game) => store.change(game),
    mark: guessList.mark,
  });
  const notIt = part(board, "not-it");
  const share = createShare(part(board, "share"), {
    "Copy link": () => addressOf(fragmentFor(store.state)),
    "Copy as curl": () => curlFor(store.state),
  });

  /** @param {Game} game */
  function show(game) {
    const isExample = Object.values(EXAMPLES).map(fragmentFor).includes(fragmentFor(game));
    part(board, "examples").hidden = game.guesses.length > 0 && !isExample;
    notIt.hidden = true;
    [hint, diagnosis, share].forEach((view) => view.clear());
    [guessList, entry, options, results].forEach((view) => view.show(game));
  }

  /** @type {(game: Game, page: import("../model/service/api.js").Page) => void} */
  function onPage(game, { count, words }) {
    notIt.hidden = count !== 1n || !game.dictionary;
    notIt.onclick = () => store.change({ ...game, excluded: [...game.excluded, ...words] });
    if (count === 0n) {
      diagnosis.show(game);
    }
  }

  /** @param {import("../model/text/typing.js").Typed[]} typed */
  function add(typed) {
    if (!typed.every(isAnswered)) {
      throw new Problem("Was the answer even or odd? Choose one, or type it after the guess.");
    }
    store.change(after(store.state, ...typed));
    announce(typed.map(({ word, answer }) => `${word} is ${answer}.`).join(" "));
  }

  /** @type {(at: number, text: string) => void} */
  function retype(at, text) {
    const game = store.state;
    const length = fixedLength(without(game, at));
    const [typed, ...others] = readGuesses(text, alphabetOf(game.dictionary), length);
    if (!typed || others.length > 0) {
      throw new Problem("Type one word.");
    }
    const guesses = game.guesses.map((guess, place) =>
      place === at ? { word: typed.word, answer: typed.answer ?? guess.answer } : guess,
    );
    store.change(withGuesses(game, guesses));
  }

  /** @param {number} at */
  function flip(at) {
    store.change(withFlips(store.state, [at]));
    const guess = store.state.guesses[at];
    announce(`${guess?.word} is now ${guess?.answer}.`);
  }

  /** @param {number} at */
  function remove(at) {
    const { guesses } = store.state;
    store.change(without(store.state, at));
    announce(`${guesses[at]?.word} is removed.`);
    if (at === guesses.length - 1) {
      entry.resume();
    }
  }

  /** @param {Game} game */
  function start(game) {
    entry.clear();
    store.change(game);
  }

  onPress(board, "clear", () => start({ ...NEW_GAME, dictionary: store.state.dictionary || true }));
  for (const [name, example] of Object.entries(EXAMPLES)) {
    part(board, "examples").append(button(() => start(example), {}, name));
  }

  return {
    board,
    store,
    show,
    fragmentFor,
    // A link that names no game opens the one that was saved.
    stateIn: (fields, warn) =>
      [...fields.keys()].every((name) => name === "solve") ? store.state : gameIn(fields, warn),
  };
}
