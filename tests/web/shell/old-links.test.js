/** Links written by hand, which release 1.0 or 1.1 opened, and so every later one must. */

import assert from "node:assert/strict";
import { before, it, mock } from "node:test";
import { fieldsIn, fragmentFor, notesIn } from "../../../src/web/model/link.js";
import { loadLists } from "../../../src/web/model/service/lists.js";
import { gameOf } from "../../../src/web/model/solve/notes.js";

/** The guesses of a link, as the page would write them. */
function opened(field) {
  const notes = notesIn(fieldsIn(`#guesses=${field}`), assert.fail);
  return fieldsIn(fragmentFor(gameOf(notes))).get("guesses");
}

before(async () => {
  const dictionaries = [
    { name: "english", alphabet: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", default: true },
    { name: "digits", alphabet: "0123456789" },
  ];
  mock.method(globalThis, "fetch", async () => Response.json({ dictionaries }));
  await loadLists(new AbortController().signal);
});

it("a link's guesses may be written in any way that a release has read", () => {
  for (const field of [
    "day:EVEN,say:Odd",
    "DAY:0,SAY:1",
    "DAY:2,SAY:odd",
    "DAY+even+SAY+odd",
    "DAY:%20even,%20SAY:%20odd",
    "DAY=even;SAY=odd",
    "DAY-even|SAY-odd",
    "DAY,even,SAY,odd",
    "DAY(even),SAY(odd)",
    "DAY%0Aeven%0ASAY%0Aodd",
    "ＤＡＹ：even,SAY%E2%80%8B:odd",
    "even:DAY,odd:SAY",
    "even+DAY,odd+SAY",
    "1.+DAY+even+2.+SAY+odd",
    "{%22even%22:[%22DAY%22],%22odd%22:[%22SAY%22]}",
  ]) {
    assert.equal(opened(field), "DAY:even,SAY:odd", field);
  }
});

it("a link's guesses may look like answers, numbers or loose letters", () => {
  for (const [field, guesses] of [
    ["ODD:even,WAS:odd", "ODD:even,WAS:odd"],
    ["ODD:2,WAS:odd", "ODD:even,WAS:odd"],
    ["even:odd", "EVEN:odd"],
    ["even:odd&length=3", "ODD:even"],
    ["even:A+B", "A:even,B:even"],
    ["12:1,45:even&dictionary=digits", "12:odd,45:even"],
  ]) {
    assert.equal(opened(field), guesses, field);
  }
});

it("a link with a guess in doubt is refused whole", () => {
  for (const [field, complaint] of [
    ["DAY:even,SAY:o", /“SAY” needs its answer/],
    ["DAY,SAY", /“DAY” needs its answer/],
    ["DAY:4", /cannot have 4 letters/],
    ["even:DAY,WOLF&length=3", /WOLF has 4 letters/],
    ["even+DAY%0ASAY+1", /may not be a guess/],
    ["123:even,456&dictionary=digits", /“456” needs its answer/],
  ]) {
    assert.throws(() => opened(field), complaint, field);
  }
});
