/** Solve: the player reports guesses and answers, and the page shows what fits them. */

import { MAX_GUESSES, NEW_GAME, requestFor } from "../model/game.js";
import { fragmentFor } from "../model/link.js";
import { edited, stateOf } from "../model/memory/document.js";
import { addressOf } from "../model/service/api.js";
import { EXAMPLES } from "../model/solve/examples.js";
import { newSheet, summaryOf } from "../model/solve/kind.js";
import {
  faultIn,
  gameOf,
  withAdded,
  withFlip,
  withoutGuess,
  withRetyped,
} from "../model/solve/notes.js";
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
import { createWhy } from "../views/solve/why.js";
import { createTasks } from "../views/task.js";
import { createUndo } from "../views/undo.js";

/** @import { Game } from "../model/game.js" */
/** @import { Notes } from "../model/solve/notes.js" */

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @type {(game: Game) => string} */
const curlFor = (game) =>
  `curl ${shellQuoted(addressOf("matches"))} -d ${shellQuoted(JSON.stringify(requestFor(game)))}`;

/** @type {import("./router.js").CreateMode<import("../model/solve/kind.js").Sheet>} */
export function createSolve(store) {
  const board = createBoard();
  const currentNotes = () => stateOf(store.record);
  const currentGame = () => gameOf(currentNotes());
  /** @param {Partial<Notes>} changes */
  const change = (changes) => store.change(edited(store.record, { ...currentNotes(), ...changes }));
  const undo = createUndo(
    board,
    () => store.record,
    (sheet) => store.change(sheet),
  );
  const games = createGames(board, store, summaryOf);
  const createTask = createTasks(part(board, "bar"));

  const guessList = createGuessList(part(board, "guesses"), {
    typedAt: (at) => currentNotes().guesses[at]?.word ?? "",
    retype: (at, text) => change(withRetyped(currentNotes(), at, text)),
    flip,
    remove,
  });
  const entry = createEntry(part(board, "entry"), currentGame, add);
  const hint = createHint(part(board, "hint"), { createTask, currentGame, use: entry.propose });
  const options = createOptions(part(board, "options"), currentNotes, change);
  const results = createResults(board, createTask, { onTrail: guessList.showCounts, onPage });
  const diagnosis = createDiagnosis(part(board, "diagnosis"), {
    createTask,
    flip,
    change,
    mark: guessList.mark,
  });
  const why = createWhy(part(board, "why"), createTask);
  const notIt = part(board, "not-it");
  const share = createShare(part(board, "share"), {
    "Copy link": () => addressOf(fragmentFor(currentGame())),
    "Copy as curl": () => curlFor(currentGame()),
  });

  function show() {
    const game = currentGame();
    const fault = faultIn(currentNotes());
    const isExample = Object.values(EXAMPLES).map(fragmentFor).includes(fragmentFor(game));
    part(board, "examples").hidden = game.guesses.length > 0 && !isExample;
    part(board, "hint").hidden = part(board, "share").hidden = fault !== "";
    part(board, "to-win").hidden = game.mistakes > 0;
    notIt.hidden = true;
    [hint, diagnosis, why, share].forEach((view) => view.clear());
    undo.show();
    guessList.show(game);
    entry.show(game);
    options.show(game, fault);
    if (fault) {
      results.withhold("Nothing can be counted until the game fits its word list.");
    } else {
      results.show(game);
    }
  }

  /** @type {(game: Game, page: import("../model/service/api.js").Page) => void} */
  function onPage(game, { count, words }) {
    notIt.hidden = count !== 1n || currentNotes().excluded.length >= MAX_GUESSES;
    notIt.onclick = () => change({ excluded: [...currentNotes().excluded, ...words] });
    if (count < 2n) {
      why.show(game, words);
    }
    if (count === 0n) {
      diagnosis.show(game);
    }
  }

  /** @param {import("../model/text/typing.js").Typed[]} guesses */
  function add(guesses) {
    change(withAdded(currentNotes(), guesses));
    announce(guesses.map(({ word, answer }) => `${word} is ${answer}.`).join(" "));
  }

  /** @param {number} at */
  function flip(at) {
    change(withFlip(currentNotes(), at));
    const guess = currentGame().guesses[at];
    announce(`${guess?.word} is now ${guess?.answer}.`);
  }

  /** @param {number} at */
  function remove(at) {
    const { guesses } = currentGame();
    change(withoutGuess(currentNotes(), at));
    announce(`${guesses[at]?.word} is removed.`);
    if (at === guesses.length - 1) {
      entry.resume();
    }
  }

  /** @param {Notes} notes */
  function start(notes) {
    // Back has nothing to return to in a sheet that was never touched.
    const isBlank = currentNotes().guesses.length === 0 && store.movedAt(store.record) === 0;
    store.open(newSheet(notes), isBlank ? "replace" : "push");
  }

  onPress(board, "clear", () => {
    entry.clear();
    start({ ...NEW_GAME, dictionary: currentNotes().dictionary || true });
  });
  for (const [name, example] of Object.entries(EXAMPLES)) {
    part(board, "examples").append(button(() => start(example), {}, name));
  }

  return { board, show, showPlayed: games.show };
}
