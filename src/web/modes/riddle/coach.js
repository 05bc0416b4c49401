/** The Help button and the note beside it. Each press goes one stage further. */

import { edited, stateOf } from "../../model/memory/document.js";
import { helpFor, stageAt } from "../../model/riddle/help.js";
import { LESSONS, RULE } from "../../model/riddle/lessons.js";
import { linkToLesson } from "../../model/riddle/link.js";
import { statusOf, withHelp } from "../../model/riddle/record.js";
import { onPress, part } from "../../views/dom.js";
import { announce } from "../../views/message.js";

/** @import { Help } from "../../model/riddle/help.js" */
/** @import { Solved } from "../../model/riddle/requests.js" */
/** @import { Grade } from "../../model/service/api.js" */

/** @type {Partial<Record<Help["kind"], Grade>>} the lesson that teaches a rule */
const TAUGHT_IN = { count: "medium", suppose: "hard" };

/** @type {Partial<Record<Help["kind"], string>>} */
const LAST_LABELS = { mend: "Restore it", give: "Give it" };

/** @type {(help: Help, at: number) => string} what the button does after this frame */
function labelAfter(help, at) {
  if (stageAt(help, at + 1) === "apply") {
    return LAST_LABELS[help.kind] ?? "Apply";
  }
  return at === 0 ? "Explain" : "Go on";
}

/**
 * @param {HTMLElement} board
 * @param {import("../../model/riddle/days.js").Riddles} store
 * @param {import("../../views/task.js").CreateTask} createTask
 * @param {(frame?: import("../../model/reasoning.js").Frame) => void} light
 */
export function createCoach(board, store, createTask, light) {
  const [control, advice] = [part(board, "help"), part(board, "advice")];
  const asking = createTask(part(board, "note"));
  /** @type {Solved | undefined} */
  let solved;
  /** @type {{help: Help, at: number} | undefined} */
  let shown;

  /** @type {(grade: Grade) => boolean} by solving a riddle that needs it, as all need comparing */
  const isLearnt = (grade) =>
    store.played.some(
      (riddle) =>
        statusOf(riddle) === "solved" &&
        ["easy", riddle.lesson, riddle.slot?.grade].includes(grade),
    );

  /** A newcomer may arrive by a friend's link to a hard riddle, and needs the first lesson first. */
  function lessonDue() {
    const needed = isLearnt("easy") ? solved?.reasoning.difficulty : "easy";
    const grade = shown ? TAUGHT_IN[shown.help.kind] : needed;
    return grade && !store.record.lesson && !isLearnt(grade) ? grade : undefined;
  }

  /** @param {Grade | undefined} due */
  function idleText(due) {
    const { lesson, help } = store.record;
    if (lesson) {
      return help.length === 0 ? LESSONS[lesson].text : LESSONS[lesson].reminder;
    }
    return due ? LESSONS[due].invitation : RULE;
  }

  function draw() {
    const { lesson } = store.record;
    const frame = shown?.help.frames[shown.at];
    const due = lessonDue();
    const text = frame?.text ?? idleText(due);
    if (advice.textContent !== text) {
      advice.textContent = text;
    }
    advice.classList.toggle("helping", Boolean(frame || lesson));
    advice.classList.toggle("supposed", Boolean(frame?.isSupposed));
    const idleLabel = lesson ? "Show me" : "Help";
    control.textContent = shown ? labelAfter(shown.help, shown.at) : idleLabel;
    part(board, "earlier").hidden = (shown?.at ?? 0) < 2;
    part(board, "hide").hidden = !shown;
    part(board, "give-up").hidden = Boolean(lesson || shown);
    part(board, "skip").hidden = !lesson;
    part(board, "lesson").hidden = !due;
    part(board, "lesson").setAttribute("href", linkToLesson(due ?? "easy"));
    light(frame);
  }

  /** @param {AbortSignal} signal */
  async function advance(signal) {
    if (!solved) {
      return;
    }
    const help = await helpFor(solved, stateOf(store.record), shown?.help, signal);
    const at = help === shown?.help ? shown.at + 1 : 0;
    const stage = stageAt(help, at);
    const riddle = withHelp(store.record, `${help.name}/${stage}`);
    shown = stage === "apply" ? undefined : { help, at };
    draw();
    store.change(shown ? riddle : edited(riddle, help.apply(stateOf(riddle))));
    if (shown) {
      // As much of the text as leaves the clues in view.
      [advice, part(board, "paper")].forEach((each) => each.scrollIntoView({ block: "nearest" }));
    } else {
      announce("Applied to the clues.");
    }
  }

  control.addEventListener("click", () => asking.run(advance));
  control.addEventListener("keydown", (event) => {
    // A key that is held down would take one stage after another.
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
    }
  });
  onPress(board, "hide", () => {
    shown = undefined;
    control.focus();
    draw();
  });
  onPress(board, "earlier", () => {
    shown &&= { ...shown, at: shown.at - 1 };
    draw();
  });

  return {
    /** @param {Solved} riddle */
    show(riddle) {
      solved = riddle;
      // Help that is on its way was asked for other marks.
      asking.cancel();
      if (store.record.ending || !shown?.help.isDue(stateOf(store.record))) {
        shown = undefined;
      }
      draw();
    },
    clear() {
      asking.cancel();
      solved = shown = undefined;
    },
  };
}
