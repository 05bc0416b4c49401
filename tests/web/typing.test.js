/** The readers of typed text and of links, which need no browser. */

import assert from "node:assert/strict";
import { it } from "node:test";
import { fragmentFor, gameIn } from "../../src/web/address.js";
import { readGuesses } from "../../src/web/typing.js";

const read = (text, length = 3) =>
  readGuesses(text, length)
    .map(({ word, answer }) => `${word}:${answer ?? "?"}`)
    .join(" ");

it("reads a list however it is written", () => {
  for (const text of [
    "day even say odd",
    "  Day: EVEN,\r\nSay: Odd.\n",
    "1. day (even) 2) say (odd)",
    "- “DAY” → even\n- “SAY” -> odd",
    "| day | 2 |\n| say | 1 |",
    "\ufeffｄａｙ\u00a0even\tsa\u200by=odd",
    "even: day; odd: say",
    '{"even":["DAY"],"odd":["SAY"]}',
  ]) {
    assert.equal(read(text), "DAY:even SAY:odd", text);
  }
});

it("reads words without answers, and the words EVEN and ODD", () => {
  assert.equal(read("day, may"), "DAY:? MAY:?");
  assert.equal(read("d a y"), "DAY:?");
  assert.equal(read("d a y", 1), "D:? A:? Y:?");
  assert.equal(read("odd"), "ODD:?");
  assert.equal(read("odd even, odd odd"), "ODD:even ODD:odd");
  assert.equal(read("odd: even, day: odd"), "ODD:even DAY:odd");
});

it("names what it cannot read", () => {
  assert.throws(() => read("café"), /“é”/);
  assert.throws(() => read("straße"), /“ß”/);
  assert.throws(() => read("don't"), /“'”/);
  assert.throws(() => read("day even may"), /MAY has no answer/);
  assert.throws(() => read("extraordinary"), /13 letters/);
});

it("gets the same game back from its link", () => {
  for (const word of ["A", "ODD", "EVEN", "ABBREVIATION"]) {
    const guesses = ["even", "odd", "odd"].map((answer) => ({ word, answer }));
    const game = { guesses, length: word.length, pattern: " [^&#]+%", dictionary: false };
    assert.deepEqual(gameIn(fragmentFor(game)), game);
  }
});

it("refuses a damaged link", () => {
  assert.throws(() => gameIn("#guesses=DAY:even,SA"), /SA has no answer/);
  assert.throws(() => gameIn("#guesses=DAY"), /needs its answer/);
  assert.throws(() => gameIn("#guesses=DAY:even&length=4"), /DAY has 3 letters/);
  assert.throws(() => gameIn("#length=13"), /from 1 to 12/);
  assert.throws(() => gameIn("#dictionary=fa"), /true or false/);
  assert.throws(() => gameIn("#guess=DAY:even"), /“guess” is unknown/);
});
