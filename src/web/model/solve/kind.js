/** Solve's records: a sheet is one game, with its Undo history. */

import { counted } from "../format.js";
import { isGame, NEW_GAME } from "../game.js";
import { fragmentFor, gameIn } from "../link.js";
import { documentOf, laterOf, newDocument, stateOf } from "../memory/document.js";
import { digestOf } from "../memory/json.js";
import { randomSeed } from "../seeds.js";

/** @import { Game } from "../game.js" */
/** @typedef {import("../memory/document.js").Document<Game> & {id: string}} Sheet */

/** @type {(game: Game) => Sheet} */
export const newSheet = (game) => ({ id: randomSeed(), ...newDocument([game]) });

/** @type {(sheet: Sheet) => string} */
const linkTo = (sheet) => fragmentFor(stateOf(sheet));

/** @param {Sheet} sheet */
export function summaryOf(sheet) {
  const { guesses } = stateOf(sheet);
  const words = guesses.map(({ word }) => word);
  return { words, status: counted(words.length, "guess", "guesses"), isOver: false };
}

/** @type {import("../memory/store.js").Kind<Sheet>} */
export const SOLVE = {
  name: "solve",
  isRecord: documentOf(isGame),
  merge: laterOf,
  linkTo,

  recordIn(fields, store, warn) {
    if ([...fields.keys()].every((name) => name === "solve")) {
      return store.last ?? newSheet(NEW_GAME);
    }
    const linked = newSheet(gameIn(fields, warn));
    // The address of a saved game leads to that game, and not to a twin.
    return store.played.find((sheet) => linkTo(sheet) === linkTo(linked)) ?? linked;
  },

  isVersion1: isGame,
  fromVersion1: (steps, at) => [{ id: digestOf(steps[at]), ...newDocument(steps, at) }],
};
