/** Chromium on a lasting profile, with the tabs of firefox.js, so that one test drives both. */

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { CLIPBOARD, findOnPath, onBoard, settle } from "./browser.js";
import { KEYS } from "./firefox.js";

const KEY_NAMES = { [KEYS.control]: "Control", [KEYS.end]: "End", [KEYS.escape]: "Escape" };

function tabFor(page) {
  const acting =
    (action) =>
    async (...values) => {
      await page.bringToFront();
      await action(...values);
      if (page.url().startsWith("http")) {
        await settle(page);
      }
    };
  return {
    evaluate: (source) => page.evaluate(source),
    visit: acting((url) => page.goto(url)),
    reload: acting(() => page.reload()),
    back: acting(() => page.goBack()),
    type: acting((text) => page.keyboard.type(text.replaceAll(KEYS.enter, "\n"))),
    chord: acting((...keys) =>
      page.keyboard.press(keys.map((key) => KEY_NAMES[key] ?? key).join("+")),
    ),
    copy: (text) => page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`),
    textsOf: (selector) =>
      onBoard(page, selector).evaluateAll((all) => all.map((one) => one.textContent || one.value)),
    // A field lies unseen over its tiles, and takes their clicks.
    click: acting((selector, at = 0) => onBoard(page, selector).nth(at).click({ force: true })),
    press: acting((text) =>
      page
        .locator(":is(button, a):visible", { hasText: new RegExp(`^\\s*${text}`) })
        .first()
        .click(),
    ),
  };
}

export async function openChromium(profile) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findOnPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
    ...CLIPBOARD,
  });
  const errors = [];
  context.on("weberror", (event) => errors.push(event.error().stack));
  context.setDefaultTimeout(60_000);
  return {
    newTab: async () => tabFor(await context.newPage()),
    async close() {
      await context.close();
      assert.deepEqual(errors, []);
    },
  };
}
