/** In one tab: Undo, Back, reloads, and a browser that refuses or damages what the page keeps. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  assertInView,
  cellsOf,
  choose,
  countOf,
  enter,
  follow,
  guessesOf,
  onBoard,
  PHONE,
  press,
  pressKeys,
  reload,
  settle,
  textsOf,
  useBrowser,
  visit,
} from "../support/browser.js";

const GAME = "CRANE:odd,MOIST:even,PLUMB:odd";

const snapshot = async (page) => [await guessesOf(page), await cellsOf(page), await countOf(page)];
const triedIn = (page) => textsOf(page, ".guesses .word");
const stored = (page) => page.evaluate("({ ...localStorage })");

async function back(page) {
  await page.goBack();
  await settle(page);
}

const WAYS = {
  buttons: [(page) => press(page, "Undo"), (page) => press(page, "Redo")],
  keys: [(page) => pressKeys(page, "Control+z"), (page) => pressKeys(page, "Control+Shift+Z")],
};

const FILL_STORAGE = `for (let size = 1 << 23, count = 0; size > 0; ) {
  try { localStorage.setItem("filler" + count++, "x".repeat(size)); } catch { size >>= 1; }
}`;
const BLOCK_STORAGE = `for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("No", "SecurityError"); } });
}`;
/** As Safari does after a hundred calls in a rush. */
const RATION_HISTORY = `for (const name of ["pushState", "replaceState"]) {
  const call = history[name].bind(history);
  history[name] = (...values) => {
    if (window.isRationed) throw new DOMException("Too many", "SecurityError");
    call(...values);
  };
}`;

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

  it("keeps each mode's game and Undo while another is on show", async ({ page, url }) => {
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
    await pressKeys(page, "Control+z");
    assert.deepEqual(await triedIn(page), ["QQQQQ"]);
  });

  it("goes Back by screens, each as it was left, and writes nothing", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, "crane odd");
    await enter(page, "moist even");
    await press(page, "Clear");
    await enter(page, "fox odd");
    const before = await stored(page);
    for (const mode of ["Solve", "Play", "Play", "Riddle"]) {
      await follow(page, mode);
    }
    await back(page);
    assert.ok(page.url().endsWith("#play"));
    await back(page);
    assert.equal(await guessesOf(page), "FOX:odd");
    await back(page);
    assert.equal(await guessesOf(page), "CRANE:odd,MOIST:even");
    await visit(page, `${url}/#guesses=${GAME}`);
    assert.deepEqual(await stored(page), before);
  });

  it("keeps the saved game beside a link's, and opens no twin of it", async ({ page, url }) => {
    await visit(page, url);
    await enter(page, GAME);
    await visit(page, page.url());
    assert.ok(await page.getByRole("button", { name: "Your games" }).isHidden());
    await visit(page, `${url}/#guesses=FOX:odd`);
    await enter(page, "dog even");
    await press(page, "Your games");
    await press(page, "CRANE MOIST PLUMB");
    assert.equal(await guessesOf(page), GAME);
    await back(page);
    assert.equal(await guessesOf(page), "FOX:odd,DOG:even");
  });

  it("passes over a damaged record, and leaves it and a later version's alone", async ({
    page,
    url,
  }) => {
    for (const [mode, text] of [
      ["solve", GAME],
      ["play", "qqqqq"],
    ]) {
      await visit(page, `${url}/#${mode}`);
      await enter(page, text);
    }
    const sound = Object.entries(await stored(page));
    for (const damage of [
      (key, text) => [key, text.slice(0, -9)],
      (key, text) => [key, text.replace(/"length":5/g, '"length":99')],
      (key, text) => [key, text.replace(/"(moves|steps)":\[/, "$&null,")],
      (key) => [key, "null"],
      (key, text) => [key.replace(".2.", ".3."), text],
    ]) {
      const damaged = Object.fromEntries(sound.map((item) => damage(...item)));
      await page.evaluate(
        `localStorage.clear(); Object.assign(localStorage, ${JSON.stringify(damaged)})`,
      );
      for (const mode of ["solve", "play"]) {
        await visit(page, `${url}/#${mode}`);
        assert.deepEqual([await guessesOf(page), await alertsOf(page)], ["", []], String(damage));
      }
      assert.deepEqual(await stored(page), damaged);
    }
  });

  it(
    "plays on and says so when the storage is full, then saves all once there is room",
    async ({ page, url }) => {
      await visit(page, `${url}/#play`);
      await enter(page, "aaaaa");
      await page.evaluate(FILL_STORAGE);
      await enter(page, "bbbbb");
      await reload(page);
      assert.deepEqual(await triedIn(page), ["AAAAA", "BBBBB"]);
      await assertInView(onBoard(page, "[role=alert]").getByText("Not saved"));

      await press(page, "New game");
      await page.evaluate(`Object.keys(localStorage).filter((key) => key.startsWith("filler"))
        .forEach((key) => localStorage.removeItem(key))`);
      await enter(page, "ccccc");
      assert.deepEqual(await alertsOf(page), []);
      const other = await page.context().newPage();
      await visit(other, `${url}/#play`);
      await press(other, "Your games");
      await press(other, "AAAAA BBBBB");
      assert.deepEqual(await triedIn(other), ["AAAAA", "BBBBB"]);
    },
    PHONE,
  );

  it("survives a reload and Back where storage is blocked, and says so", async ({ page, url }) => {
    await page.addInitScript(BLOCK_STORAGE);
    await visit(page, url);
    assert.deepEqual(await alertsOf(page), []);
    await enter(page, GAME);
    await follow(page, "Play");
    await enter(page, "qqqqq");
    await enter(page, "zzzzz");
    await reload(page);
    assert.deepEqual(await triedIn(page), ["QQQQQ", "ZZZZZ"]);
    assert.match((await alertsOf(page))[0], /^Not saved/);
    await back(page);
    assert.equal(await guessesOf(page), GAME);
  });

  it("works while history calls throw, and mends the address afterwards", async ({ page, url }) => {
    await page.addInitScript(RATION_HISTORY);
    await visit(page, url);
    await page.evaluate("isRationed = true");
    await enter(page, GAME);
    await follow(page, "Play");
    await enter(page, "qqqqq");
    assert.deepEqual(await triedIn(page), ["QQQQQ"]);
    await page.evaluate("isRationed = false");
    await page.waitForURL("**/#play");
    await back(page);
    assert.equal(await guessesOf(page), GAME);
  });
});
