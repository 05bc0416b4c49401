/** Riddle on every kind of screen, and without a pointer. */

import { describe } from "node:test";
import {
  assertFocusShown,
  assertInView,
  assertUsable,
  onBoard,
  useBrowser,
  visit,
} from "../support/browser.js";
import { helpToTheEnd, openDaily, takeHelp, use } from "../support/riddle.js";

describe("Riddle's sheet", () => {
  const it = useBrowser();

  it("has five-letter clues and the word in view together", async ({ page, url }) => {
    for (const [width, height] of [
      [390, 664],
      [1366, 650],
      [667, 331],
      [844, 340],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await openDaily(page, url, "hard");
      const parts = await onBoard(page, ":is(.clues li, .your-word .cells, .tools)").all();
      for (const stages of [0, 2]) {
        await takeHelp(page, stages);
        for (const part of parts) {
          await assertInView(part);
        }
      }
    }
  });

  it("has the first lesson in view on the smallest phone", async ({ page, url }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, `${url}/#riddle`);
    await assertInView(onBoard(page, "[data-part=advice]"));
  });

  it("has an earlier day's word in view, beside the offer of today", async ({ page, url }) => {
    for (const [width, height] of [
      [1366, 650],
      [667, 331],
      [390, 664],
    ]) {
      await page.setViewportSize({ width, height });
      await visit(page, `${url}/#riddle&day=2020-01-02&grade=hard`);
      await assertInView(onBoard(page, ".new-day"));
      await assertInView(onBoard(page, ".your-word .cells"));
    }
  });

  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 320],
  ]) {
    it(
      `is usable in ${colorScheme} mode at ${width} px`,
      async ({ page, url }) => {
        for (const step of [
          () => visit(page, `${url}/#riddle`),
          () => openDaily(page, url, "hard").then(() => takeHelp(page, 2)),
          () => helpToTheEnd(page).then(() => use(page, "button", "Share")),
          () => use(page, "button", "See the steps"),
          () => onBoard(page, "details").evaluateAll((all) => all.map((d) => (d.open = true))),
        ]) {
          await step();
          await assertUsable(page);
        }
      },
      { colorScheme, viewport: { width, height: 640 }, reducedMotion: "reduce" },
    );
  }

  it("shows the focus whenever the control that had it goes away", async ({ page, url }) => {
    await visit(page, `${url}/#riddle`);
    await page.getByText("More riddles").click();
    for (const [role, name] of [
      ["link", "Skip the lesson"],
      ["button", "Give up"],
      ["button", "Show the word"],
      ["button", "See the steps"],
      ["button", "Close the steps"],
      ["link", "Next: medium"],
      ["button", "Earlier month"],
      ["link", /^15 /],
      ["button", "Another easy riddle"],
    ]) {
      await use(page, role, name);
      await assertFocusShown(page);
    }
  });
});
