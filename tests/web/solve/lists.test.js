/** Word lists and their alphabets. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe } from "node:test";
import {
  alertsOf,
  cellsOf,
  choose,
  CLIPBOARD,
  copy,
  countOf,
  enter,
  field,
  guessesOf,
  lettersOf,
  press,
  pressKeys,
  reload,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";
import { runInShell } from "../support/oracle.js";

const SPANISH = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ";
const RUSSIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

const AWKWARD_NAME = "Ann's words (1)";

const FILES = {
  [`${AWKWARD_NAME}.txt`]: "apple\nlemon\n",
  "spanish.txt": "señal\nsueño\nsanto\nárbol\ncanal\n",
  "spanish.alphabet": SPANISH,
  "russian.txt": "кот\nкит\nёрш\nдом\n",
  "russian.alphabet": RUSSIAN,
};

describe("Word lists", () => {
  const folder = mkdtempSync(join(tmpdir(), "oddword-lists-"));
  after(() => rmSync(folder, { recursive: true }));
  Object.entries(FILES).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  const it = useBrowser("--dictionaries", folder);

  it(
    "are offered as the service names them, and travel in a link",
    async ({ page, url }) => {
      await visit(page, url);
      await choose(page, "Word list", "spanish");
      assert.deepEqual(await wordsOf(page), ["ARBOL", "CANAL", "SANTO", "SEÑAL", "SUEÑO"]);
      assert.deepEqual((await lettersOf(page))[2], "BENÑ");
      await enter(page, "sen\u0303ál odd");
      const link = await copy(page, "Copy link");
      await press(page, "Clear");
      await visit(page, link);
      assert.deepEqual(
        [await guessesOf(page), await wordsOf(page)],
        ["SEÑAL:odd", ["ARBOL", "SANTO", "SEÑAL", "SUEÑO"]],
      );
    },
    CLIPBOARD,
  );

  it(
    "may have punctuation in their names, in a link and in a curl command",
    async ({ page, url }) => {
      await visit(page, url);
      await choose(page, "Word list", AWKWARD_NAME);
      assert.deepEqual(runInShell(await copy(page, "Copy as curl")).words, ["APPLE", "LEMON"]);
      await visit(page, await copy(page, "Copy link"));
      assert.deepEqual([await wordsOf(page), await alertsOf(page)], [["APPLE", "LEMON"], []]);
    },
    CLIPBOARD,
  );

  it("spell anew the words that are not the secret", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=spanish&pattern=SE.AL&not=SEÑAL,SENAL`);
    await choose(page, "Word list", "Any letters");
    assert.deepEqual(
      [await countOf(page), await textsOf(page, "[data-part=chips] button")],
      ["25", ["SENAL"]],
    );
    await visit(page, `${url}/#dictionary=russian&length=3&not=КОТ`);
    await choose(page, "Word list", "english");
    assert.match((await alertsOf(page))[0], /does not fit that list/);
  });

  it("have keys for the letters that a keyboard may lack", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=spanish`);
    assert.deepEqual(await textsOf(page, ".keys button"), ["Ñ"]);
    await field(page, "Next guess").pressSequentially("se");
    await press(page, "Ñ");
    await pressKeys(page, ..."al odd", "Enter");
    await field(page, "Known letter 4").click();
    await press(page, /^Ñ$/);
    assert.deepEqual(
      [await guessesOf(page), await cellsOf(page)],
      ["SEÑAL:odd", ["", "", "", "Ñ", ""]],
    );
  });

  it("take a letter that is composed from an accent key", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=spanish`);
    const devtools = await page.context().newCDPSession(page);
    for (const name of ["Next guess", "Known letter 3"]) {
      await field(page, name).click();
      await devtools.send("Input.imeSetComposition", {
        text: "~",
        selectionStart: 1,
        selectionEnd: 1,
      });
      assert.deepEqual(await alertsOf(page), []);
      await page.keyboard.insertText("ñ");
    }
    await pressKeys(page, "a");
    assert.deepEqual(await cellsOf(page), ["", "", "Ñ", "A", ""]);
    assert.deepEqual(
      [await textsOf(page, ".entry .word"), await wordsOf(page)],
      [["Ñ    "], ["SEÑAL"]],
    );
  });

  it("refuse a game that their alphabet cannot spell", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=FOX:odd`);
    await choose(page, "Word list", "russian");
    assert.match((await alertsOf(page))[0], /“FOX” has “F” in it/);
    assert.equal(await page.getByRole("combobox", { name: "Word list" }).inputValue(), "english");
  });

  it("can be played, at a length that they have", async ({ page, url }) => {
    await visit(page, `${url}/#play`);
    await choose(page, "Word list", "russian");
    await reload(page);
    await enter(page, "кот кит ёрш дом");
    assert.match((await textsOf(page, ".ending h3"))[0], /You got it/);
  });
});
