/** Links to riddles: results, riddles set for a friend, seeds, and damaged ones. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  cellsOf,
  CLIPBOARD,
  copy,
  field,
  pressKeys,
  useBrowser,
  visit,
} from "../support/browser.js";
import { ask } from "../support/oracle.js";
import {
  cluesIn,
  cluesOf,
  dailyRiddle,
  DAY,
  linkTo,
  openDaily,
  takeHelp,
  textOf,
  typeWord,
  use,
} from "../support/riddle.js";

describe("A riddle's link", () => {
  const it = useBrowser();

  it(
    "goes with the day's result, which keeps the word back",
    async ({ page, url, test }) => {
      await typeWord(page, (await openDaily(page, url, "easy")).solution);
      await use(page, "link", "Next: medium");
      const riddle = await dailyRiddle(url, DAY, "medium");
      await takeHelp(page, 2);
      await typeWord(page, riddle.solution);
      const link = `${url}/#riddle&day=${DAY}&grade=medium&${linkTo(riddle)}`;
      assert.deepEqual((await copy(page, "Share")).split("\n"), [
        "oddword, 2 January 2030",
        "🟩🟩🟩 Easy: Solved with no help",
        "🟩🟩🟩🟩 Medium: Solved with 2 hints 👀1 💡1",
        link,
      ]);

      const friend = await page.context().browser().newPage();
      test.after(() => friend.close());
      await friend.clock.setFixedTime(`${DAY}T12:00:00`);
      await visit(friend, link);
      assert.deepEqual(
        [await textOf(friend, "title"), await cluesOf(friend), await cellsOf(friend)],
        ["Today’s riddle", cluesIn(riddle), ["", "", "", ""]],
      );
    },
    CLIPBOARD,
  );

  it("opens its own clues, and cannot put them in the calendar", async ({ page, url }) => {
    await openDaily(page, url, "easy");
    const other = await dailyRiddle(url, "2029-05-05", "easy");
    await visit(page, `${url}/#riddle&day=${DAY}&grade=easy&${linkTo(other)}`);
    assert.deepEqual(await cluesOf(page), cluesIn(other));
    await typeWord(page, other.solution);
    assert.deepEqual(
      [await textOf(page, "title"), await textOf(page, "verdict"), await textOf(page, "days")],
      ["Extra riddle: easy", "Solved with no help", "0"],
    );
  });

  it(
    "is made from a player's own word, and does not hold it",
    async ({ page, url }) => {
      await visit(page, `${url}/#riddle`);
      await page.getByText("Set a riddle for a friend").click();
      await page.getByRole("combobox", { name: "Grade" }).selectOption("medium");
      await field(page, "Your word").fill("no");
      await pressKeys(page, "Enter");
      assert.deepEqual(await alertsOf(page), ["A riddle’s word has 3 to 8 letters."]);
      await field(page, "Your word").fill("zzzzzzzz");
      await pressKeys(page, "Enter");
      assert.match((await alertsOf(page)).join(), /^No riddle .* word/);
      await field(page, "Your word").fill(" café ");
      await pressKeys(page, "Enter");
      const link = await copy(page, "Copy its link");
      const fields = new URLSearchParams(link.split("#")[1]);
      const side = (name) => fields.get(name)?.split(",") ?? [];
      const steps = await ask(url, "steps", { even: side("even"), odd: side("odd") });
      assert.equal(steps.letters.join(""), "CAFE");
      assert.match(await textOf(page, "made"), new RegExp(`^Your riddle is ${steps.difficulty}`));
      assert.doesNotMatch(link, /CAFE/i);
      await visit(page, link);
      await typeWord(page, "cafe");
      assert.equal(await textOf(page, "verdict"), "Solved with no help");
    },
    { ...CLIPBOARD, mayLog: /422/ },
  );

  it("by seed opens the riddle of release 1.1, and is dated only by a date", async ({
    page,
    url,
  }) => {
    for (const [seed, length, title] of [
      ["2026-12-01", 4, "Riddle of 2026-12-01"],
      ["2026-13-45", 3, "Extra riddle"],
      ["2026-02-30", 5, "Extra riddle"],
    ]) {
      await visit(page, `${url}/#riddle=${seed}&length=${length}`);
      assert.deepEqual(
        [await textOf(page, "title"), await cluesOf(page)],
        [title, cluesIn(await ask(url, "riddle", { seed, length }))],
      );
    }
  });

  it("that is damaged says how", async ({ page, url }) => {
    for (const [fields, cause] of [
      ["day=2026-13-45", /is not a date/],
      ["day=2999-01-01", /has not come yet/],
      ["grade=fiendish", /is not easy, medium or hard/],
      ["list=klingon", /no word list called “klingon”/],
      ["even=PIN,TOP&odd=CUP,PA", /PA has 2 letters, not 3/],
      ["even=PIN,TOP&odd=CUP,PAN", /More than one word fits/],
      ["even=PIN&odd=PIN", /No word fits/],
      ["even=PIN&od=CUP", /“od” is unknown/],
    ]) {
      await visit(page, `${url}/#riddle&${fields}`);
      assert.match((await alertsOf(page)).join(), cause);
    }
  });
});
