/** Shows the mode and the game that the address names, and keeps the address up to date. */

import { fragmentFor, gameIn } from "./address.js";
import { find } from "./dom.js";
import { NEW_GAME } from "./game.js";
import { createPlay } from "./play.js";
import { createSolve } from "./solve.js";
import { complaintFrom } from "./typing.js";

/** @type {(id: string) => HTMLElement} */
const byId = (id) => find(document, `#${id}`, HTMLElement);

const addressProblem = byId("address-problem");
let isPlayStarted = false;

const solve = createSolve(byId("solve"), (game, isFresh) => {
  const fragment = fragmentFor(game);
  // Back undoes Clear or an example, but does not replay every keystroke.
  history[isFresh ? "pushState" : "replaceState"](null, "", fragment);
  byId("to-solve").setAttribute("href", fragment);
  addressProblem.textContent = "";
});

function followAddress() {
  const mode = location.hash === "#play" ? "play" : "solve";
  for (const name of ["solve", "play"]) {
    byId(name).hidden = name !== mode;
    byId(`to-${name}`).setAttribute("aria-current", name === mode ? "page" : "false");
  }
  addressProblem.textContent = "";
  if (mode === "solve") {
    let game = NEW_GAME;
    const complaint = complaintFrom(() => (game = gameIn(location.hash)));
    addressProblem.textContent = complaint && `This link does not hold a game. ${complaint}`;
    byId("to-solve").setAttribute("href", fragmentFor(game));
    solve.show(game);
  } else if (!isPlayStarted) {
    isPlayStarted = true;
    createPlay(byId("play"));
  }
}

addEventListener("hashchange", followAddress);
followAddress();
