/** Real Chromium before the real program. Any console error fails the test that caused it. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, it } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { startProgram } from "../../support/program.js";

/** Debian keeps nginx in /usr/sbin, which an ordinary user's PATH lacks. */
export function findOnPath(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  assert.ok(path, `${name} is not on PATH. Install it to run these tests.`);
  return path;
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Call inside `describe`. Returns an `it` whose body gets a new page and the program's address. */
export function useBrowser(...flags) {
  let program, browser;
  before(async () => {
    program = await startProgram(...flags);
    browser = await chromium.launch({
      executablePath: findOnPath("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
  });
  after(() => Promise.all([browser?.close(), program?.stop()]));

  return (name, body, { mayLog = /^$/, ...options } = {}) =>
    it(name, async (test) => {
      const context = await browser.newContext(options);
      // Only a failing test waits this long, so it allows for the busiest machine.
      context.setDefaultTimeout(60_000);
      test.after(() => context.close());
      const errors = [];
      context.on("weberror", (event) => errors.push(event.error().stack));
      context.on("console", (message) => {
        if (message.type() === "error" && !mayLog.test(message.text())) {
          errors.push(message.text());
        }
      });
      await body({ page: await context.newPage(), url: program.url, test });
      assert.deepEqual(errors, []);
    });
}

/** Waits until no request is under way. */
export const settle = (page) =>
  page.locator("body:not(:has([aria-busy])):has(.board:not([hidden]))").waitFor();

export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await settle(page);
}

export async function reload(page) {
  await page.reload();
  await settle(page);
}

export async function press(page, name) {
  await page.getByRole("button", { name }).click();
  await settle(page);
}

export async function follow(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await settle(page);
}

export async function choose(page, menu, value) {
  await page.getByRole("combobox", { name: menu }).selectOption(value);
  await settle(page);
}

export async function pressKeys(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
  await settle(page);
}

export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function enter(page, text, name = "Next guess") {
  await field(page, name).fill(text);
  await pressKeys(page, "Enter");
}

/** Needs the CLIPBOARD permissions. */
export async function copy(page, name) {
  await press(page, name);
  await page.getByRole("status").getByText("Copied.").waitFor();
  return page.evaluate("navigator.clipboard.readText()");
}

/** Finds things in the mode on show. */
export const onBoard = (page, selector) => page.locator(`.board:not([hidden]) ${selector}`);

export const textsOf = (page, selector) => onBoard(page, selector).allTextContents();

export const countOf = async (page) => (await textsOf(page, ".tally b"))[0];

export const wordsOf = (page) => textsOf(page, ".matches li > span");

/** The guesses as the rows show them, in the form of a link: DAY:even,SAY:odd */
export async function guessesOf(page) {
  const answers = await textsOf(page, ".guesses .answer");
  return (await textsOf(page, ".guesses .word")).map((word, at) => `${word}:${answers[at]}`).join();
}

export const cellsOf = (page) =>
  onBoard(page, ".cells input").evaluateAll((inputs) => inputs.map(({ value }) => value));

/** The letters still possible, as a string for each position. */
export const lettersOf = async (page) =>
  (await textsOf(page, ".strips > div")).map((strip) => strip.replace(/^\d+/, ""));

export const alertsOf = (page) =>
  page.locator("[role=alert]:not(:empty):visible").allTextContents();

/** What a screen reader was last told. */
export const newsOf = (page) => page.locator("[data-part=news]").textContent();

/** Wholly on the screen, with nothing over it. */
export async function assertInView(locator) {
  const isInView = await locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    const topmost = (y) => element.ownerDocument.elementFromPoint(x + width / 2, y);
    return [top + 2, bottom - 2].every((y) => element.contains(topmost(y)));
  });
  assert.ok(isInView, `${locator} is out of view`);
}

/** Something in view has the focus, and shows it with a ring: its own, or its tile's. */
export async function assertFocusShown(page) {
  const ring = page.locator(":focus-visible:not(textarea), .field:focus-within .caret").first();
  assert.equal(await ring.count(), 1, "nothing shows the focus");
  const { outlineStyle, isInView } = await ring.evaluate((element) => {
    const view = element.ownerDocument.defaultView;
    const { top, bottom } = element.getBoundingClientRect();
    const { outlineStyle } = view.getComputedStyle(element);
    return { outlineStyle, isInView: bottom > 0 && top < view.innerHeight };
  });
  assert.deepEqual([outlineStyle, isInView], ["solid", true]);
}

/** No axe-core finding, sideways scrolling, small target or programmer's word. */
export async function assertUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  assert.equal(
    await page.evaluate("document.documentElement.scrollWidth"),
    page.viewportSize().width,
  );
  const small = await page
    .locator(":is(a, button, input, select, summary, textarea):visible")
    .evaluateAll((all) =>
      all
        .map((each) => each.closest("label") ?? each)
        .filter((each) => {
          // The keys and a riddle's grids must fit the screen whole, so WCAG's least size applies to them.
          const least = each.closest(".paper, .month, .keys") ? 24 : 44;
          return Math.min(each.offsetWidth, each.offsetHeight) < least;
        })
        .map((e) => e.outerHTML),
    );
  assert.deepEqual(small, []);
  assert.doesNotMatch(await page.innerText("main"), /\bstrings?\b|\/pattern|--\w|HTTP \d|JSON/);
}
