/** Riddle: the page gives all the guesses and answers, and the player works out the one word. */

import { isSame } from "../model/memory/json.js";
import { msUntilTomorrow, today } from "../model/riddle/calendar.js";
import { idOf, riddleOfDay } from "../model/riddle/record.js";
import { isOfDay, solve } from "../model/riddle/requests.js";
import { titleOf } from "../model/riddle/wording.js";
import { part } from "../views/dom.js";
import { createBoard } from "../views/riddle/board.js";
import { createTasks } from "../views/task.js";
import { createAlmanac } from "./riddle/almanac.js";
import { createExtras } from "./riddle/extras.js";
import { createOutcome } from "./riddle/outcome.js";
import { createSheet } from "./riddle/sheet.js";

/** @import { Riddle } from "../model/riddle/record.js" */

const MINUTE_MS = 60_000;

/** @type {import("./router.js").CreateMode<Riddle>} */
export function createRiddle(store) {
  const board = createBoard();
  const createTask = createTasks(part(board, "bar"));
  const loading = createTask(part(board, "sheet"));
  const sheet = createSheet(board, store, createTask);
  const outcome = createOutcome(board, store, sheet.light);
  const almanac = createAlmanac(board, store);
  const extras = createExtras(board, store);

  /** @type {{id: string, solved: import("../model/riddle/requests.js").Solved} | undefined} */
  let loaded;
  let shownOn = "";

  function show() {
    const { id, clues } = store.record;
    loading.cancel();
    if (loaded?.id === id && isSame(loaded.solved.clues, clues)) {
      sheet.show(loaded.solved);
      outcome.show(loaded.solved);
    } else {
      loaded = undefined;
      sheet.clear();
      loading.run(load);
    }
  }

  /** @param {AbortSignal} signal */
  async function load(signal) {
    const riddle = store.record;
    const solved = await solve(riddle, signal);
    const { clues } = solved;
    const { sentAs } = riddle;
    const isFree = sentAs && isSame(store.find(idOf(sentAs))?.clues ?? clues, clues);
    if (isFree && store.movedAt(riddle) === 0 && (await isOfDay(sentAs, clues, signal))) {
      store.open({ ...riddleOfDay(sentAs), clues }, "replace");
      return;
    }
    loaded = { id: riddle.id, solved };
    if (riddle.clues) {
      show();
      showPlayed();
    } else {
      store.complete({ ...riddle, clues });
    }
  }

  function showPlayed() {
    shownOn = today();
    part(board, "title").textContent = titleOf(store.record, loaded?.solved.reasoning.difficulty);
    almanac.show();
    extras.show();
    outcome.showOutlook();
  }

  /** The riddle on show stays at midnight, but its title and address now name its day. */
  function followClock() {
    if (board.hidden) {
      return;
    }
    if (shownOn === today()) {
      outcome.showOutlook();
    } else {
      store.complete(store.record);
    }
  }

  // Each minute, for the countdown and because timers stand still while a computer sleeps.
  (function tick() {
    followClock();
    setTimeout(tick, msUntilTomorrow() % MINUTE_MS || MINUTE_MS);
  })();
  document.addEventListener("visibilitychange", followClock);

  return { board, show, showPlayed };
}
