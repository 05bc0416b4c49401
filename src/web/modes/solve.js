/** Solve: the player reports guesses and answers, and the page shows what fits them. */

import { fixedLength, NEW_GAME, requestFor, withFlips, withGuesses } from "../model/game.js";
import { fragmentFor } from "../model/link.js";
import { edited, stateOf } from "../model/memory/document.js";
import { Problem } from "../model/problem.js";
import { addressOf } from "../model/service/api.js";
import { alphabetOf } from "../model/service/lists.js";
import { EXAMPLES } from "../model/solve/examples.js";
import { newSheet, summaryOf } from "../model/solve/kind.js";
import { isAnswered, readGuesses } from "../model/text/typing.js";
import { button, onPress, part } from "../views/dom.js";
import { createEntry } from "../views/fields/entry.js";
import { createGuessList } from "../views/fields/guess-list.js";
import { createGames } from "../views/games.js";
import { announce } from "../views/message.js";
import { createHint } from "../views/results/hint.js";
import { createResults } from "../views/results/results.js";
import { createShare } from "../views/share.js";
import { createBoard } from "../views/solve/board.js";
import { createDiagnosis } from "../views/solve/diagnosis.js";
import { createOptions } from "../views/solve/options.js";
import { createTasks } from "../views/task.js";
import { createUndo } from "../views/undo.js";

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

/** @type {import("./router.js").CreateMode<import("../model/solve/kind.js").Sheet>} */
export function createSolve(store) {
  const board = createBoard();
  const currentGame = () => stateOf(store.record);
  /** @param {Game} game */
  const change = (game) => store.change(edited(store.record, game));
  const undo = createUndo(
    board,
    () => store.record,
    (sheet) => store.change(sheet),
  );
  const games = createGames(board, store, summaryOf);
  const createTask = createTasks(part(board, "bar"));

  const guessList = createGuessList(part(board, "guesses"), { retype, flip, remove });
  const entry = createEntry(part(board, "entry"), currentGame, add);
  const hint = createHint(part(board, "hint"), {
    createTask,
    currentGame,
    after,
    use: entry.propose,
  });
  const options = createOptions(part(board, "options"), {
    get state() {
      return currentGame();
    },
    change,
  });
  const results = createResults(board, createTask, { onTrail: guessList.showCounts, onPage });
  const diagnosis = createDiagnosis(part(board, "diagnosis"), {
    createTask,
    change,
    mark: guessList.mark,
  });
  const notIt = part(board, "not-it");
  const share = createShare(part(board, "share"), {
    "Copy link": () => addressOf(fragmentFor(currentGame())),
    "Copy as curl": () => curlFor(currentGame()),
  });

  function show() {
    const game = currentGame();
    undo.show();
    const isExample = Object.values(EXAMPLES).map(fragmentFor).includes(fragmentFor(game));
    part(board, "examples").hidden = game.guesses.length > 0 && !isExample;
    notIt.hidden = true;
    [hint, diagnosis, share].forEach((view) => view.clear());
    [guessList, entry, options, results].forEach((view) => view.show(game));
  }

  /** @type {(game: Game, page: import("../model/service/api.js").Page) => void} */
  function onPage(game, { count, words }) {
    notIt.hidden = count !== 1n || !game.dictionary;
    notIt.onclick = () => change({ ...game, excluded: [...game.excluded, ...words] });
    if (count === 0n) {
      diagnosis.show(game);
    }
  }

  /** @param {import("../model/text/typing.js").Typed[]} typed */
  function add(typed) {
    if (!typed.every(isAnswered)) {
      throw new Problem("Was the answer even or odd? Choose one, or type it after the guess.");
    }
    change(after(currentGame(), ...typed));
    announce(typed.map(({ word, answer }) => `${word} is ${answer}.`).join(" "));
  }

  /** @type {(at: number, text: string) => void} */
  function retype(at, text) {
    const game = currentGame();
    const length = fixedLength(without(game, at));
    const [typed, ...others] = readGuesses(text, alphabetOf(game.dictionary), length);
    if (!typed || others.length > 0) {
      throw new Problem("Type one word.");
    }
    const guesses = game.guesses.map((guess, place) =>
      place === at ? { word: typed.word, answer: typed.answer ?? guess.answer } : guess,
    );
    change(withGuesses(game, guesses));
  }

  /** @param {number} at */
  function flip(at) {
    change(withFlips(currentGame(), [at]));
    const guess = currentGame().guesses[at];
    announce(`${guess?.word} is now ${guess?.answer}.`);
  }

  /** @param {number} at */
  function remove(at) {
    const { guesses } = currentGame();
    change(without(currentGame(), at));
    announce(`${guesses[at]?.word} is removed.`);
    if (at === guesses.length - 1) {
      entry.resume();
    }
  }

  /** @param {Game} game */
  function start(game) {
    entry.clear();
    store.open(newSheet(game));
  }

  onPress(board, "clear", () =>
    start({ ...NEW_GAME, dictionary: currentGame().dictionary || true }),
  );
  for (const [name, example] of Object.entries(EXAMPLES)) {
    part(board, "examples").append(button(() => start(example), {}, name));
  }

  return { board, show, showPlayed: games.show };
}
