/** Riddles outside the calendar: lessons, one set for a friend, one more to solve, and old ones. */

import { isSame } from "../../model/memory/json.js";
import { complaintFrom, Problem } from "../../model/problem.js";
import { LONGEST, rowsOf, SHORTEST } from "../../model/riddle/clues.js";
import { chosenList } from "../../model/riddle/days.js";
import { LESSONS } from "../../model/riddle/lessons.js";
import { fragmentFor, linkTo, linkToLesson } from "../../model/riddle/link.js";
import {
  GRADES,
  idOf,
  isGrade,
  lengthOfRiddle,
  riddleOfClues,
  statusOf,
} from "../../model/riddle/record.js";
import { newRiddle } from "../../model/riddle/requests.js";
import { GRADE_NAMES, STATUS_NAMES, titleOf } from "../../model/riddle/wording.js";
import { addressOf } from "../../model/service/api.js";
import { alphabetOf } from "../../model/service/lists.js";
import { lettersOf } from "../../model/text/alphabet.js";
import { spell } from "../../model/text/word.js";
import { button, find, html, onPress, part } from "../../views/dom.js";
import { createMessage } from "../../views/message.js";
import { createShare } from "../../views/share.js";
import { createTasks } from "../../views/task.js";

/** @import { Riddles } from "../../model/riddle/days.js" */
/** @import { Riddle } from "../../model/riddle/record.js" */

/** @type {(text: string, list: string) => string} */
function secretIn(text, list) {
  const secret = spell(text.trim(), alphabetOf(list));
  const { length } = lettersOf(secret);
  if (length < SHORTEST || length > LONGEST) {
    throw new Problem(`A riddle’s word has ${SHORTEST} to ${LONGEST} letters.`);
  }
  return secret;
}

/** @type {(root: HTMLElement, store: Riddles) => void} */
function createSetter(root, store) {
  const form = find(root, "form", HTMLFormElement);
  const word = find(form, "input", HTMLInputElement);
  const menu = find(form, "select", HTMLSelectElement);
  const [made, send] = [part(root, "made"), part(root, "send")];
  const complain = createMessage(root, word);
  const setting = createTasks(root)(form);
  let link = "";
  const share = createShare(send, { "Copy its link": () => addressOf(link) }, "");
  menu.append(...GRADES.map((grade) => new Option(GRADE_NAMES[grade], grade)));

  function clear() {
    setting.cancel();
    share.clear();
    complain("");
    made.textContent = "";
    send.hidden = true;
  }

  /** @type {(secret: string, signal: AbortSignal) => Promise<void>} */
  async function set(secret, signal) {
    const grade = isGrade(menu.value) ? menu.value : "easy";
    const { game, difficulty } = await newRiddle(chosenList(store), grade, secret, signal);
    link = fragmentFor(undefined, game);
    const easier = difficulty === grade ? "" : ` No ${grade} one was found for this word.`;
    made.textContent = `Your riddle is ${difficulty}, with ${rowsOf(game).length} clues.${easier}`;
    part(send, "try-it").setAttribute("href", link);
    send.hidden = false;
  }

  form.addEventListener("input", clear);
  // The friend may be handed this very screen.
  onPress(send, "try-it", () => (word.value = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clear();
    complain(
      complaintFrom(() => {
        const secret = secretIn(word.value, chosenList(store));
        setting.run((signal) => set(secret, signal));
      }),
    );
  });
}

/** @param {Riddle} riddle */
function entryFor(riddle) {
  const { clues, seed, slot } = riddle;
  const first = clues && rowsOf(clues)[0]?.word;
  const which = first && !seed ? `${first}…` : `${lengthOfRiddle(riddle)} letters`;
  const parts = [titleOf(riddle), which, STATUS_NAMES[statusOf(riddle)]];
  const href = slot ? fragmentFor(undefined, clues) : linkTo(riddle);
  return { href, text: parts.filter(Boolean).join(" · ") };
}

/**
 * @param {HTMLElement} board
 * @param {Riddles} store
 */
export function createExtras(board, store) {
  const more = part(board, "more");
  const drawing = createTasks(more)(more);
  /** @type {unknown} */
  let listed;

  createSetter(part(board, "setter"), store);
  part(board, "lessons").append(
    ...GRADES.map((grade) => html("a", { href: linkToLesson(grade) }, LESSONS[grade].title)),
  );
  part(more, "another").append(
    ...GRADES.map((grade) =>
      button(
        () =>
          drawing.run(async (signal) => {
            const { game } = await newRiddle(chosenList(store), grade, undefined, signal);
            store.open(riddleOfClues(game));
            scrollTo(0, 0);
            part(board, "sheet").focus({ preventScroll: true });
          }),
        { "aria-label": `Another ${grade} riddle` },
        GRADE_NAMES[grade],
      ),
    ),
  );

  return {
    show() {
      const entries = store.played
        .filter(({ id, slot, lesson }) => !lesson && (!slot || id !== idOf(slot)))
        .map(entryFor);
      if (!isSame(entries, listed)) {
        listed = entries;
        part(more, "extras").replaceChildren(
          ...entries.map(({ href, text }) => html("li", {}, html("a", { href }, text))),
        );
      }
    },
  };
}
