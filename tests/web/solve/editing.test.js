/** What is typed, pasted and clicked lands where the player meant it. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  assertUsable,
  cellsOf,
  choose,
  countOf,
  enter,
  field,
  guessesOf,
  newsOf,
  onBoard,
  PHONE,
  press,
  pressKeys,
  settle,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** The touches carry their own times, so they are 150 ms apart however slowly they arrive. */
async function doubleTap(page, [x, y]) {
  const devtools = await page.context().newCDPSession(page);
  // A tap's click comes some time after its touches.
  await page.evaluate("taps = 0; onTap = () => taps++; addEventListener('click', onTap, true)");
  const start = Date.now() / 1000;
  for (const timestamp of [start - 0.15, start]) {
    const touch = (type, touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await Promise.all([touch("touchStart", [{ x, y }]), touch("touchEnd", [])]);
  }
  await page.waitForFunction(() => globalThis.taps === 2);
  await page.evaluate("removeEventListener('click', onTap, true)");
}

describe("Editing", () => {
  const it = useBrowser();

  it("adds, flips, edits and removes guesses by keyboard alone", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=false`);
    const keys = (...names) => pressKeys(page, ...names).then(() => countOf(page));
    const tabs = (count, key = "Tab") => Array(count).fill(key);
    assert.equal(await keys(...tabs(7), ..."fox", "Tab", "Tab", "Enter"), "1,876");
    assert.equal(await newsOf(page), "FOX is odd.");
    assert.equal(await keys(...tabs(2, "Shift+Tab"), "Space"), "15,700");
    assert.equal(await newsOf(page), "FOX is now even.");
    assert.equal(await keys("Shift+Tab", ..."qqq", "Enter"), "15,700");
    assert.equal(await guessesOf(page), "QQQ:even");
    assert.equal(await keys("Tab", "Tab", "Enter"), "17,576");
    assert.equal(await keys(..."abc odd", "Enter"), "1,876");
  });

  for (const [gesture, options, twice] of [
    ["click", {}, (page, at) => page.mouse.dblclick(...at)],
    ["tap", PHONE, doubleTap],
  ]) {
    it(
      `takes a double ${gesture} as one`,
      async ({ page, url }) => {
        await visit(page, `${url}/#guesses=MOIST:odd,PLUMB:odd`);
        await field(page, "Next guess").fill("crane");
        await twice(page, await centreOf(page.getByRole("button", { name: "Add as even" })));
        assert.equal(await guessesOf(page), "MOIST:odd,PLUMB:odd,CRANE:even");
        await twice(page, await centreOf(page.getByRole("button", { name: "Remove MOIST" })));
        assert.deepEqual(
          [await guessesOf(page), await alertsOf(page)],
          ["PLUMB:odd,CRANE:even", []],
        );
        await twice(page, await centreOf(page.getByRole("button", { name: "Undo" })));
        assert.equal(await guessesOf(page), "MOIST:odd,PLUMB:odd");
      },
      options,
    );
  }

  it("holds to a length that was chosen, and otherwise takes the first guess's", async ({
    page,
    url,
  }) => {
    await visit(page, url);
    await choose(page, "Length", "6");
    await field(page, "Next guess").fill("gardn");
    await press(page, "Add as even");
    assert.deepEqual(await alertsOf(page), ["GARDN has 5 letters, not 6."]);
    await choose(page, "Length", "Auto");
    await press(page, "Add as even");
    assert.equal(await guessesOf(page), "GARDN:even");
  });

  it("is not held to the length of a mistyped first guess", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, "cran even");
    await enter(page, "crane", "Guess 1");
    assert.equal(await guessesOf(page), "CRANE:even");
    await press(page, "Remove CRANE");
    await enter(page, "fox odd");
    await press(page, "Remove FOX");
    assert.match(page.url(), /#length=3&/);
    await enter(page, "garden odd, strict odd");
    await enter(page, "gardn", "Guess 1");
    assert.match((await alertsOf(page))[0], /^GARDN has 5 letters, not 6/);
    assert.equal(await guessesOf(page), "GARDEN:odd,STRICT:odd");
  });

  it("asks for a missing answer, and refuses a word of another length", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=FOX:odd,BOX:odd&dictionary=false`);
    const before = await countOf(page);
    await enter(page, "cat");
    assert.match((await alertsOf(page)).join(), /even or odd/);
    await enter(page, "wolf even");
    assert.deepEqual(await alertsOf(page), ["WOLF has 4 letters, not 3."]);
    await enter(page, "F0X", "Guess 1");
    assert.match((await alertsOf(page))[0], /“0”.*still FOX/);
    assert.deepEqual([await guessesOf(page), await countOf(page)], ["FOX:odd,BOX:odd", before]);
  });

  it("takes a pasted list, or keeps it to be mended and names the line", async ({ page, url }) => {
    await visit(page, url);
    await field(page, "Next guess").focus();
    await page.keyboard.insertText(
      "1. day even\r\n2. even may\n3. buy even\nsay\todd\ndue: odd\nten",
    );
    await pressKeys(page, "Enter");
    assert.match((await alertsOf(page))[0], /^Line 6: No answer/);
    await pressKeys(page, ..."-odd", "Enter");
    assert.deepEqual(await wordsOf(page), ["SEE"]);
  });

  it("keeps a line unticked when one above it is deleted", async ({ page, url }) => {
    await visit(page, url);
    await field(page, "Next guess").fill("My game:\ncrane even\nmoist odd\nmoist odd");
    await page.getByRole("checkbox").last().uncheck();
    await enter(page, "crane even\nmoist odd\nmoist odd");
    assert.equal(await guessesOf(page), "CRANE:even,MOIST:odd");
  });

  it("replaces the letter that was clicked, and cancels on Escape", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=CRONE:odd`);
    const clickTile = async (at) =>
      page.mouse.click(...(await centreOf(onBoard(page, ".guesses i").nth(at))));
    await clickTile(2);
    await pressKeys(page, ..."at", "Enter");
    assert.equal(await guessesOf(page), "CRATE:odd");
    await clickTile(0);
    await pressKeys(page, "g");
    assert.equal(await guessesOf(page), "GRATE:odd");
    await pressKeys(page, "Escape", "Tab");
    assert.equal(await guessesOf(page), "CRATE:odd");
    assert.match(page.url(), /CRATE:odd/);
  });

  it("puts a known letter in the tile that was chosen, with no fault on the way", async ({
    page,
    url,
  }) => {
    await visit(page, url);
    await field(page, "Known letter 5").click();
    await pressKeys(page, "t");
    assert.deepEqual(await cellsOf(page), ["", "", "", "", "T"]);
    await field(page, "Known letter 1").click();
    for (const key of "S [AEIOU] . [^E") {
      await pressKeys(page, key);
      assert.deepEqual(await alertsOf(page), []);
    }
    await pressKeys(page, "Tab");
    assert.deepEqual(await cellsOf(page), ["S", "[AEIOU]", "", "[^E]", "T"]);
    assert.deepEqual(await wordsOf(page), ["SABOT", "SAINT", "SIGHT"]);
    await pressKeys(page, "Backspace", "Backspace");
    assert.deepEqual(await cellsOf(page), ["S", "[AEIOU]", "", "", ""]);
  });

  it("lets go of the length when the last known letter is erased", async ({ page, url }) => {
    await visit(page, url);
    await field(page, "Known letter 2").click();
    await pressKeys(page, "a", "Backspace");
    await enter(page, "fox odd");
    assert.deepEqual([await guessesOf(page), await alertsOf(page)], ["FOX:odd", []]);
  });

  it("refuses an answer's button that contradicts the typed answer", async ({ page, url }) => {
    await visit(page, url);
    await field(page, "Next guess").fill("crane even");
    await press(page, "Add as odd");
    assert.deepEqual(
      [await guessesOf(page), await alertsOf(page)],
      ["", ["You typed “even”, but pressed “odd”."]],
    );
  });

  it(
    "previews a list on the smallest phone, with markup as text",
    async ({ page, url }) => {
      await visit(page, url);
      await field(page, "Next guess").fill(
        `Guess <img src=x> ${"?".repeat(99)}\ncrane 1\nmoist 0\nTotal 1`,
      );
      assert.match((await textsOf(page, ".unread"))[0], /<img src=x>/);
      await assertUsable(page);
      await press(page, "Tick all");
      await page.getByRole("checkbox", { name: "Total" }).uncheck();
      await press(page, "Add only 2 guesses");
      assert.equal(await guessesOf(page), "CRANE:odd,MOIST:even");
    },
    { ...PHONE, viewport: { width: 320, height: 568 } },
  );

  it("refuses known letters that it cannot read, and keeps the game", async ({ page, url }) => {
    await visit(page, url);
    const before = await countOf(page);
    for (const [text, complaint] of [
      ["[A-E]", /“-”/],
      ["toolong", /only 5 letters/],
    ]) {
      await field(page, "Known letter 1").fill(text);
      await settle(page);
      assert.match((await alertsOf(page))[0], complaint);
      assert.deepEqual([(await cellsOf(page)).join(""), await countOf(page)], ["", before]);
    }
  });
});
