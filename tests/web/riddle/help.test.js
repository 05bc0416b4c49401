/** Working a riddle out: marks, help in stages, endings, and the lessons. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import { LESSONS } from "../../../src/web/model/riddle/lessons.js";
import {
  cellsOf,
  follow,
  onBoard,
  press,
  pressKeys,
  reload,
  settle,
  textsOf,
  useBrowser,
  visit,
} from "../support/browser.js";
import { ask, parity } from "../support/oracle.js";
import {
  helpToTheEnd,
  key,
  lettersThatAre,
  openDaily,
  SMALL_PHONE,
  takeHelp,
  textOf,
  typeWord,
  use,
} from "../support/riddle.js";

/** Its word is CAT, and its first step leaves A or I in the middle. */
const GAME = { even: ["PIN", "TOP"], odd: ["CUP", "PAN", "PET"] };
const LINK = `#riddle&even=${GAME.even}&odd=${GAME.odd}`;

const strike = (page, letter, at) => key(page, letter, at).click({ button: "right" });

describe("A riddle", () => {
  const it = useBrowser();

  it(
    "is solved by tapping, and shows which clues the word satisfies",
    async ({ page, url }) => {
      const { game, solution } = await openDaily(page, url, "hard");
      for (const [at, letter] of [...solution].entries()) {
        await key(page, letter, at).tap();
        await settle(page);
        const holding = ["even", "odd"].flatMap((answer) =>
          game[answer].filter((word) => parity(word, solution.slice(0, at + 1)) === answer),
        );
        assert.deepEqual(await textsOf(page, ".holds .letters"), holding);
      }
      assert.equal(await textOf(page, "verdict"), "Solved with no help");
    },
    SMALL_PHONE,
  );

  it("is marked and solved by keyboard", async ({ page, url }) => {
    await visit(page, `${url}/${LINK}`);
    await onBoard(page, ".clues button").first().focus();
    await pressKeys(page, "Delete", "ArrowDown", "ArrowRight", "Space", "Tab");
    assert.deepEqual(await cellsOf(page), ["", "O", ""]);
    assert.equal(await page.getByRole("button", { name: "P in position 1, struck" }).count(), 3);
    await pressKeys(page, ..."cat");
    assert.equal(await textOf(page, "solution"), "CAT");
  });

  it("is typed without a click, and crosses the clues that a whole word fails", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/${LINK}`);
    await pressKeys(page, ..."cu");
    assert.deepEqual(await textsOf(page, ".fails"), []);
    await page.getByRole("radio", { name: "Strike" }).check();
    await pressKeys(page, "t");
    assert.deepEqual(await cellsOf(page), ["C", "U", "T"]);
    assert.deepEqual(await textsOf(page, ".fails .letters"), ["CUP", "PAN"]);
  });

  it("takes the tool that is chosen", async ({ page, url }) => {
    await visit(page, `${url}/${LINK}`);
    await page.getByRole("radio", { name: "Strike" }).check();
    await key(page, "N", 2).click();
    await page.getByRole("radio", { name: "Sure" }).check();
    await key(page, "C", 0).click();
    assert.deepEqual(await lettersThatAre(page, "out"), ["0?", "0P", "0T", "2N"]);
    assert.deepEqual(await cellsOf(page), ["C", "", ""]);
  });

  it("gives help in three stages, which Undo does not take off the count", async ({
    page,
    url,
  }) => {
    const { steps } = await ask(url, "steps", GAME);
    await visit(page, `${url}/${LINK}`);
    await takeHelp(page);
    assert.deepEqual(await textsOf(page, ".in-frame .letters"), ["PIN", "PAN"]);
    assert.deepEqual(await lettersThatAre(page, "going"), []);
    await takeHelp(page);
    assert.equal(await textOf(page, "advice"), steps[0].text);
    assert.deepEqual(await lettersThatAre(page, "lit"), ["1A", "1I"]);
    assert.deepEqual(await lettersThatAre(page, "going"), ["1?", "1E", "1O", "1U"]);
    await takeHelp(page);
    assert.deepEqual(await lettersThatAre(page, "out"), ["1?", "1E", "1O", "1U"]);
    await press(page, "Undo");
    assert.deepEqual(await lettersThatAre(page, "out"), []);
    await takeHelp(page);
    await use(page, "button", "Hide");
    assert.deepEqual(await textsOf(page, ".in-frame"), []);
    await typeWord(page, "CAT");
    assert.equal(await textOf(page, "verdict"), "Solved with 3 hints");
  });

  it("helps from what the player has left open", async ({ page, url }) => {
    const { steps } = await ask(url, "steps", { ...GAME, pattern: "CA." });
    await visit(page, `${url}/${LINK}`);
    await page.getByRole("radio", { name: "Sure" }).check();
    await key(page, "C", 0).click();
    await key(page, "A", 1).click();
    await takeHelp(page, 2);
    assert.equal(await textOf(page, "advice"), steps[0].text);
  });

  it("says first that the right letter is struck out, even mid-help", async ({ page, url }) => {
    await visit(page, `${url}/${LINK}`);
    await takeHelp(page);
    await strike(page, "T", 2);
    await strike(page, "N", 2);
    await takeHelp(page);
    assert.equal(await textOf(page, "advice"), "You have struck out the right third letter.");
    await use(page, "button", "Restore it");
    assert.deepEqual(await lettersThatAre(page, "out"), ["2N"]);
  });

  it("takes one hint for a key that is held down", async ({ page, url }) => {
    await visit(page, `${url}/${LINK}`);
    await onBoard(page, "[data-part=help]").focus();
    for (const name of ["Enter", "Space"]) {
      for (let repeat = 0; repeat < 5; repeat++) {
        await page.keyboard.down(name);
        await settle(page);
      }
      await page.keyboard.up(name);
    }
    await settle(page);
    assert.equal(await textOf(page, "score"), "5 clues · 2 hints");
  });

  it("gives letters where the rules stop short", async ({ page, url }) => {
    const request = { seed: "a", length: 5 };
    await page.route("**/steps", (route) =>
      route.fulfill({ json: { difficulty: null, letters: Array(5).fill("AB"), steps: [] } }),
    );
    await visit(page, `${url}/#riddle=a&length=5`);
    await helpToTheEnd(page);
    assert.equal(await textOf(page, "solution"), (await ask(url, "riddle", request)).solution);
  });

  it("stays given up in every tab, and its steps can be gone through", async ({ page, url }) => {
    const { steps } = await ask(url, "steps", GAME);
    const other = await page.context().newPage();
    await visit(other, `${url}/${LINK}`);
    await visit(page, `${url}/${LINK}`);
    await typeWord(page, "C");
    await use(page, "button", "Give up");
    await use(page, "button", "Show the word");
    await pressKeys(page, "Control+z");
    await reload(page);
    for (const tab of [page, other]) {
      await tab.getByRole("heading", { name: "Given up" }).waitFor();
      assert.equal(await tab.getByRole("textbox", { name: "Letter 1" }).count(), 0);
    }
    await use(page, "button", "See the steps");
    for (const { text } of steps) {
      assert.deepEqual(await textsOf(page, ".walk p"), [text]);
      await pressKeys(page, "Enter");
    }
    assert.deepEqual(await lettersThatAre(page, "sure"), ["0C", "1A", "2T"]);
  });

  it("follows the marks and the help of another tab", async ({ page, url }) => {
    const other = await page.context().newPage();
    await visit(other, `${url}/${LINK}`);
    await visit(page, `${url}/${LINK}`);
    await strike(page, "N", 2);
    await other.getByRole("button", { name: "N in position 3, struck" }).first().waitFor();
    await takeHelp(other, 3);
    await page.getByText("3 hints").waitFor();
    await other.close();
    await reload(page);
    assert.deepEqual(await lettersThatAre(page, "out"), ["1?", "1E", "1O", "1U", "2N"]);
  });

  it("starts a first visit with a lesson, and teaches counting when it is needed", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#riddle`);
    assert.equal(await textOf(page, "title"), "Lesson: Comparing");
    await helpToTheEnd(page);
    await visit(page, `${url}/#riddle`);
    assert.equal(await textOf(page, "title"), "Today’s riddle");

    const counting = `${url}/#riddle&even=SET&odd=COT,DIG,HAT,SUN`;
    await visit(page, counting);
    assert.match(await textOf(page, "advice"), /needs counting/);
    await follow(page, "Take the lesson");
    assert.equal(await textOf(page, "title"), "Lesson: Counting");
    await helpToTheEnd(page);
    await use(page, "link", "Back to your riddle");
    assert.equal(page.url(), counting);
    assert.doesNotMatch(await textOf(page, "advice"), /counting/);
  });

  it("tells a newcomer the rules at a friend's link, and leads back there", async ({
    page,
    url,
  }) => {
    const link = `${url}/#riddle&even=SET&odd=COT,DIG,HAT,SUN`;
    await visit(page, link);
    assert.match(await textOf(page, "advice"), /even or odd/);
    await use(page, "link", "Take the lesson");
    assert.equal(await textOf(page, "title"), "Lesson: Comparing");
    await use(page, "link", "Skip the lesson");
    assert.equal(page.url(), link);
  });

  it("opens a supposition in the words that close it", async ({ page, url }) => {
    const [{ text }] = (await ask(url, "steps", LESSONS.hard.clues)).steps;
    await visit(page, `${url}/#riddle&lesson=hard`);
    await takeHelp(page, 2);
    assert.equal(await textOf(page, "advice"), text.slice(0, text.indexOf(".") + 1));
  });

  it("has lessons that begin with their own rule", async ({ url }) => {
    for (const [grade, rule] of Object.entries({
      easy: "pair",
      medium: "count",
      hard: "suppose",
    })) {
      const { difficulty, steps } = await ask(url, "steps", LESSONS[grade].clues);
      assert.deepEqual([difficulty, steps[0].rule], [grade, rule]);
    }
  });
});
