/** Word lists and their alphabets. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe } from "node:test";
import {
  alertsOf,
  assertInView,
  cellsOf,
  choose,
  CLIPBOARD,
  copy,
  countOf,
  enter,
  field,
  guessesOf,
  lettersOf,
  onBoard,
  PHONE,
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
  "he.txt": "שלום\nמלכה\n",
  "he.alphabet": "אבגדהוזחטיכלמנסעפצקרשת",
  "ta.txt": "மரம்\nகரம்\n",
  "ta.alphabet": "கமரம்",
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
  });

  it("have keys for the letters that a keyboard may lack", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=spanish`);
    assert.deepEqual(await textsOf(page, ".keys button"), ["Ñ", "⌫"]);
    await field(page, "Next guess").pressSequentially("se");
    await press(page, /^Ñ$/);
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
      await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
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

  it("spell what was typed only when it is used", async ({ page, url }) => {
    const shown = async () => [await guessesOf(page), (await cellsOf(page)).join("")];
    await visit(page, url);
    await enter(page, "señor odd");
    await enter(page, "ñ", "Known letter 3");
    for (const [list, expected] of [
      ["spanish", ["SEÑOR:odd", "Ñ"]],
      ["english", ["SENOR:odd", "N"]],
      ["spanish", ["SEÑOR:odd", "Ñ"]],
    ]) {
      await choose(page, "Word list", list);
      await reload(page);
      assert.deepEqual(await shown(), expected);
    }
  });

  it("that cannot spell the game say so, count nothing, and let the arrow keys pass", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#guesses=SANTO:odd&dictionary=spanish`);
    const before = await wordsOf(page);
    await page.getByRole("combobox", { name: "Word list" }).focus();
    await pressKeys(page, "ArrowUp");
    assert.match((await alertsOf(page))[0], /does not fit that list.*“SANTO” has “S” in it/);
    assert.deepEqual([await countOf(page), await guessesOf(page)], [undefined, "SANTO:odd"]);
    await pressKeys(page, "ArrowUp", "ArrowDown", "ArrowDown");
    assert.deepEqual([await wordsOf(page), await alertsOf(page)], [before, []]);
  });

  it("that cannot spell the game leave the page where the player edits", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=${"SANTO:odd,".repeat(20)}CANAL:odd`);
    await choose(page, "Word list", "russian");
    const answer = onBoard(page, ".guesses .answer").first();
    await page.evaluate("scrollTo(0, 0)");
    await answer.click();
    await assertInView(answer);
  });

  it("are pointed to when they can spell what was typed", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, "кот odd");
    assert.match((await alertsOf(page))[0], /choose the word list “russian”/);
    await choose(page, "Word list", "russian");
    await press(page, "Add as odd");
    assert.equal(await guessesOf(page), "КОТ:odd");
  });

  it(
    "have keys that fit the smallest phone, and one that deletes",
    async ({ page, url }) => {
      await visit(page, `${url}/#dictionary=russian&length=3`);
      const tap = async (...keys) => {
        for (const key of keys) {
          await press(page, key === "⌫" ? "Delete a letter" : new RegExp(`^${key}$`));
        }
      };
      await tap(..."КИ⌫ОТ");
      for (const selector of [".entry .field", ".keys"]) {
        await assertInView(onBoard(page, selector));
      }
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
      await press(page, "Add as odd");
      await field(page, "Known letter 1").click();
      await tap(..."КО⌫");
      assert.deepEqual([await guessesOf(page), await cellsOf(page)], ["КОТ:odd", ["К", "", ""]]);
    },
    { ...PHONE, viewport: { width: 320, height: 568 } },
  );

  it("lay tiles in their script's direction", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=he&guesses=שלום:even&pattern=ש`);
    for (const selector of [".guesses i", ".entry i", ".cells input", ".matches i"]) {
      const [first, second] = await Promise.all(
        [0, 1].map((at) => onBoard(page, selector).nth(at).boundingBox()),
      );
      assert.ok(first.x > second.x, selector);
    }
    await onBoard(page, ".guesses i").first().click({ force: true });
    await page.keyboard.insertText("ח");
    await pressKeys(page, "Enter");
    assert.equal(await guessesOf(page), "חלומ:even");
  });

  it("give one tile to a letter with its marks", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=ta`);
    await enter(page, "மரம் odd");
    assert.deepEqual(
      [await textsOf(page, ".guesses i"), await wordsOf(page)],
      [["ம", "ர", "ம்"], ["மரம்"]],
    );
  });

  it("can be played, at a length that they have", async ({ page, url }) => {
    await visit(page, `${url}/#play`);
    await choose(page, "Word list", "russian");
    await reload(page);
    await enter(page, "кот кит ёрш дом");
    assert.match((await textsOf(page, ".ending h3"))[0], /You got it/);
  });
});
