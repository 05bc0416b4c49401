/** The reader of typed and pasted guesses, which needs no browser. */

import assert from "node:assert/strict";
import { it } from "node:test";
import { A_TO_Z } from "../../../src/web/model/text/alphabet.js";
import { readGuesses } from "../../../src/web/model/text/typing.js";

const read = (text, length = 3) =>
  readGuesses(text, A_TO_Z, length ?? undefined)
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
    JSON.stringify({ even: ["DAY"], odd: ["SAY"] }, null, 2),
    "even day\nodd say",
    "even day, odd say",
    "even day\nsay odd",
    "Even\nday\n\nOdd\nsay",
    "day\neven\nsay\nodd",
    "day-even\nsay–odd",
    "even-day\nodd-say",
    "day/0 say/1",
    "day(even) say(odd)",
    "Guess,Answer\nday,even\nsay,odd",
    "#\tWord\tEven or odd?\n1\tday\teven\n2\tsay\todd",
    "| Guess | Parity |\n|---|---|\n| day | even |\n| say | odd |",
    "1 day 0\n2 say 1",
    "1.day even\n2.say odd",
    "1: even day\n2: odd say",
  ]) {
    assert.equal(read(text), "DAY:even SAY:odd", text);
    assert.equal(read(text, null), "DAY:even SAY:odd", text);
  }
});

it("reads words without answers, and the words EVEN and ODD", () => {
  assert.equal(read("day, may"), "DAY:? MAY:?");
  assert.equal(read(" \n"), "");
  assert.equal(read("d a y"), "DAY:?");
  assert.equal(read("d a y", 1), "D:? A:? Y:?");
  assert.equal(read("odd"), "ODD:?");
  assert.equal(read("odd even, odd odd"), "ODD:even ODD:odd");
  assert.equal(read("odd: even, day: odd"), "ODD:even DAY:odd");
  assert.equal(read("odd dog"), "DOG:odd");
  assert.equal(read("even odd"), "ODD:even");
  assert.equal(read("odd even", 4), "EVEN:odd");
  assert.equal(read("even: day odd may"), "DAY:even ODD:even MAY:even");
  assert.equal(read("guess even\ncrane odd", 5), "GUESS:even CRANE:odd");
});

it("tells a word of digits from a row's number and from an answer", () => {
  assert.deepEqual(readGuesses("1. 1234 odd\n5678 0", "0123456789", 4), [
    { word: "1234", answer: "odd" },
    { word: "5678", answer: "even" },
  ]);
});

it("spells accents plainly where the alphabet lacks them", () => {
  assert.equal(read("café cafe\u0301", 4), "CAFE:? CAFE:?");
  assert.equal(read("straße", 7), "STRASSE:?");
});

it("names what it cannot read, and its line", () => {
  assert.throws(() => read("кот"), /“к”/);
  assert.throws(() => read("don't"), /“'”/);
  assert.throws(() => read("day even may"), /MAY has no answer/);
  assert.throws(() => read("extraordinary"), /13 letters/);
  assert.throws(() => read("day 3, may 4"), /MAY cannot have 4 letters in place/);
  assert.throws(() => read("day even\n\nmay\nsay odd"), /Line 3: MAY has no answer/);
  assert.throws(() => read("odd dog\ncat"), /Line 2: CAT has no answer/);
  assert.throws(() => read("cat\nodd dog"), /Line 1: CAT has no answer/);
  assert.throws(() => read("day even\nwolf odd"), /Line 2: WOLF has 4 letters, not 3/);
  assert.throws(() => read("day even\nmay evne"), /Line 2: MAY has no answer/);
  assert.throws(() => read("odd dog cat even"), /before its guess/);
});
