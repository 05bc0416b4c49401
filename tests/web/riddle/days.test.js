/** The daily riddles: whose day it is, what comes next, and what is kept. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import { cellsOf, follow, onBoard, reload, settle, useBrowser, visit } from "../support/browser.js";
import {
  cluesIn,
  cluesOf,
  dailyRiddle,
  DAY,
  helpToTheEnd,
  openDaily,
  SMALL_PHONE,
  takeHelp,
  textOf,
  typeWord,
  use,
} from "../support/riddle.js";

const figuresOf = async (page) => [await textOf(page, "days"), await textOf(page, "run")];

describe("The day's riddles", () => {
  const it = useBrowser();

  // Each tab is opened 22 hours before its midnight. In Berlin the clocks go forward meanwhile.
  for (const [timezoneId, opened, day, next] of [
    ["Pacific/Auckland", "2030-01-02T02:00:00+13:00", "2030-01-02", "2030-01-03"],
    ["America/Los_Angeles", "2030-01-02T02:00:00-08:00", "2030-01-02", "2030-01-03"],
    ["Europe/Berlin", "2030-03-31T01:00:00+01:00", "2030-03-31", "2030-04-01"],
  ]) {
    it(
      `turn at midnight in ${timezoneId}, but not under the player's hands`,
      async ({ page, url }) => {
        const clues = cluesIn(await dailyRiddle(url, day, "easy"));
        const shown = async () => [await textOf(page, "title"), await cluesOf(page)];
        await page.clock.install({ time: opened });
        await visit(page, `${url}/#riddle&grade=easy`);
        await typeWord(page, "Q");
        await page.clock.fastForward("21:50:00");
        assert.deepEqual(await shown(), ["Today’s riddle", clues]);
        assert.equal(page.url(), `${url}/#riddle`);

        await page.clock.fastForward("10:00");
        assert.deepEqual(await shown(), ["Yesterday’s riddle", clues]);
        assert.match(page.url(), new RegExp(`day=${day}&grade=easy&.*odd=`));
        await use(page, "link", "Today’s riddles are waiting");
        const fresh = cluesIn(await dailyRiddle(url, next, "easy"));
        assert.deepEqual(await shown(), ["Today’s riddle", fresh]);
        await page.goBack();
        await settle(page);
        assert.deepEqual([await cluesOf(page), await cellsOf(page)], [clues, ["Q", "", ""]]);
      },
      { timezoneId },
    );
  }

  it(
    "of a week are solved on a phone by help alone, through a reload and a second tab",
    async ({ page: first, url }) => {
      let page = first;
      for (let date = 1; date <= 7; date++) {
        const day = `2030-01-0${date}`;
        await page.clock.setFixedTime(`${day}T18:30:00`);
        await visit(page, `${url}/#riddle`);
        if (date === 1) {
          await helpToTheEnd(page);
          await follow(page, "Today’s riddle");
        }
        for (const [grade, next] of [["easy", "medium"], ["medium", "hard"], ["hard"]]) {
          const riddle = await dailyRiddle(url, day, grade);
          assert.deepEqual(await cluesOf(page), cluesIn(riddle));
          if (date === 2 && grade === "medium") {
            await takeHelp(page, 3);
            await reload(page);
            assert.match(await textOf(page, "score"), /3 hints/);
          }
          if (date === 4 && grade === "hard") {
            await takeHelp(page, 2);
            page = await page.context().newPage();
            await visit(page, `${url}/#riddle`);
            assert.match(await textOf(page, "score"), /2 hints/);
          }
          await helpToTheEnd(page);
          assert.equal(await textOf(page, "solution"), riddle.solution);
          if (next) {
            await use(page, "link", `Next: ${next}`);
          }
        }
        assert.match(await textOf(page, "outlook"), /finished.*midnight, in 5 h 30 min/);
        assert.deepEqual(await figuresOf(page), [`${date}`, `${date}`]);
      }
      await onBoard(first, "[data-part=days]").getByText("7").waitFor();
      assert.match(await textOf(first, "verdict"), /^Solved with \d+ hints$/);
      const stored = await page.evaluate("JSON.stringify(localStorage)");
      assert.doesNotMatch(stored, /give:|mend:/, "the rules alone were enough");
    },
    SMALL_PHONE,
  );

  it("stay in the calendar with their work, however many are opened", async ({ page, url }) => {
    await typeWord(page, (await openDaily(page, url, "easy")).solution);
    await use(page, "link", "Medium");
    await typeWord(page, "Q");
    for (let seed = 0; seed < 32; seed++) {
      await page.goto(`${url}/#riddle=${seed}`);
      await onBoard(page, ".sheet:not([aria-busy])").waitFor();
      await typeWord(page, "Z");
    }
    await openDaily(page, url, "easy", "2030-02-01");
    assert.deepEqual(await figuresOf(page), ["1", "0"]);
    assert.equal(await onBoard(page, ".extras a").count(), 32);
    assert.equal(await page.getByRole("link", { name: "2 February" }).count(), 0);
    await use(page, "button", "Earlier month");
    await use(page, "link", "2 January 2030: easy solved, medium started");
    assert.deepEqual(
      [await textOf(page, "title"), await cluesOf(page), await cellsOf(page)],
      ["2 January 2030", cluesIn(await dailyRiddle(url, DAY, "medium")), ["Q", "", "", ""]],
    );
  });

  it("are offered by a tab that the browser restores the next morning", async ({ page, url }) => {
    const offer = page.getByRole("link", { name: "Today’s riddles are waiting" });
    await openDaily(page, url, "easy");
    await typeWord(page, "Q");
    await page.clock.setFixedTime("2030-01-03T07:00:00");
    await reload(page);
    assert.deepEqual([await textOf(page, "title"), await offer.count()], ["Yesterday’s riddle", 1]);
    await use(page, "link", "Today’s riddles are waiting");
    await typeWord(page, "Q");
    await use(page, "link", "2 January 2030");
    assert.equal(await offer.count(), 0);
  });

  it("are not drawn again once they have work on them", async ({ page, url }) => {
    const riddle = await openDaily(page, url, "easy");
    await typeWord(page, "Q");
    await page.route("**/riddle", (route) => route.abort());
    await visit(page, `${url}/#riddle`);
    assert.deepEqual(await cluesOf(page), cluesIn(riddle));
    const stored = await page.evaluate(
      "JSON.stringify([localStorage, sessionStorage, history.state])",
    );
    assert.ok(!stored.includes(riddle.solution));
  });
});
