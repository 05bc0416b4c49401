/** The page spells as the service does: both run the same table of cases. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { complaintFrom } from "../../../src/web/model/problem.js";
import { lengthOf } from "../../../src/web/model/text/alphabet.js";
import { readWord, spell } from "../../../src/web/model/text/word.js";
import { startProgram } from "../../support/program.js";
import { ask } from "../support/oracle.js";

const CASES = JSON.parse(readFileSync(new URL("../../support/spelling.json", import.meta.url)));

function spellingOf(text, alphabet) {
  let word = null;
  complaintFrom(() => (word = spell(text, alphabet)));
  return word;
}

it("spells every case of the service's table", () => {
  assert.ok(CASES.length > 50);
  for (const { text, alphabet, word } of CASES) {
    assert.equal(spellingOf(text, alphabet), word, `${text} in ${alphabet}`);
  }
});

it("takes no word that is only unseen marks", () => {
  assert.throws(() => readWord("\u200e", "AB"), /blank/);
});

it("counts a letter with its marks as one", () => {
  assert.deepEqual(
    ["மரம்", "कुलकाक", "X\u0304XẸ\u0300", "\u1100\u1161\u11a8가"].map(lengthOf),
    [3, 4, 3, 2],
  );
});

it("agrees with the service on letters that the table lacks", async (test) => {
  const { url, stop } = await startProgram();
  test.after(stop);
  const range = (first, last) =>
    Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
  for (const [alphabet, characters] of [
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", [...range(0xaa, 0x1ff), ...range(0xfb00, 0xfb06)]],
    ["ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", [...range(0xc0, 0xff), ...range(0x128, 0x133), "ﬁ", "Ｉ"]],
    ["ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", [...range(0x386, 0x3f5), ...range(0x1f80, 0x1fb4)]],
  ]) {
    for (const pattern of characters) {
      const { words = [null] } = await ask(url, "matches", { alphabet, pattern });
      assert.equal(spellingOf(pattern, alphabet), words[0], `${pattern} in ${alphabet}`);
    }
  }
});
