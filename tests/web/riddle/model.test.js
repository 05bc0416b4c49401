/** Riddle's calendar, marks and records, without a browser. */

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { edited, moved, stateOf } from "../../../src/web/model/memory/document.js";
import * as calendar from "../../../src/web/model/riddle/calendar.js";
import { RIDDLE } from "../../../src/web/model/riddle/kind.js";
import { blankMarks, TOOLS } from "../../../src/web/model/riddle/marks.js";
import { riddleOfSeed, withEnding, withHelp } from "../../../src/web/model/riddle/record.js";

const HOUR_MS = 3_600_000;

describe("The calendar", () => {
  for (const [zone, instant, day, hours] of [
    ["Pacific/Kiritimati", "2030-01-01T10:00:00Z", "2030-01-02", 24],
    ["Pacific/Pago_Pago", "2030-01-02T10:00:00Z", "2030-01-01", 1],
    ["Europe/Berlin", "2030-03-30T23:00:00Z", "2030-03-31", 23],
    ["Europe/Berlin", "2030-10-26T22:00:00Z", "2030-10-27", 25],
    // Here the clocks skip midnight itself.
    ["America/Santiago", "2024-09-07T16:00:00Z", "2024-09-07", 12],
  ]) {
    it(`has ${hours} h of ${day} left in ${zone}`, () => {
      process.env.TZ = zone;
      const now = new Date(instant);
      const left = calendar.msUntilTomorrow(now);
      const dayAfter = (ms) => calendar.today(new Date(now.getTime() + ms));
      assert.deepEqual(
        [left / HOUR_MS, dayAfter(0), dayAfter(left - 1), calendar.numberOf(dayAfter(left))],
        [hours, day, day, calendar.numberOf(day) + 1],
      );
    });
  }

  it("takes only real dates for days", () => {
    const texts = ["2028-02-29", "2026-02-29", "2026-13-45", "2026-1-2", "1969-12-31", "today"];
    assert.deepEqual(texts.filter(calendar.isDay), ["2028-02-29"]);
  });

  it("keeps a run going until a whole day is missed", () => {
    const solved = new Set(["2029-12-28", "2029-12-30", "2029-12-31", "2030-01-01"]);
    const runs = ["2030-01-01", "2030-01-02", "2030-01-03"].map((d) => calendar.runOf(solved, d));
    assert.deepEqual(runs, [3, 3, 0]);
  });
});

describe("Pencil marks", () => {
  const after = (...moves) =>
    moves.reduce((marks, [tool, letters]) => TOOLS[tool](marks, "ABCD", 0, letters), blankMarks(1));

  for (const [name, moves, letter, struck] of [
    ["a second try takes the letter out", "try A, try A", "", ""],
    ["a letter that is struck out leaves the word", "try A, strike A", "", "A"],
    ["striking out another leaves it there", "try A, strike B", "A", "B"],
    ["the last letter goes into the word", "strike CD, strike A", "B", "ACD"],
    ["trying a struck letter only brings it back", "strike A, try A", "", ""],
    ["being sure strikes out the rest", "strike B, sure B", "B", "ACD"],
    ["being sure again brings them back", "sure B, sure B", "B", ""],
  ]) {
    it(name, () => {
      const marks = after(...moves.split(", ").map((move) => move.split(" ")));
      assert.deepEqual(marks, { letters: [letter], struck: [struck] });
    });
  }
});

describe("Two copies of a riddle", () => {
  const blank = riddleOfSeed("a", 3);
  const one = withHelp(edited(blank, { letters: ["C", "", ""], struck: ["", "O", ""] }), "x/look");
  const other = withHelp(
    edited(blank, { letters: ["", "", "T"], struck: ["", "U", ""] }),
    "y/look",
  );

  it("merge to the marks and the help of both, in either order and for good", () => {
    const [both, reversed] = [RIDDLE.merge(one, other), RIDDLE.merge(other, one)];
    const { letters, struck } = stateOf(both);
    assert.deepEqual(
      [letters, [...struck[1]].sort()],
      [
        ["C", "", "T"],
        ["O", "U"],
      ],
    );
    assert.deepEqual(both.help, ["x/look", "y/look"]);
    assert.deepEqual(reversed, both);
    [blank, one, other, both].forEach((copy) => assert.deepEqual(RIDDLE.merge(both, copy), both));
  });

  it("do not bring back what was undone", () => {
    assert.deepEqual(stateOf(RIDDLE.merge(one, moved(one, -1))), blankMarks(3));
  });

  it("keep the ending that came first", () => {
    const copies = [withEnding(one, "solved", 2), withEnding(other, "given-up", 1)];
    for (const [first, second] of [copies, [...copies].reverse(), [one, copies[1]]]) {
      const { ending, steps } = RIDDLE.merge(first, second);
      assert.deepEqual([ending.how, steps], ["given-up", [stateOf(other)]]);
    }
  });

  it("stay apart if their clues differ", () => {
    const withClue = (word) => ({ ...blank, clues: { even: [], odd: [word] } });
    assert.equal(RIDDLE.merge(withClue("CAT"), withClue("COT")), undefined);
  });
});

describe("Storage version 1", () => {
  const attempt = (seed, word, facts) => ({
    seed,
    letters: [...word].map((letter) => letter.trim()),
    ruledOut: ["", "X", ""],
    given: [],
    isSolved: false,
    ...facts,
  });
  const notebook = (open, ...others) => ({ day: "2026-12-01", attempt: open, others });

  it("gives every riddle of every step, with the help that was undone", () => {
    const steps = [
      notebook(attempt("dropped", "CAT", { isSolved: true })),
      notebook(attempt("open", "D  "), attempt("other", " O ")),
      notebook(attempt("open", "DO ", { given: [1] }), attempt("other", " O ")),
    ];
    const riddles = RIDDLE.fromVersion1(steps, 1);
    assert.ok(steps.every(RIDDLE.isVersion1) && riddles.every(RIDDLE.isRecord));
    assert.deepEqual(
      riddles.map((r) => [
        RIDDLE.linkTo(r),
        stateOf(r).letters.join(""),
        r.help.length,
        !!r.ending,
      ]),
      [
        ["#riddle=dropped&length=3", "CAT", 0, true],
        ["#riddle=other&length=3", "O", 0, false],
        ["#riddle=open&length=3", "D", 1, false],
      ],
    );
    assert.deepEqual(stateOf(moved(riddles[2], 1)), {
      letters: ["D", "O", ""],
      struck: ["", "X", ""],
    });
  });

  it("lets no old history entry rewind later work", () => {
    const [old] = RIDDLE.fromVersion1([notebook(attempt("a", "D  "))], 0);
    const later = edited(old, blankMarks(3));
    assert.deepEqual(stateOf(RIDDLE.merge(old, later)), blankMarks(3));
  });
});
