/** Solve's records: a sheet is one game, with its Undo history. */

import { counted } from "../format.js";
import { NEW_GAME } from "../game.js";
import { fragmentFor, notesIn } from "../link.js";
import { documentOf, laterOf, newDocument, stateOf } from "../memory/document.js";
import { digestOf } from "../memory/json.js";
import { randomSeed } from "../seeds.js";
import { gameOf, isNotes } from "./notes.js";

/** @import { Notes } from "./notes.js" */
/** @typedef {import("../memory/document.js").Document<Notes> & {id: string}} Sheet */

/** @type {(notes: Notes) => Sheet} */
export const newSheet = (notes) => ({ id: randomSeed(), ...newDocument([notes]) });

/** @type {(sheet: Sheet) => string} */
const linkTo = (sheet) => fragmentFor(gameOf(stateOf(sheet)));

/** @param {Sheet} sheet */
export function summaryOf(sheet) {
  const { guesses } = gameOf(stateOf(sheet));
  const words = guesses.map(({ word }) => word);
  return { words, status: counted(words.length, "guess", "guesses"), isOver: false };
}

/** @type {import("../memory/store.js").Kind<Sheet>} */
export const SOLVE = {
  name: "solve",
  isRecord: documentOf(isNotes),
  merge: laterOf,
  linkTo,

  recordIn(fields, store, warn) {
    if ([...fields.keys()].every((name) => name === "solve")) {
      return store.last ?? newSheet(NEW_GAME);
    }
    const linked = newSheet(notesIn(fields, warn));
    // The address of a saved game leads to that game, and not to a twin.
    return store.played.find((sheet) => linkTo(sheet) === linkTo(linked)) ?? linked;
  },

  isVersion1: isNotes,
  fromVersion1: (steps, at) => [{ id: digestOf(steps[at]), ...newDocument(steps, at) }],
};
