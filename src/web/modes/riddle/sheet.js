/** Working on the open riddle: pencil marks, the player's word, and giving up. */

import { counted } from "../../model/format.js";
import { edited, stateOf } from "../../model/memory/document.js";
import { Problem } from "../../model/problem.js";
import { alphabetIn, rowsOf } from "../../model/riddle/clues.js";
import { blankMarks, openIn, TOOLS } from "../../model/riddle/marks.js";
import { withEnding } from "../../model/riddle/record.js";
import { contradictedBy } from "../../model/riddle/requests.js";
import { directionOf, lengthOf, lettersOf } from "../../model/text/alphabet.js";
import { find, onPress, part } from "../../views/dom.js";
import { createCells } from "../../views/fields/cells.js";
import { createClues } from "../../views/riddle/clues.js";
import { fitClues } from "../../views/riddle/fit.js";
import { createUndo } from "../../views/undo.js";
import { createCoach } from "./coach.js";

/** @import { Frame } from "../../model/reasoning.js" */
/** @import { Marks, Tool } from "../../model/riddle/marks.js" */
/** @import { Solved } from "../../model/riddle/requests.js" */

/** An empty tile lists its open letters once there are this few. */
const MOST_PENCILLED = 3;
const TAKES_LETTERS = "input:not([type=radio]), select";

/**
 * @param {HTMLElement} board
 * @param {import("../../model/riddle/days.js").Riddles} store
 * @param {import("../../views/task.js").CreateTask} createTask
 */
export function createSheet(board, store, createTask) {
  const [paper, list, score] = [part(board, "paper"), part(board, "clues"), part(board, "score")];
  const dialog = find(part(board, "sheet"), "dialog", HTMLDialogElement);
  const fit = fitClues(paper, list);
  const checking = createTask(score);
  const coach = createCoach(board, store, createTask, light);
  const undo = createUndo(
    board,
    () => store.record,
    (riddle) => store.change(riddle),
  );
  const word = createCells(part(board, "word"), "Letter", (letters) => {
    if (letters.some((letter) => letter.startsWith("["))) {
      throw new Problem("Put one letter in each tile.");
    }
    mark({ ...stateOf(store.record), letters });
  });

  /** @type {{solved: Solved, grid: ReturnType<typeof createClues>} | undefined} */
  let laid;

  /** @param {Marks} marks */
  function mark(marks) {
    if (laid && !store.record.ending) {
      store.change(edited(store.record, marks));
    }
  }

  function chosenTool() {
    const { value } = find(board, "[name=tool]:checked", HTMLInputElement);
    return TOOLS[/** @type {keyof typeof TOOLS} */ (value)];
  }

  /** @param {Solved} solved */
  function lay(solved) {
    /** @type {(tool: Tool, at: number, letters: string) => void} */
    const use = (tool, at, letters) =>
      mark(tool(stateOf(store.record), alphabetIn(solved.clues), at, letters));
    const grid = createClues(list, solved.clues, {
      press: (at, letter) => use(chosenTool(), at, letter),
      strike: (at, letters) => use(TOOLS.strike, at, letters),
    });
    part(board, "sheet").classList.toggle("lesson", Boolean(store.record.lesson));
    paper.dir = directionOf(solved.solution);
    find(board, "[value=try]", HTMLInputElement).checked = true;
    fit();
    return { solved, grid };
  }

  /**
   * Lights up some reasoning, or none. That of a finished riddle starts from a clean sheet.
   * @param {Frame} [frame]
   */
  function light(frame) {
    const marks = stateOf(store.record);
    const isReplay = Boolean(frame && store.record.ending);
    paper.classList.toggle("replay", isReplay);
    laid?.grid.show(isReplay ? blankMarks(marks.letters.length) : marks, frame);
  }

  /** @type {(marks: Marks, alphabet: string) => void} */
  function showWord(marks, alphabet) {
    word.show(marks.letters, alphabet);
    const open = openIn(marks, alphabet);
    word.inputs.forEach((input, at) => {
      const left = open[at] ?? "";
      input.placeholder = lengthOf(left) <= MOST_PENCILLED ? left : "";
    });
  }

  /** @type {(shown: NonNullable<typeof laid>, letters: string[]) => void} */
  function showScore({ solved, grid }, letters) {
    const { help, lesson, ending } = store.record;
    const { length } = rowsOf(solved.clues);
    const hints = help.length > 0 && !lesson && !ending ? ` · ${counted(help.length, "hint")}` : "";
    checking.run(async (signal) => {
      const contradicted = await contradictedBy(solved.clues, letters, signal);
      signal.throwIfAborted();
      grid.tick(contradicted, letters.every(Boolean));
      const text = contradicted
        ? `${length - contradicted.length} of ${length} fit${hints}`
        : `${counted(length, "clue")}${hints}`;
      // A screen reader repeats a status whenever it is written.
      if (score.textContent !== text) {
        score.textContent = text;
      }
    });
  }

  // Typing needs no click first: the letter follows the focus to the word's first gap.
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
    const isLetter = /^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !altKey;
    if (isLetter && !board.hidden && target instanceof Element && !target.matches(TAKES_LETTERS)) {
      (word.inputs.find(({ value }) => !value) ?? word.inputs[0])?.focus();
    }
  });
  onPress(board, "give-up", () => dialog.showModal());
  onPress(dialog, "go-on", () => dialog.close());
  onPress(dialog, "reveal", () => store.change(withEnding(store.record, "given-up")));

  return {
    light,

    /** @param {Solved} solved */
    show(solved) {
      const riddle = store.record;
      const marks = stateOf(riddle);
      if (!riddle.ending && marks.letters.join("") === solved.solution) {
        store.change(withEnding(riddle, "solved"));
        return;
      }
      if (laid?.solved !== solved) {
        laid = lay(solved);
      }
      undo.show();
      part(board, "word").hidden = part(board, "working").hidden = Boolean(riddle.ending);
      showWord(marks, alphabetIn(solved.clues));
      showScore(laid, riddle.ending ? lettersOf(solved.solution) : marks.letters);
      coach.show(solved);
    },

    clear() {
      laid = undefined;
      checking.cancel();
      coach.clear();
      undo.show();
    },
  };
}
