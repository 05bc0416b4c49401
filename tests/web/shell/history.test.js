/** No game is lost: Undo, Redo, Back, reloads, tabs, and what the page saves. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  cellsOf,
  choose,
  countOf,
  enter,
  field,
  follow,
  guessesOf,
  press,
  pressKeys,
  reload,
  settle,
  useBrowser,
  visit,
} from "../support/browser.js";

const GAME = "CRANE:odd,MOIST:even,PLUMB:odd";

const snapshot = async (page) => [await guessesOf(page), await cellsOf(page), await countOf(page)];

const WAYS = {
  buttons: [(page) => press(page, "Undo"), (page) => press(page, "Redo")],
  keys: [(page) => pressKeys(page, "Control+z"), (page) => pressKeys(page, "Control+Shift+Z")],
  "Back and Forward": [(page) => page.goBack(), (page) => page.goForward()],
};

const DAMAGES = {
  solve: [{ guesses: null }, { guesses: [{ word: "FOX", answer: "odd" }] }, { known: [] }],
  play: [{ words: [7] }, { words: ["AB"] }, { length: 99 }],
  riddle: [{ attempt: null }, { others: [{}] }],
};

describe("History", () => {
  const it = useBrowser();

  for (const [way, [undo, redo]] of Object.entries(WAYS)) {
    it(`undoes and redoes every kind of change by ${way}, across a reload`, async ({
      page,
      url,
    }) => {
      await visit(page, `${url}/#guesses=${GAME}`);
      const seen = [await snapshot(page)];
      for (const change of [
        () => enter(page, "shady even"),
        () => press(page, "MOIST is even"),
        () => enter(page, "plume", "Guess 3"),
        () => press(page, "Remove CRANE"),
        () => enter(page, "s", "Known letter 1"),
        () => page.getByRole("radio", { name: "1" }).check(),
        () => choose(page, "Word list", "Any letters"),
        () => press(page, "Clear"),
        () => choose(page, "Length", "6"),
        () => press(page, "No match"),
        () => press(page, "Flip BC to even"),
      ]) {
        await change();
        await settle(page);
        assert.notDeepEqual(await snapshot(page), seen.at(-1));
        seen.push(await snapshot(page));
      }
      await reload(page);
      for (const [step, expected] of [
        ...seen
          .toReversed()
          .slice(1)
          .map((state) => [undo, state]),
        ...seen.slice(1).map((state) => [redo, state]),
      ]) {
        await step(page);
        await settle(page);
        assert.deepEqual(await snapshot(page), expected);
      }
    });
  }

  it("gives Ctrl+Z to what is being typed first, and never to an old typo", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#guesses=${GAME}`);
    await enter(page, "cran3", "Guess 1");
    await press(page, "Remove MOIST");
    await field(page, "Next guess").pressSequentially("sha");
    await pressKeys(page, "Control+z");
    assert.equal(await field(page, "Next guess").inputValue(), "");
    assert.equal(await guessesOf(page), "CRANE:odd,PLUMB:odd");
    await pressKeys(page, "Control+z");
    assert.equal(await guessesOf(page), GAME);
  });

  it("keeps each mode's game and history while another is on show", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, GAME);
    await follow(page, "Play");
    await enter(page, "qqqqq");
    await reload(page);
    await follow(page, "Solve");
    assert.equal(await guessesOf(page), GAME);
    await pressKeys(page, "Control+z");
    assert.equal(await guessesOf(page), "");
    await follow(page, "Play");
    assert.match(await guessesOf(page), /^QQQQQ:/);
  });

  it("keeps the saved game one Undo behind a link", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=${GAME}`);
    await visit(page, `${url}/#guesses=FOX:odd`);
    await press(page, "Undo");
    assert.equal(await guessesOf(page), GAME);
  });

  it("starts a new tab from the last game, and then keeps the tabs apart", async ({
    page,
    url,
  }) => {
    await visit(page, `${url}/#guesses=${GAME}`);
    await follow(page, "Play");
    const other = await page.context().newPage();
    await visit(other, url);
    assert.equal(await guessesOf(other), GAME);
    await press(other, "Clear");
    await reload(page);
    await follow(page, "Solve");
    assert.equal(await guessesOf(page), GAME);
  });

  it("keeps a closed tab's game when an older tab is only looked at", async ({ page, url }) => {
    await visit(page, url);
    const newer = await page.context().newPage();
    await visit(newer, `${url}/#guesses=${GAME}`);
    await newer.close();
    await reload(page);
    await follow(page, "Solve");
    const next = await page.context().newPage();
    await visit(next, url);
    assert.deepEqual([await guessesOf(page), await guessesOf(next)], ["", GAME]);
  });

  it("gives Back no stop at the tab of the mode on show", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, GAME);
    await follow(page, "Solve");
    await page.goBack();
    await settle(page);
    assert.equal(await guessesOf(page), "");
  });

  for (const [mode, damages] of Object.entries(DAMAGES)) {
    it(`starts ${mode} afresh when a part of what it saved is damaged`, async ({ page, url }) => {
      await visit(page, `${url}/#${mode}`);
      const fresh = await snapshot(page);
      const state = await page.evaluate("history.state.state");
      for (const damage of damages) {
        const saved = JSON.stringify({ version: 1, steps: [{ ...state, ...damage }], at: 0 });
        await page.evaluate(`sessionStorage["oddword.${mode}"] = ${JSON.stringify(saved)}`);
        await visit(page, `${url}/#${mode}`);
        assert.deepEqual([await snapshot(page), await alertsOf(page)], [fresh, []], saved);
      }
    });
  }

  it(
    "opens what format 1 saved, and starts afresh from anything else",
    async ({ page, url }) => {
      const state = {
        guesses: [{ word: "FOX", answer: "odd" }],
        length: 3,
        isLengthSet: true,
        known: ["", "O", ""],
        dictionary: false,
        mistakes: 0,
        excluded: [],
      };
      for (const [saved, expected] of [
        [JSON.stringify({ version: 1, steps: [state], at: 0 }), "FOX:odd"],
        [JSON.stringify({ version: 2, steps: [state], at: 0 }), ""],
        [JSON.stringify({ version: 1, steps: [{ guesses: [] }], at: 0 }), ""],
        ['{"version":1,"ste', ""],
      ]) {
        await page.goto(`${url}/health`);
        await page.evaluate(`sessionStorage.setItem("oddword.solve", ${JSON.stringify(saved)})`);
        await visit(page, url);
        assert.deepEqual([await guessesOf(page), await alertsOf(page)], [expected, []]);
      }
      await enter(page, GAME);
      assert.equal(JSON.parse(await page.evaluate("localStorage['oddword.solve']")).version, 1);
    },
    { mayLog: /404/ },
  );

  it("survives a reload where storage is forbidden", async ({ page, url }) => {
    await page.addInitScript(`for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get() { throw new DOMException("No", "SecurityError"); } });
    }`);
    await visit(page, `${url}/#play`);
    await enter(page, "qqqqq zzzzz");
    const before = await guessesOf(page);
    await reload(page);
    assert.deepEqual([await guessesOf(page), before.split(",").length], [before, 2]);
  });
});
