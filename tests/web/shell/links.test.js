/** Links: those that release 1.0 wrote, today's, and damaged ones. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  cellsOf,
  CLIPBOARD,
  copy,
  countOf,
  enter,
  guessesOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";
import { ask, runInShell } from "../support/oracle.js";

const MARKUP = "<img/src/onerror=alert(1)>";

/** Each fragment, with the request that the page of release 1.0 made for it. */
const RELEASE_1_0 = {
  "guesses=DAY:even,SAY:odd&length=3&dictionary=false": { even: ["DAY"], odd: ["SAY"], length: 3 },
  "guesses=SAY:odd,DAY:even": { even: ["DAY"], odd: ["SAY"], dictionary: true },
  "guesses=ODD:even,ODD:even&length=3&dictionary=true": { even: ["ODD", "ODD"], dictionary: true },
  "guesses=EVEN:odd&dictionary=false": { odd: ["EVEN"] },
  "guesses=A:even,B:even&length=1&dictionary=false": { even: ["A", "B"] },
  "length=7&dictionary=true": { length: 7, dictionary: true },
  "guesses=CRANE:even&length=5&pattern=s++%5B%5Ee%5D&dictionary=true": {
    even: ["CRANE"],
    pattern: "S..[^E].",
    dictionary: true,
  },
  "length=4&pattern=+%3F_t&dictionary=true": { pattern: "...T", dictionary: true },
  "pattern=q": { pattern: "Q....", dictionary: true },
};

describe("Links", () => {
  const it = useBrowser();

  it("of release 1.0 open as they did", async ({ page, url }) => {
    for (const [fragment, request] of Object.entries(RELEASE_1_0)) {
      await visit(page, `${url}/#${fragment}`);
      const { count, words } = await ask(url, "matches", { ...request, limit: 30 });
      assert.deepEqual(
        [await guessesOf(page), await countOf(page), await wordsOf(page), await alertsOf(page)],
        [new URLSearchParams(fragment).get("guesses") ?? "", count.toLocaleString("en"), words, []],
        fragment,
      );
    }
    await visit(page, `${url}/#play`);
    assert.ok(await page.getByRole("button", { name: "Give me a hint" }).isVisible());
  });

  it("of release 1.0 with an unreadable pattern still open their guesses", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#guesses=FOX:odd&length=3&pattern=toolong&dictionary=false`);
    assert.equal(await guessesOf(page), "FOX:odd");
    assert.match((await alertsOf(page))[0], /known letters were left out/);
  });

  it("open with a sentence's punctuation at their end", async ({ page, url }) => {
    for (const stray of [".", ")", ").", ",", "!", ">", '"']) {
      await visit(page, `${url}/#guesses=FOX:odd&length=3&dictionary=false${stray}`);
      assert.deepEqual([await countOf(page), await alertsOf(page)], ["1,876", []], stray);
    }
    await visit(page, `${url}/#riddle=abc&length=4).`);
    assert.equal((await cellsOf(page)).length, 4);
  });

  it(
    "reopen a whole game, as its curl command does",
    async ({ page, url }) => {
      await visit(page, `${url}/#dictionary=common&mistakes=1`);
      await enter(page, "crane even, moist odd, plumb odd");
      await enter(page, "s..[^e]", "Known letter 1");
      const words = await wordsOf(page);
      assert.ok(words.length > 10);
      const link = await copy(page, "Copy link");
      assert.equal(link, page.url());

      await visit(page, `${url}/#length=2`);
      await visit(page, link);
      assert.deepEqual(await wordsOf(page), words);
      const { count } = runInShell(await copy(page, "Copy as curl"));
      assert.equal(String(count), await countOf(page));
    },
    CLIPBOARD,
  );

  it("that are damaged say how, and leave the saved game alone", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, "fox odd");
    for (const [fragment, complaint] of [
      ["guesses=DAY:even,SA", /“SA” needs its answer/],
      ["guesses=DAY", /needs its answer/],
      ["guesses=DAY:even&length=4", /DAY has 3 letters/],
      ["length=13", /from 1 to 12/],
      ["mistakes=3", /from 0 to 2/],
      ["length=3&not=WOLF", /WOLF has 4 letters/],
      ["guess=DAY:even", /“guess” is unknown/],
      ["guesses=DAY:even&dictionary=fa", /no word list called “fa”/],
    ]) {
      await visit(page, `${url}/#${fragment}`);
      assert.match((await alertsOf(page))[0], complaint);
      assert.equal(await guessesOf(page), "FOX:odd");
    }
  });

  it("keep markup as text", async ({ page, url }) => {
    for (const fragment of [
      `guesses=${MARKUP}:odd`,
      `${MARKUP}=1`,
      `pattern=${MARKUP}&length=5`,
      `dictionary=${MARKUP}&length=5`,
    ]) {
      await visit(page, `${url}/#${fragment}`);
      assert.match((await alertsOf(page)).join(), /<img\/src|“<”/i);
      assert.equal(await page.locator("main img").count(), 0);
    }
  });
});
