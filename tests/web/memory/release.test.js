/** What release 1.1 really stored and linked to, opened by this page. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import {
  alertsOf,
  cellsOf,
  countOf,
  follow,
  guessesOf,
  press,
  reload,
  settle,
  textsOf,
  useBrowser,
  visit,
} from "../support/browser.js";

const { day, older, newer, entries, links } = JSON.parse(
  readFileSync(new URL("release-1.1.json", import.meta.url), "utf8"),
);

const OLD_KEYS = ["oddword.play", "oddword.riddle", "oddword.solve"];
const RIDDLES = new Map([
  [older.shown, `#riddle=${day}&length=4`],
  [newer.shown, "#riddle=k3x9&length=5"],
]);

const cluesOf = async (page) =>
  (await textsOf(page, ".clues li:not(.other)")).map((row) => row.replace(/even|odd/, ""));

const oldKeysIn = (page, area) =>
  page.evaluate(`${JSON.stringify(OLD_KEYS)}.filter((key) => key in ${area})`);

/** Leaves the page on the site, with the storage as given and the page not yet started. */
async function restore(page, url, { localStorage = {}, sessionStorage = {} }) {
  await page.clock.setFixedTime(`${day}T12:00:00Z`);
  const body = '<link rel="icon" href="web/icon.svg">';
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${url}/blank`);
  await page.evaluate(`Object.assign(localStorage, ${JSON.stringify(localStorage)});
    Object.assign(sessionStorage, ${JSON.stringify(sessionStorage)}); null`);
}

/** The list `english` has grown, so counts that rest on it are not compared. */
async function assertShows(page, { guesses, count, cells, clues, out }, message) {
  if (clues) {
    assert.deepEqual(await cluesOf(page), clues, message);
    assert.deepEqual(await cellsOf(page), cells ?? [...clues[0]].fill(""), message);
    assert.deepEqual(
      [...new Set(await textsOf(page, ".clues [data-fate=out]"))],
      out ?? [],
      message,
    );
  } else {
    assert.equal(await guessesOf(page), guesses, message);
    assert.ok(page.url().includes("dictionary=true") || (await countOf(page)) === count, message);
  }
  assert.deepEqual(await alertsOf(page), [], message);
}

/** The tab Riddle leads to the day's graded riddles, so an old one is opened by its link. */
async function assertModesShow(page, shown) {
  await follow(page, "Solve");
  await assertShows(page, shown.solve);
  await follow(page, "Play");
  await assertShows(page, shown.play);
  await visit(page, new URL(RIDDLES.get(shown), page.url()).href);
  await assertShows(page, shown.riddle);
}

describe("Release 1.1", () => {
  const it = useBrowser();

  it("has its last games open in a new tab, and its keys go once they are converted", async ({
    page,
    url,
  }) => {
    await restore(page, url, newer);
    await visit(page, url);
    await assertModesShow(page, newer.shown);
    assert.deepEqual(await oldKeysIn(page, "localStorage"), []);
    await reload(page);
    await assertModesShow(page, newer.shown);
  });

  it("has an old tab keep its own games, with Undo and Redo", async ({ page, url }) => {
    await restore(page, url, { ...newer, ...older });
    await visit(page, url);
    await assertModesShow(page, older.shown);
    assert.deepEqual(await oldKeysIn(page, "sessionStorage"), []);

    await follow(page, "Solve");
    await press(page, "Redo");
    assert.equal(await guessesOf(page), "CRANE:even,MOIST:odd,PLUMB:odd");
    for (let step = 0; step < 5; step++) {
      await press(page, "Undo");
    }
    assert.equal(await guessesOf(page), "DAY:even,SAY:odd");
    await press(page, "Your games");
    await press(page, "FOX DOG");
    await assertShows(page, newer.shown.solve);
  });

  it("has the rounds and riddles that lay behind its Undo", async ({ page, url }) => {
    await restore(page, url, newer);
    await visit(page, `${url}/#play`);
    for (const [name, guesses, ending] of [
      ["CRANE ROBOT", "CRANE:even,ROBOT:right", ["You got it in 2 guesses"]],
      ["WOLF", "WOLF:even", ["The secret was"]],
      ["BIRD FISH", older.shown.play.guesses, []],
    ]) {
      await press(page, "Your games");
      await press(page, name);
      assert.equal(await guessesOf(page), guesses);
      assert.deepEqual(await textsOf(page, ".ending:not([hidden]) h3"), ending);
    }
    await visit(page, `${url}/#riddle=${day}&length=4`);
    await assertShows(page, older.shown.riddle);
    await visit(page, `${url}/#riddle=${day}&length=3`);
    assert.match((await textsOf(page, "[data-part=verdict]"))[0], /^Solved with 3 hints/);
  });

  it("has each history entry open its game, with no storage to help", async ({ page, url }) => {
    await restore(page, url, {});
    for (const { fragment, state, shown } of entries) {
      await page.goto(`${url}/blank`);
      await page.evaluate(
        `sessionStorage.clear(); history.replaceState(${state}, "", "/${fragment}")`,
      );
      await reload(page);
      await assertShows(page, shown, state);
    }
    assert.equal(await page.evaluate("localStorage.length"), 0);
  });

  it("has its history rewind nothing", async ({ page, url }) => {
    await restore(page, url, { ...newer, ...older });
    for (const { fragment, state } of entries) {
      await page.evaluate(`history.pushState(${state}, "", "/${fragment}")`);
    }
    await reload(page);
    await assertShows(page, older.shown.riddle);
    for (let step = 1; step < entries.length; step++) {
      await page.goBack();
      await settle(page);
    }
    await visit(page, url);
    await assertModesShow(page, older.shown);
  });

  it("keeps its keys while there is no room to convert them", async ({ page, url }) => {
    await restore(page, url, newer);
    await page.evaluate(`for (let size = 1 << 23, count = 0; size > 0; ) {
      try { localStorage.setItem("filler" + count++, "x".repeat(size)); } catch { size >>= 1; }
    }`);
    await visit(page, `${url}/#play`);
    assert.equal(await guessesOf(page), newer.shown.play.guesses);
    assert.deepEqual(await oldKeysIn(page, "localStorage"), OLD_KEYS);
  });

  it("has every link open what it did", async ({ page, url }) => {
    for (const [fragment, shown] of Object.entries(links)) {
      await visit(page, `${url}/${fragment}`);
      await assertShows(page, shown, fragment);
    }
  });
});
