/** Riddle: the page gives all the guesses and answers, and the player works out the one word. */

import { counted } from "../model/format.js";
import { guessesIn } from "../model/game.js";
import { numberIn } from "../model/link.js";
import { documentOf, edited, laterOf, newDocument, stateOf } from "../model/memory/document.js";
import { digestOf } from "../model/memory/json.js";
import { Problem } from "../model/problem.js";
import {
  attemptAt,
  isNotebook,
  LENGTHS,
  newNotebook,
  toggleLetter,
  toggleRuledOut,
  turnTo,
  withGivenLetter,
  withLetters,
} from "../model/riddle/attempt.js";
import { randomSeed, today } from "../model/seeds.js";
import { addressOf, fetchRiddle } from "../model/service/api.js";
import { alphabetOf, EVERYDAY } from "../model/service/lists.js";
import { button, find, icon, onPress, part } from "../views/dom.js";
import { createCells } from "../views/fields/cells.js";
import { createBoard } from "../views/riddle/board.js";
import { createClues } from "../views/riddle/clues.js";
import { createShare } from "../views/share.js";
import { createTasks } from "../views/task.js";
import { tilesFor } from "../views/tiles.js";
import { createUndo } from "../views/undo.js";

/** @import { Attempt, Notebook } from "../model/riddle/attempt.js" */
/** @typedef {import("../model/memory/document.js").Document<Notebook> & {id: string}} Book */

/** @type {(attempt: Attempt) => string} */
const linkTo = ({ seed, letters }) => `#riddle=${seed}&length=${letters.length}`;

/**
 * A link without a seed leads on from the last visit, or to today's riddle on a new day.
 * @param {Notebook} notebook
 * @param {URLSearchParams} fields
 */
function followLink(notebook, fields) {
  const [shortest] = LENGTHS;
  const seed = fields.get("riddle");
  if (!seed) {
    return notebook.day === today() ? notebook : turnTo(notebook, today(), shortest);
  }
  if (!/^[\w-]{1,64}$/.test(seed)) {
    throw new Problem("It does not name a riddle.");
  }
  const length = numberIn(
    fields.get("length") ?? shortest,
    "length",
    shortest,
    Math.max(...LENGTHS),
  );
  return turnTo(notebook, seed, length);
}

/** @param {string} seed */
function titleOf(seed) {
  if (seed === today()) {
    return "Today’s riddle";
  }
  return /^\d{4}-\d\d-\d\d$/.test(seed) ? `Riddle of ${seed}` : "Extra riddle";
}

/** @type {(attempt: Attempt) => string} */
const verdictOn = ({ given }) =>
  given.length === 0
    ? "Solved with no help"
    : `Solved with ${counted(given.length, "letter")} given`;

/**
 * Tells how it went, and nothing of the word.
 * @param {Attempt} attempt
 */
function boastOf(attempt) {
  const marks = attempt.letters.map((_, at) => (attempt.given.includes(at) ? "🟡" : "🟩")).join("");
  return `oddword riddle ${attempt.seed}\n${marks} ${verdictOn(attempt)}\n${addressOf(linkTo(attempt))}`;
}

/** @type {import("../model/memory/store.js").Kind<Book>} */
export const RIDDLE = {
  name: "riddle",
  isRecord: documentOf(isNotebook),
  merge: laterOf,
  // Today's address has no date, so that a bookmark leads to each day's riddle.
  linkTo: (book) =>
    stateOf(book).attempt.seed === today() ? "#riddle" : linkTo(stateOf(book).attempt),
  recordIn(fields, { last = { id: randomSeed(), ...newDocument([newNotebook()]) } }) {
    return edited(last, followLink(stateOf(last), fields));
  },
  isVersion1: isNotebook,
  fromVersion1: (steps, at) => [{ id: digestOf(steps[at]), ...newDocument(steps, at) }],
};

/** @type {import("./router.js").CreateMode<Book>} */
export function createRiddle(store) {
  const board = createBoard();
  const notebookOf = () => stateOf(store.record);
  /** @param {Notebook} notebook */
  const change = (notebook) => store.change(edited(store.record, notebook));
  const undo = createUndo(
    board,
    () => store.record,
    (book) => store.change(book),
  );
  const sheet = part(board, "sheet");
  const ending = part(board, "ending");
  const loading = createTasks(part(board, "bar"))(sheet);
  const rulingOut = find(board, "[value=rule-out]", HTMLInputElement);
  const share = createShare(
    part(ending, "share"),
    { Share: () => boastOf(notebookOf().attempt) },
    "",
  );
  const answer = createCells(part(board, "answer"), "Letter", (letters) => {
    if (letters.some((letter) => letter.startsWith("["))) {
      throw new Problem("Put one letter in each tile.");
    }
    work((attempt) => withLetters(attempt, letters));
  });
  const tabs = LENGTHS.map((length) => {
    const open = () => turn(notebookOf().attempt.seed, length);
    return { length, tab: button(open, {}, String(length), icon("check")) };
  });
  part(board, "lengths").append(...tabs.map(({ tab }) => tab));

  /** @type {{link: string, solution: string, clues: ReturnType<typeof createClues>} | undefined} */
  let riddle;

  function show() {
    const notebook = notebookOf();
    undo.show();
    const { seed, letters } = notebook.attempt;
    part(board, "title").textContent = titleOf(seed);
    part(board, "today").hidden = seed === today();
    for (const { length, tab } of tabs) {
      const { isSolved } = attemptAt(notebook, seed, length);
      tab.ariaLabel = `${length} letters${isSolved ? ", solved" : ""}`;
      tab.classList.toggle("solved", isSolved);
      tab.setAttribute("aria-current", String(length === letters.length));
    }
    loading.cancel();
    if (riddle?.link === linkTo(notebook.attempt)) {
      showAttempt(notebook.attempt, riddle.clues);
    } else {
      riddle = undefined;
      loading.run((signal) => load(notebook.attempt, signal));
    }
  }

  /**
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   */
  async function load(attempt, signal) {
    const request = { seed: attempt.seed, length: attempt.letters.length };
    const { game, solution } = await fetchRiddle(request, signal);
    const clues = createClues(part(board, "clues"), guessesIn(game), {
      press: (at, letter) =>
        work((now) => (rulingOut.checked ? toggleRuledOut : toggleLetter)(now, at, letter)),
      ruleOut: (at, letter) => work((now) => toggleRuledOut(now, at, letter)),
    });
    riddle = { link: linkTo(attempt), solution, clues };
    find(board, "[value=try]", HTMLInputElement).checked = true;
    showAttempt(attempt, clues);
  }

  /**
   * @param {Attempt} attempt
   * @param {ReturnType<typeof createClues>} clues
   */
  function showAttempt(attempt, clues) {
    const { letters, given, isSolved } = attempt;
    const all = counted(part(board, "clues").childElementCount, "clue");
    part(board, "score").textContent = `${clues.show(attempt)} of ${all} satisfied`;
    sheet.style.setProperty("--cells", String(letters.length));
    answer.show(letters, alphabetOf(EVERYDAY));
    answer.inputs.forEach((input, at) => input.classList.toggle("given", given.includes(at)));
    part(board, "dock").hidden = isSolved;
    ending.hidden = !isSolved;
    part(ending, "verdict").textContent = verdictOn(attempt);
    part(ending, "secret").replaceChildren(isSolved ? tilesFor(letters.join(""), "right") : "");
    share.clear();
  }

  /** @param {(attempt: Attempt, solution: string) => Attempt} step */
  function work(step) {
    if (!riddle || notebookOf().attempt.isSolved) {
      return;
    }
    const attempt = step(notebookOf().attempt, riddle.solution);
    const isSolved = attempt.letters.join("") === riddle.solution;
    change({ ...notebookOf(), attempt: { ...attempt, isSolved } });
    if (isSolved) {
      ending.focus();
    }
  }

  /** @type {(seed: string, length?: number) => void} */
  function turn(seed, length = notebookOf().attempt.letters.length) {
    change(turnTo(notebookOf(), seed, length));
    // The buttons that lead here lie below the clues, and no clue may start out of sight.
    scrollTo(0, 0);
  }

  onPress(board, "give", () => work(withGivenLetter));
  onPress(board, "today", () => turn(today()));
  onPress(board, "another", () => turn(randomSeed()));
  onPress(board, "next", () => {
    const { seed } = notebookOf().attempt;
    const unsolved = LENGTHS.find((length) => !attemptAt(notebookOf(), seed, length).isSolved);
    turn(unsolved ? seed : randomSeed(), unsolved);
  });

  return { board, show };
}
