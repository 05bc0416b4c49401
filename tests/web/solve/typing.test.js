/** The reader of typed and pasted guesses, which needs no browser. */

import assert from "node:assert/strict";
import { before, it, mock } from "node:test";
import { NEW_GAME } from "../../../src/web/model/game.js";
import { loadLists } from "../../../src/web/model/service/lists.js";
import { isList, readLines } from "../../../src/web/model/text/typing.js";

const linesOf = (text, length, dictionary = false) =>
  readLines(text, { ...NEW_GAME, dictionary, ...(length && { length, isLengthSet: true }) });

/** A line with a fault is !N, and the guesses of one that needs a tick are in brackets. */
const read = (...input) =>
  linesOf(...input)
    .flatMap(({ number, guesses, fault, doubt }) => {
      const words = guesses.map(({ word, answer }) => `${word}:${answer ?? "?"}`);
      return fault ? `!${number}` : doubt ? `(${words.join(" ")})` : words;
    })
    .join(" ");

const faultOf = (...input) => linesOf(...input).find(({ fault }) => fault)?.fault;

before(async () => {
  const dictionaries = [
    { name: "digits", alphabet: "0123456789" },
    { name: "ru", alphabet: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ" },
  ];
  globalThis.document = { baseURI: "http://localhost/" };
  mock.method(globalThis, "fetch", async () => Response.json({ dictionaries }));
  await loadLists(new AbortController().signal);
});

it("reads a list however it is written", () => {
  for (const text of [
    "crane even moist odd",
    "  Crane: EVEN,\r\nMoist: Odd.\n",
    "crane even\rmoist odd",
    "crane is even, moist was odd!",
    "crane  is\u00a0even\u2029moist odd\x85",
    "crane-even\nmoist–odd",
    "crane(even) moist(odd)",
    "crane => even; moist -> odd",
    "\ufeffｃｒａｎｅ\u00a0even\tmo\u200bist=odd",
    "even crane\nodd moist",
    "even crane, odd moist",
    "even crane\nmoist odd",
    "crane 2, moist 1",
    "①　ｃｒａｎｅ：ｅｖｅｎ\n②　ｍｏｉｓｔ：ｏｄｄ",
    "crane/0\nmoist/3",
    // Numbered lists
    "1. crane (even) 2) moist (odd)",
    "1.crane even\n2.moist odd",
    "(1) crane even\n(2) moist odd",
    "#1 crane even\n#2 moist odd",
    "1: even crane\n2: odd moist",
    "1 crane 0\n2 moist 1",
    "Guess 1: crane even\nGuess 2: moist odd",
    "Round 1: crane even\nRound 2: moist odd",
    "Guess #1: crane 0\nGuess #2: moist 1",
    "Guess 1 - crane - even\nGuess 2 - moist - odd",
    "Turn 9) crane even\nTurn 10) moist odd",
    // Spreadsheets
    "crane\teven\t\t\n\t\t\nmoist\todd\t\t\n",
    ",crane,even,\n,,,\n,moist,odd,",
    '"crane";"even"\r\n"moist";"odd"\r\n',
    "1,crane,even\n2,moist,odd",
    "Guess 1\tcrane\teven\nGuess 2\tmoist\todd",
    "c\tr\ta\tn\te\teven\nm\to\ti\ts\tt\todd",
    "crane\neven\nmoist\nodd",
    "crane\n2\nmoist\n1",
    "Even\tOdd\ncrane\tmoist",
    "Even:\tOdd:\ncrane\t\n\tmoist",
    "odd,even\r\n,crane\r\nmoist,\r\n",
    "Even words:  Odd words:\ncrane        moist",
    // Markdown
    "| Even | Odd |\n|---|---|\n| crane | moist |",
    "- “CRANE” → even\n- “MOIST” → odd",
    "* **crane**: _even_\n* `moist`: _odd_",
    "> crane even\n> moist odd",
    "```\n| crane | 2 |\n|:--|--:|\n| moist | 1 |\n```",
    "## Even\n- crane\n\n## Odd\n- moist",
    // Headings
    "even: crane; odd: moist",
    "Even:\n1. crane\n\nOdd:\n1. moist",
    "Even words: crane\nOdd guesses: moist",
    // JSON
    '{"even":["CRANE"],"odd":["MOIST"]}',
    JSON.stringify({ even: ["CRANE"], odd: ["MOIST"] }, null, 2),
    '{"crane": "even", "moist": "odd"}',
    '{"even":["crane"],"even":[],"odd":["moist"]}',
    '[["crane","even"],["moist","odd"]]',
    "{'even': ['crane'], 'odd': ['moist']}",
  ]) {
    assert.equal(read(text), "CRANE:even MOIST:odd", text);
    assert.equal(read(text, 5), "CRANE:even MOIST:odd", text);
  }
});

it("names every line that it does not read, and doubts what only looks like a guess", () => {
  const both = "CRANE:even MOIST:odd";
  for (const [text, expected] of [
    ["Guess,Answer\ncrane,even\nmoist,odd", `!1 ${both}`],
    [
      "| # | Word | Even or odd? |\n|---|---|---|\n| 1 | crane | even |\n| 2 | moist | odd |",
      `!1 ${both}`,
    ],
    ["Guess\tOdd?\ncrane\t1\nmoist\t0", "!1 (CRANE:odd) (MOIST:even)"],
    ["Guess\tOdd\ncrane\t1\nmoist\t0", "(GUESS:odd) (CRANE:odd) (MOIST:even)"],
    ["Guess\tOdd\ncrane\tyes\nmoist\tno", "(GUESS:odd) !2 !3"],
    ["Round 2\ncrane even\nmoist odd", `(ROUND:even) ${both}`],
    ["crane even\nmoist odd\nTotal 2", `${both} (TOTAL:even)`],
    ["Guess 1,crane,0\nGuess 2,moist,1", "(GUESS:odd CRANE:even) (GUESS:even MOIST:odd)"],
    ["crane 1, moist even", "(MOIST:even)"],
    ["cran even\nmoist odd\nbulky even", "!1 MOIST:odd BULKY:even"],
    ["cran even\nmoist odd", "!1 MOIST:odd"],
    ["Even\tOdd\ncrane\tmoist\nbulky\thouse", `${both} BULKY:even HOUSE:odd`],
    ["Even Odd\ncrane moist\n     house\nTotal 2", `(${both}) !3 !4`],
    ["Even\tOdd\ncat\tdog\npig\todd\ncow, hen\t", "(CAT:even DOG:odd) !3 !4"],
    ["Even: Odd:\ncrane\nmoist", "!1 !2 !3"],
    ["even odd\nwolf even", "EVEN:odd WOLF:even"],
    ["Round 2\ncrane 2\nmoist 1\nTotal: 3", `(ROUND:even) ${both} (TOTAL:odd)`],
    ["Even: cat and dog\nOdd: pig", "(CAT:even AND:even DOG:even) PIG:odd"],
    ["Even: wolf\nOdd: none", "WOLF:even (NONE:odd)"],
    ["Even:\n\ncrane\nOdd:\nmoist\n\nNotes", `${both} !7`],
    ["crane even (maybe odd)", "(CRANE:even MAYBE:odd)"],
    ["wolf 2 even\nbear 1 odd", "!1 !2"],
    ["Even\nOdd\ncrane\nmoist", "!1 !2 !3 !4"],
    ["Guess\nAnswer\ncrane\neven\nmoist\nodd", "!1 !2 !3 !4 !5 !6"],
    ["Even:\ncrane\nThe odd ones:\nmoist", "CRANE:even !3 !4"],
    ["Even:\ncrane\nOdds\nmoist", "CRANE:even !3 !4"],
    ["even: crane\nodd: moist\nthank", `${both} !3`],
    ["Even words\ncrane\nOdd words\nmoist", "(WORDS:even) !2 (WORDS:odd) !4"],
    ["[12:01] Ann: crane\n[12:02] Bob: even", "!1 !2"],
    ["12:01 crane even\n12/30/26, 12:02 - Ann: moist odd", "!1 !2"],
    ["Ann: crane?\nBob: even\nAnn: moist?\nBob: odd", "!1 (BOB:even) !3 (BOB:odd)"],
    ["crane not even\nmoist odd?\n~~bulky even~~\nhouse even or odd", "!1 !2 !3 !4"],
    ["crane even 1135\nmoist odd 560", "!1 !2"],
    ["crane even\n\nbulky\nmoist odd", "CRANE:even !3 MOIST:odd"],
    [
      '{\n"even":["CRANE"],\n"odd":["MOIST"],\n"pattern":"S....",\n"limit":0}',
      `${both} !4 (LIMIT:even)`,
    ],
    ['[{"guess":"crane","answer":"even"}]', "!1"],
    ['{"even":["CRANE"],"odd":["MOIST"],"exclude":["BULKY"]}', `${both} !1`],
    ["crane even ".repeat(1000), "!1"],
  ]) {
    assert.equal(read(text), expected, text);
  }
});

it("reads words without answers, and the words EVEN and ODD", () => {
  assert.equal(read("day, may"), "DAY:? MAY:?");
  assert.equal(read("1. day\n2. may"), "DAY:? MAY:?");
  assert.equal(read(" \n"), "");
  assert.equal(read("d a y"), "DAY:?");
  assert.equal(read("d a y", 1), "D:? A:? Y:?");
  assert.equal(read("odd"), "ODD:?");
  assert.equal(read("odd even, odd odd"), "ODD:even ODD:odd");
  assert.equal(read("odd: even, day: odd"), "ODD:even DAY:odd");
  assert.equal(read("odd dog"), "DOG:odd");
  assert.equal(read("odd round"), "ROUND:odd");
  assert.equal(read("even odd", 3), "ODD:even");
  assert.equal(read("odd even", 4), "EVEN:odd");
  assert.equal(read("even: day, odd, may"), "DAY:even ODD:even MAY:even");
  assert.equal(read("even: day, odd may"), "!1");
  assert.equal(read("guess even\ncrane odd"), "GUESS:even CRANE:odd");
});

it("tells a word of digits from a row's number and from an answer", () => {
  assert.equal(read("1. 1234 odd\n5678 even", 4, "digits"), "1234:odd 5678:even");
  assert.equal(read("1\t1234\t1\n2\t5678\t0", 0, "digits"), "1234:odd 5678:even");
  assert.equal(read("1234 5678", 0, "digits"), "1234:? 5678:?");
});

it("keeps each word as it was typed, beside its spelling", () => {
  assert.deepEqual(linesOf("Straße odd")[0].guesses, [
    { word: "STRASSE", typed: "Straße", answer: "odd" },
  ]);
});

it("says what is wrong with a line", () => {
  assert.match(faultOf("кот"), /“к”.*choose the word list “Russian”/);
  assert.match(faultOf("don't"), /“'” in it. Use only the letters A to Z\.$/);
  assert.match(faultOf("day even may"), /^Not understood/);
  assert.match(faultOf("extraordinary"), /13 letters/);
  assert.match(faultOf("day 3, may 4"), /MAY cannot have 4 letters in place/);
  assert.match(faultOf("day even\nmay evne"), /^No answer/);
  assert.match(faultOf("wolf odd", 3), /WOLF has 4 letters, not 3/);
  assert.match(faultOf("pig pig"), /PIG is here twice/);
});

it("previews all but a lone guess and its answer", () => {
  assert.deepEqual(["", "crane", "crane ev", "crane: even.", "odd crane\n"].filter(isList), []);
  assert.ok(["crane 2", "1. crane", "crane\neven", "crane even moist", "wolf evne"].every(isList));
});
