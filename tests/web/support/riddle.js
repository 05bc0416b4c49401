/** Reads and works the page's Riddle mode. */

import { onBoard, pressKeys, settle, textsOf, visit } from "./browser.js";
import { ask } from "./oracle.js";

export const DAY = "2030-01-02";
export const SMALL_PHONE = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
};
const LENGTHS = { easy: 3, medium: 4, hard: 5 };

/** The day's riddle, as docs/page.md says that it is drawn. */
export const dailyRiddle = (url, day, difficulty, dictionary = "secrets") =>
  ask(url, "riddle", {
    dictionary,
    difficulty,
    length: LENGTHS[difficulty],
    seed: "daily",
    number: Date.parse(day) / 86_400_000,
  });

export async function openDaily(page, url, grade, day = DAY) {
  await page.clock.setFixedTime(`${day}T12:00:00`);
  await visit(page, `${url}/#riddle&grade=${grade}`);
  return dailyRiddle(url, day, grade);
}

export const cluesIn = ({ game }) => [
  ...game.even.map((word) => `${word}even`),
  ...game.odd.map((word) => `${word}odd`),
];
export const linkTo = ({ game }) => `even=${game.even}&odd=${game.odd}`.replace(/^even=&/, "");
export const cluesOf = (page) => textsOf(page, ".clues li:not(.other)");
export const textOf = (page, part) => onBoard(page, `[data-part=${part}]`).textContent();

export const key = (page, letter, at) =>
  page.getByRole("button", { name: new RegExp(`^${letter} in position ${at + 1}`) }).first();

/** Each letter with this fate once, after its position: "0C". */
export const lettersThatAre = (page, fate) =>
  onBoard(page, `.clues [data-fate=${fate}]`).evaluateAll((keys) => {
    const name = (each) => `${[...each.parentNode.children].indexOf(each)}${each.textContent}`;
    return [...new Set(keys.map(name))].sort();
  });

/** By keyboard, since a second click in one place is taken for a slip of the finger. */
export async function use(page, role, name) {
  await page.getByRole(role, { name }).first().focus();
  await pressKeys(page, "Enter");
}

export async function takeHelp(page, stages = 1) {
  for (let taken = 0; taken < stages; taken++) {
    await onBoard(page, "[data-part=help]").focus();
    await pressKeys(page, "Enter");
  }
}

export async function typeWord(page, word) {
  await onBoard(page, ".your-word input").first().fill(word);
  await settle(page);
}

/** Presses Help, once a frame, until the riddle is over. */
export async function helpToTheEnd(page) {
  await page.waitForFunction(() => {
    const board = globalThis.document.querySelector("[data-part=riddle]");
    const isOver = !board.querySelector("[data-part=ending]").hidden;
    if (!isOver && !board.querySelector(".note[aria-busy]")) {
      board.querySelector("[data-part=help]").click();
    }
    return isOver;
  });
  await settle(page);
}
