/** Real Chromium before the real program. Any console error fails the test that caused it. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, it } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { startProgram } from "../support/program.js";

/** Debian keeps nginx in /usr/sbin, which an ordinary user's PATH lacks. */
export function findOnPath(name) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  assert.ok(path, `${name} is not on PATH. Install it to run these tests.`);
  return path;
}

/** Call inside `describe`. Returns an `it` whose body gets a new page and the program's address. */
export function useBrowser() {
  let program, browser;
  before(async () => {
    program = await startProgram();
    browser = await chromium.launch({
      executablePath: findOnPath("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
  });
  after(() => Promise.all([browser?.close(), program?.stop()]));

  return (name, body, { mayLog = /^$/, ...options } = {}) =>
    it(name, async (test) => {
      const context = await browser.newContext(options);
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

export async function press(page, name) {
  await page.getByRole("button", { name }).click();
  await settle(page);
}

export async function enter(page, text) {
  const field = page.getByRole("textbox", { name: "Next guess" });
  await field.fill(text);
  await field.press("Enter");
  await settle(page);
}

export const textsOf = (page, selector) =>
  page.locator(`.board:not([hidden]) ${selector}`).allTextContents();

export const countOf = async (page) => (await textsOf(page, ".tally b"))[0];

export const wordsOf = (page) => textsOf(page, ".matches li");

export const alertsOf = (page) => page.locator("[role=alert]:not(:empty)").allTextContents();

/** No axe-core finding of any severity, and no sideways scrolling. */
export async function assertUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  assert.equal(await page.evaluate("document.documentElement.scrollWidth - innerWidth"), 0);
}
