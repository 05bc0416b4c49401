/** Starts the page. Every mode needs the word lists' alphabets, so those come first. */

import { part } from "./dom.js";
import { ignoreDoubleClicks, keepFocus } from "./guards.js";
import { loadLists } from "./lists.js";
import { createPlay } from "./play.js";
import { createRiddle } from "./riddle.js";
import { startRouter } from "./router.js";
import { createSolve } from "./solve.js";
import { createTasks } from "./task.js";

ignoreDoubleClicks();
keepFocus();

const start = part(document, "start");
createTasks(start)(start).run(async (signal) => {
  await loadLists(signal);
  startRouter({
    solve: createSolve(part(document, "solve")),
    play: createPlay(part(document, "play")),
    riddle: createRiddle(part(document, "riddle")),
  });
});
