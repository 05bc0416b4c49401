/** Each state passes axe-core and fits the screen, and what matters stays in view. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  assertFocusShown,
  assertInView,
  assertUsable,
  enter,
  field,
  follow,
  onBoard,
  PHONE,
  press,
  pressKeys,
  settle,
  useBrowser,
  visit,
} from "../support/browser.js";
import { answered, FIFTEEN_WORDS } from "../support/oracle.js";

const NARROW = { width: 320, height: 640 };
const SCREENS = {
  "a light desktop": { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  "a dark phone": { colorScheme: "dark", viewport: NARROW },
};
const LONG_WORDS = "guesses=ABBREVIATION:even,HEADQUARTERS:odd&dictionary=false";

/** Runs in the page. Finds the text that sticks out of the screen, or of its button or tile. */
function findCutText() {
  const { document, innerWidth, NodeFilter } = globalThis;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const cut = [];
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const box = parent.closest("button, a, .word i, .card")?.getBoundingClientRect();
    const isShown = width > 0 && parent.checkVisibility() && parent.offsetWidth > 1;
    const isCut =
      left < (box?.left ?? 0) - 1 || right > Math.min(box?.right ?? 1e9, innerWidth) + 1;
    if (isShown && isCut && !parent.closest(".unseen")) {
      cut.push(data);
    }
  }
  return cut;
}

describe("Accessibility", () => {
  const it = useBrowser();

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(
      `holds on ${screen}`,
      async ({ page, url }) => {
        for (const step of [
          () => visit(page, url),
          () => press(page, "Three letters"),
          () => press(page, "No match"),
          () => enter(page, "not a guess!"),
          () => visit(page, `${url}/#${LONG_WORDS}&pattern=[^XYZ]`),
          () => press(page, "Suggest a guess").then(() => press(page, "Copy as curl")),
          () => visit(page, `${url}/#guesses=${answered(FIFTEEN_WORDS, "CLOAK")}&not=CLOAK`),
          () => visit(page, `${url}/#guesses=${answered(FIFTEEN_WORDS, "CLOAK")}&mistakes=2`),
          () => follow(page, "Play").then(() => enter(page, "qqqqq zxzxz")),
          () => press(page, "New game"),
          () => press(page, "Your games"),
          () => press(page, "QQQQQ"),
          () => press(page, "Give up"),
          () => press(page, "Show the secret"),
        ]) {
          await step();
          await assertUsable(page);
        }
      },
      { ...options, reducedMotion: "reduce" },
    );
  }

  for (const [width, size] of [
    [320, "100%"],
    [320, "150%"],
    [390, "200%"],
  ]) {
    it(
      `cuts off no text at ${width} px, with text at ${size}`,
      async ({ page, url }) => {
        await visit(page, url);
        await page.evaluate(`document.documentElement.style.fontSize = "${size}"`);
        for (const step of [
          () => enter(page, "crane even"),
          () => press(page, "Suggest a guess"),
          () => press(page, "Clear").then(() => press(page, "No match")),
          () => page.goto(`${url}/#${LONG_WORDS}`).then(() => settle(page)),
          () => follow(page, "Play").then(() => enter(page, "qqqqq")),
          () => press(page, "New game"),
          () => press(page, "Your games"),
          () => pressKeys(page, "Escape").then(() => follow(page, "Riddle")),
        ]) {
          await step();
          assert.deepEqual(await page.evaluate(findCutText), [], String(step));
        }
      },
      { viewport: { width, height: 640 } },
    );
  }

  it(
    "keeps an answer on its word's line at 320 px, under a title",
    async ({ page, url }) => {
      for (const fragment of [LONG_WORDS, "guesses=CRANE:even"]) {
        await visit(page, `${url}/#${fragment}`);
        const word = await onBoard(page, ".guesses .field").first().boundingBox();
        const answer = await onBoard(page, ".guesses .answer").first().boundingBox();
        assert.deepEqual([answer.y, answer.x >= word.x + word.width], [word.y, true]);
      }
      assert.ok(await onBoard(page, ".titles").getByText("Words left").isVisible());
    },
    { viewport: NARROW },
  );

  it(
    "keeps the suggestion and the count in view on a phone",
    async ({ page, url }) => {
      await visit(page, `${url}/#guesses=${answered(FIFTEEN_WORDS.slice(0, 7), "CLOAK")}`);
      await press(page, "Suggest a guess");
      await assertInView(onBoard(page, ".advice"));
      await assertInView(page.getByRole("button", { name: "words fit" }));
      await press(page, "words fit");
      await assertInView(onBoard(page, ".matches ul"));
    },
    PHONE,
  );

  it(
    "keeps the count in view while typing on a short screen",
    async ({ page, url }) => {
      await visit(page, url);
      for (const guess of answered(FIFTEEN_WORDS, "CLOAK").split(",")) {
        await enter(page, guess);
        await assertInView(onBoard(page, ".tally"));
        await assertInView(field(page, "Next guess"));
      }
    },
    { viewport: { width: 1366, height: 650 } },
  );

  it("shows the focus whenever the control that had it goes away", async ({ page, url }) => {
    const use = async (role, name) => {
      await page.getByRole(role, { name }).first().focus();
      await pressKeys(page, "Enter");
      await assertFocusShown(page);
    };
    await visit(page, url);
    await use("button", "No match");
    await use("button", "Flip");
    await use("button", "Remove CA");
    await use("link", "Play");
    await enter(page, await page.evaluate("history.state.spare.record.secret"));
    await assertFocusShown(page);
    await use("button", "Play again");
    await use("button", "Give up");
    await use("button", "Show the secret");
    await use("link", "Open these guesses in Solve");
  });
});
