import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  countOf,
  enter,
  press,
  settle,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "./browser.js";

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

  it("adds, flips, edits and removes guesses by keyboard alone", async ({ page, url }) => {
    await visit(page, `${url}/#dictionary=false`);
    const keys = async (...names) => {
      for (const name of names) {
        await page.keyboard.press(name);
      }
      await settle(page);
      return countOf(page);
    };
    const tabs = (count, key = "Tab") => Array(count).fill(key);
    assert.equal(await keys(...tabs(8), ..."fox", "Tab", "Tab", "Enter"), "1,876");
    assert.equal(await keys(...tabs(2, "Shift+Tab"), "Space"), "15,700");
    assert.equal(await keys("Shift+Tab", ..."ox", "Enter"), "626");
    assert.equal(await keys("Tab", "Tab", "Enter"), "676");
    assert.equal(await keys(..."ab odd", "Enter"), "50");
  });

  it(
    "sums up the matches on a phone, where they are out of sight",
    async ({ page, url }) => {
      await visit(page, url);
      await press(page, "Three letters");
      await press(page, "1 match: SEE");
      const { y, height } = await page.getByRole("img", { name: "SEE" }).boundingBox();
      assert.ok(y >= 0 && y + height <= 640);
    },
    { viewport: { width: 360, height: 640 } },
  );

  it("asks for a missing answer, and refuses a word of another length", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=FOX:odd,BOX:odd&dictionary=false`);
    const before = await countOf(page);
    await enter(page, "cat");
    assert.match((await alertsOf(page)).join(), /even or odd/);
    await enter(page, "wolf even");
    assert.deepEqual(await alertsOf(page), ["WOLF has 4 letters, but the secret has 3."]);
    const first = page.getByLabel("Guess 1");
    await first.fill("F0X");
    await first.press("Enter");
    assert.match((await alertsOf(page))[0], /“0”.*still FOX/);
    assert.equal(await first.inputValue(), "FOX");
    assert.equal(await countOf(page), before);
  });

  it("takes a pasted list", async ({ page, url }) => {
    await visit(page, url);
    await page.getByRole("textbox", { name: "Next guess" }).focus();
    await page.keyboard.insertText(
      "1. day even\r\n2. may even\n3. buy 0\nsay\todd\ndue: 1\nten - odd\n",
    );
    await page.keyboard.press("Enter");
    await settle(page);
    assert.deepEqual(await wordsOf(page), ["SEE"]);
  });

  it("narrows by length, known letters and dictionary, and pages on", async ({ page, url }) => {
    await visit(page, url);
    await page.getByLabel("Length", { exact: true }).selectOption("3");
    await page.getByLabel("Known letters").fill("z[aeiou]p");
    await settle(page);
    assert.deepEqual(await wordsOf(page), ["ZAP", "ZIP"]);
    await page.getByLabel("Any letters").check();
    await page.getByLabel("Known letters").fill("q");
    await settle(page);
    assert.equal(await countOf(page), "676");
    for (let more = 0; more < 6; more++) {
      await press(page, "Show more");
    }
    const words = await wordsOf(page);
    assert.equal(words.length, 676);
    assert.deepEqual(words, [...new Set(words)].sort());
    assert.equal(await page.getByRole("button", { name: "Show more" }).count(), 0);
  });

  it("shows every digit of a count that no double holds", async ({ page, url }) => {
    await visit(page, `${url}/#length=12&dictionary=false&pattern=${"[^A]".repeat(12)}`);
    assert.notEqual(BigInt(Number(25n ** 12n)), 25n ** 12n);
    assert.equal(await countOf(page), (25n ** 12n).toLocaleString("en"));
  });

  it("suggests a guess whose split comes true", async ({ page, url }) => {
    await visit(page, url);
    await press(page, "Suggest a guess");
    const [, ifOdd] = await textsOf(page, ".outcomes b");
    await press(page, "Use it");
    await press(page, "Add as odd");
    assert.equal(await countOf(page), ifOdd);
  });

  it("explains a contradiction, and mends it in one click", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=AB:odd,ZZ:even,BC:odd,CA:odd&dictionary=false`);
    assert.deepEqual(await textsOf(page, ".left"), ["conflict", "48", "conflict", "conflict"]);
    await press(page, "Flip BC to even");
    assert.deepEqual(await wordsOf(page), ["AA", "CB"]);
    assert.deepEqual(await textsOf(page, ".conflict"), []);
  });

  it("says when the dictionary is the only cause, and only then", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=AB:odd,BC:odd,CA:odd`);
    assert.doesNotMatch((await textsOf(page, ".diagnosis"))[0], /dictionary/);
    await visit(page, `${url}/#length=3&pattern=QXZ`);
    assert.match((await textsOf(page, ".diagnosis"))[0], /Only the dictionary/);
    await press(page, "Allow any letters");
    assert.deepEqual(await wordsOf(page), ["QXZ"]);
  });
});
