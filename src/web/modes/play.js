/** Play: the service draws a secret word and answers the player's guesses. */

import { counted } from "../model/format.js";
import { answerTo } from "../model/game.js";
import { fragmentFor } from "../model/link.js";
import { summaryOf } from "../model/play/kind.js";
import { gameOf, lengthsOf, newRound, standingOf, withMove } from "../model/play/round.js";
import { Problem } from "../model/problem.js";
import { fetchSecret } from "../model/service/api.js";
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

/** @type {(round: Round, word: string) => Omit<import("../model/play/round.js").Move, "at">} */
const judge = ({ secret }, word) => ({
  type: "guess",
  word,
  answer: answerTo(word, secret),
  won: word === secret,
});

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
  const drawing = createTask(part(board, "turn"));
  const games = createGames(board, store, summaryOf);
  const guessList = createGuessList(part(board, "guesses"));
  const results = createResults(board, createTask, { onTrail: guessList.showCounts });
  const entry = createEntry(part(board, "entry"), currentGame, guess);
  const hint = createHint(part(board, "hint"), {
    createTask,
    currentGame,
    use: entry.propose,
  });

  function show() {
    const round = store.record;
    const game = gameOf(round);
    [guessList, entry, results].forEach((view) => view.show(game));
    hint.clear();
    showSettings(round);
    showEnding(round);
    part(board, "to-solve").setAttribute("href", fragmentFor(game));

    drawing.cancel();
    if (round.secret === "") {
      const { dictionary, id: seed } = round;
      drawing.run(async (signal) => {
        const { word } = await fetchSecret({ dictionary, length: round.length, seed }, signal);
        store.complete({ ...round, secret: word });
      });
    } else if (round.moves.some(({ word, answer }) => word && !answer)) {
      const moves = round.moves.map((move) =>
        move.word ? { ...move, ...judge(round, move.word) } : move,
      );
      store.complete({ ...round, moves });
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

  /** @param {{word: string, answer?: string}[]} typed */
  function guess(typed) {
    let round = store.record;
    if (round.secret === "") {
      throw new Problem("The secret has not been picked yet.");
    }
    if (typed.some(({ answer }) => answer)) {
      throw new Problem("Here the page gives the answers. Type just the guess.");
    }
    const made = standingOf(round).words.length;
    for (const { word } of typed) {
      if (standingOf(round).words.includes(word)) {
        throw new Problem(`You have already guessed ${word}.`);
      }
      round = withMove(round, judge(round, word));
    }
    store.change(round);
    const { guesses, isOver } = standingOf(store.record);
    if (isOver) {
      ending.focus();
    } else {
      announce(
        guesses
          .slice(made)
          .map(({ word, answer }) => `${word} is ${answer}.`)
          .join(" "),
      );
    }
  }

  function start() {
    const round = newRound({ dictionary: list.value, length: Number(length.value) || undefined });
    entry.clear();
    // Back has nothing to return to in a round that was never played.
    store.open(round, store.record.moves.length > 0 ? "push" : "replace");
  }

  length.addEventListener("change", start);
  list.addEventListener("change", start);
  onPress(board, "restart", start);
  onPress(board, "again", () => {
    start();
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
