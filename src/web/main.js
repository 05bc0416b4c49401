/** Starts the page. Every mode needs the word lists' alphabets, so those come first. */

import { PLAY } from "./model/play/kind.js";
import { RIDDLE } from "./model/riddle/kind.js";
import { loadLists } from "./model/service/lists.js";
import { SOLVE } from "./model/solve/kind.js";
import { createPlay } from "./modes/play.js";
import { createRiddle } from "./modes/riddle.js";
import { startRouter } from "./modes/router.js";
import { createSolve } from "./modes/solve.js";
import { part } from "./views/dom.js";
import { ignoreDoubleClicks, keepFocus } from "./views/guards.js";
import { createTasks } from "./views/task.js";

ignoreDoubleClicks();
keepFocus();

const start = part(document, "start");
createTasks(start)(start).run(async (signal) => {
  await loadLists(signal);
  startRouter([
    [SOLVE, createSolve],
    [PLAY, createPlay],
    [RIDDLE, createRiddle],
  ]);
});
