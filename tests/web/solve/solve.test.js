/** Solve: the matches, their letters and the suggested guess. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  choose,
  CLIPBOARD,
  copy,
  follow,
  countOf,
  enter,
  lettersOf,
  onBoard,
  assertInView,
  press,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";
import { ask, lettersIn, runInShell } from "../support/oracle.js";

describe("Solve", () => {
  const it = useBrowser();

  it("solves each example in one click", async ({ page, url }) => {
    await visit(page, url);
    for (const [name, words] of [
      ["Ten matches", "HBHB HBZJ HEZL LEIB LEZF LUHB LUZJ QBIA QBNF QUNL"],
      ["Five letters", "CODER"],
      ["No match", ""],
      ["Three letters", "SEE"],
    ]) {
      await press(page, name);
      assert.equal((await wordsOf(page)).join(" "), words);
    }
    const trail = await textsOf(page, ".chart title");
    assert.equal(trail.length, 7);
    assert.equal(trail[0], "At the start: 17,576 matches");
    assert.equal(trail[1], "After DAY (even): 15,700 matches");
    assert.equal(trail[6], "After TEN (odd): 1 match");
  });

  it("narrows by length, known letters and word list", async ({ page, url }) => {
    await visit(page, url);
    await choose(page, "Length", "3");
    await enter(page, "z[aeiou]p", "Known letter 1");
    assert.deepEqual(await wordsOf(page), ["ZAP", "ZIP"]);
    await choose(page, "Word list", "Any letters");
    assert.deepEqual(await wordsOf(page), ["ZAP", "ZEP", "ZIP", "ZOP", "ZUP"]);
    assert.deepEqual(await lettersOf(page), ["Z", "AEIOU", "P"]);
  });

  it("pages on from the first word not yet seen", async ({ page, url }) => {
    await visit(page, `${url}/#length=3&pattern=Q&dictionary=false`);
    assert.equal(await countOf(page), "676");
    while (await page.getByRole("button", { name: "Show more" }).isVisible()) {
      const seen = (await wordsOf(page)).length;
      await press(page, "Show more");
      await assertInView(onBoard(page, ".matches li").nth(seen));
    }
    const words = await wordsOf(page);
    assert.equal(words.length, 676);
    assert.deepEqual(words, [...new Set(words)].sort());
  });

  it("shows the letters of all the matches, and not only of those listed", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#guesses=CRANE:odd,MOIST:odd,PLUMB:odd`);
    const game = { odd: ["CRANE", "MOIST", "PLUMB"], dictionary: true, limit: 1000 };
    const { words } = await ask(url, "matches", game);
    assert.ok(words.length > (await wordsOf(page)).length);
    assert.deepEqual(await lettersOf(page), lettersIn(words));
  });

  it("drops a letter that only excluded words have", async ({ page, url }) => {
    const { words } = await ask(url, "matches", { pattern: "X....", dictionary: true });
    await visit(page, `${url}/#length=5&not=${words}`);
    assert.equal((await lettersOf(page))[0], "ABCDEFGHIJKLMNOPQRSTUVWYZ");
  });

  it("shows every digit of a count that no double holds", async ({ page, url }) => {
    await visit(page, `${url}/#length=12&dictionary=false&pattern=${"[^A]".repeat(12)}`);
    assert.notEqual(BigInt(Number(25n ** 12n)), 25n ** 12n);
    assert.equal(await countOf(page), (25n ** 12n).toLocaleString("en"));
  });

  it("suggests a real word whose split comes true", async ({ page, url }) => {
    for (const fragment of ["length=5", "guesses=CRANE:odd&dictionary=false"]) {
      await visit(page, `${url}/#${fragment}`);
      await press(page, "Suggest a guess");
      const [pattern] = await textsOf(page, ".advice .word");
      assert.equal((await ask(url, "matches", { pattern, dictionary: true })).count, 1);
      const [, ifOdd] = await textsOf(page, ".outcomes b");
      await press(page, "Use it");
      await press(page, "Add as odd");
      assert.equal(await countOf(page), ifOdd);
    }
  });

  it("names the last match as a match, which the footer says is not screened", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#pattern=CRANE`);
    await press(page, "Suggest a guess");
    assert.match((await textsOf(page, ".advice"))[0], /^CRANE.*the only match left/);
    assert.match(
      await page.innerText("footer"),
      /Matches are never screened, even when a hint names one/,
    );
  });

  it("offers any letters only where they split better, or no real word helps", async ({
    page,
    url,
  }) => {
    const larger = async () =>
      Math.max(
        ...(await textsOf(page, ".outcomes b")).map((text) => Number(text.replaceAll(",", ""))),
      );
    // Every first guess splits all strings alike.
    await visit(page, `${url}/#length=3&dictionary=false`);
    await press(page, "Suggest a guess");
    assert.deepEqual([await larger(), await textsOf(page, ".advice .quiet")], [15_700, []]);

    await visit(page, `${url}/#length=12&pattern=AAAAAAAAAA[JQY][JQXZ]&dictionary=false`);
    await press(page, "Suggest a guess");
    const before = await larger();
    await press(page, "Try any letters instead");
    assert.ok((await larger()) < before);

    // No English word of twelve letters ends in J or Q.
    await visit(page, `${url}/#length=12&pattern=AAAAAAAAAAA[JQ]&dictionary=false`);
    await press(page, "Suggest a guess");
    assert.deepEqual(await textsOf(page, ".outcomes b"), ["1", "1"]);
    assert.match((await textsOf(page, ".advice"))[0], /may not be a word/);
  });

  it("suggests a guess to win, which takes the guesses so far for misses", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#pattern=C.DER&not=CEDER`);
    await press(page, "Suggest one to win");
    assert.match((await textsOf(page, ".advice"))[0], /^C[IO]DER.*could be the secret/);
    await visit(page, `${url}/#guesses=CAT:odd&pattern=[CB][AU]T`);
    await press(page, "Suggest one to win");
    assert.match(
      (await textsOf(page, ".advice"))[0],
      /^BUT.*count as misses. This is the only match left/,
    );
    await page.getByRole("radio", { name: "1" }).check();
    assert.equal(await page.getByRole("button", { name: "to win" }).count(), 0);
  });

  it(
    "leaves an excluded word out of the count, the curl command and the hint",
    async ({ page, url }) => {
      await visit(page, `${url}/#guesses=CRANE:odd&pattern=C.DER&not=CIDER`);
      const { count, words } = runInShell(await copy(page, "Copy as curl"));
      assert.deepEqual([await countOf(page), count, words], ["2", 2, ["CEDER", "CODER"]]);
      await visit(page, `${url}/#guesses=A:odd,B:odd&dictionary=false&not=A`);
      assert.deepEqual(await textsOf(page, ".diagnosis li"), ["B Flip A to even"]);
    },
    CLIPBOARD,
  );

  it("can rule out the last match with any letters too", async ({ page, url }) => {
    await visit(page, `${url}/#length=3&pattern=QXZ&dictionary=false`);
    await press(page, "That is not the secret");
    assert.equal(await countOf(page), "0");
    assert.match((await textsOf(page, ".diagnosis"))[0], /^No other spelling/);
  });

  it("shows a game that was won in Play as its one word", async ({ page, url }) => {
    const drawn = page.waitForResponse("**/secret");
    await visit(page, `${url}/#play`);
    const { word } = await (await drawn).json();
    await enter(page, word);
    await follow(page, "Open these guesses in Solve");
    assert.deepEqual(await wordsOf(page), [word]);
  });

  it("says why, where the steps reach the game's one match or its contradiction", async ({
    page,
    url,
  }) => {
    const why = page.getByText("Why?", { exact: true });
    for (const [fragment, isOffered] of [
      ["guesses=A:odd,B:odd&dictionary=false", true],
      ["guesses=SAY:odd,DAY:even&pattern=[SM]AY", true],
      ["guesses=DAY:even,MAY:even,BUY:even,SAY:odd,DUE:odd,TEN:odd&not=SEE", false],
      ["guesses=DAY:even,MAY:even,BUY:even,SAY:odd,DUE:odd", false],
      // Only the word list leaves one match here.
      ["guesses=CRANE:even&pattern=XYL..", false],
    ]) {
      await visit(page, `${url}/#${fragment}`);
      assert.equal(await why.isVisible(), isOffered, fragment);
    }
    await press(page, "Clear");
    await press(page, "Three letters");
    await why.click();
    assert.match((await textsOf(page, ".steps p"))[0], /first letter is D or S/);
  });
});
