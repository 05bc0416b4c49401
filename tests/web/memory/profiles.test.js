/** Two tabs, leaving the site, and a profile that is closed and reopened, in two real browsers. */

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { startProgram } from "../../support/program.js";
import { openChromium } from "../support/chromium.js";
import { KEYS, openFirefox } from "../support/firefox.js";

const WORDS = ".guesses .word";

async function enter(tab, text) {
  await tab.click(".entry textarea");
  await tab.type(text + KEYS.enter);
}

/** Another tab's move takes a moment to arrive. The test's own timeout ends the wait. */
async function until(tab, selector, expected, { signal }) {
  while (!isDeepStrictEqual(await tab.textsOf(selector), expected)) {
    await setTimeout(20, null, { signal });
  }
}

const cellsOf = async (tab) => (await tab.textsOf(".cells input")).join("");

for (const [name, open] of Object.entries({ Chromium: openChromium, Firefox: openFirefox })) {
  describe(`Memory in ${name}`, { timeout: 400_000 }, () => {
    let program, profile, browser;
    before(async () => {
      program = await startProgram();
      profile = await mkdtemp(join(tmpdir(), "oddword-profile-"));
      browser = await open(profile);
    });
    after(async () => {
      await Promise.all([browser?.close(), program?.stop()]);
      await rm(profile, { recursive: true, maxRetries: 5 });
    });

    async function tabAt(fragment) {
      const tab = await browser.newTab();
      await tab.visit(`${program.url}/${fragment}`);
      return tab;
    }

    it("lets tabs follow each other, and an older one erases nothing", async (test) => {
      const older = await tabAt("#play");
      await older.press("Solve");
      const newer = await tabAt("#play");
      await enter(newer, "aaaaa");
      await older.press("Play");
      await until(older, WORDS, ["AAAAA"], test);
      await enter(older, "bbbbb");
      await until(newer, WORDS, ["AAAAA", "BBBBB"], test);

      await newer.reload();
      await newer.press("Give up");
      await newer.press("Show the secret");
      await until(older, ".ending:not([hidden]) h3", ["The secret was"], test);
    });

    it("has the game as it was left, after Back has left the site", async () => {
      const tab = await browser.newTab();
      await tab.visit("about:blank");
      await tab.visit(`${program.url}/#play`);
      for (const word of ["ccccc", "ddddd"]) {
        await tab.press("New");
        await enter(tab, word);
      }
      await tab.press("Solve");
      await enter(tab, "fox odd");
      while ((await tab.evaluate("location.protocol")) === "http:") {
        await tab.back();
      }
      await tab.visit(program.url);
      assert.deepEqual(await tab.textsOf(WORDS), ["FOX"]);
      await tab.press("Play");
      assert.deepEqual(await tab.textsOf(WORDS), ["DDDDD"]);
    });

    it("keeps the work of two tabs when the browser is closed and reopened", async () => {
      const work = { "#riddle=one&length=3": "eeeee", "#riddle=two&length=4": "fffff" };
      const tabs = [await tabAt("#play"), await tabAt("#play")];
      for (const [at, [link, word]] of Object.entries(work).entries()) {
        await tabs[at].press("New");
        await enter(tabs[at], word);
        await tabs[at].visit(`${program.url}/${link}`);
        await tabs[at].click(".cells input");
        await tabs[at].type(word[0]);
      }
      await browser.close();
      browser = await open(profile);

      for (const [link, word] of Object.entries(work)) {
        const tab = await tabAt(link);
        assert.equal(await cellsOf(tab), word[0].toUpperCase());
        await tab.press("Play");
        await tab.press("Your games");
        await tab.press(word.toUpperCase());
        assert.deepEqual(await tab.textsOf(WORDS), [word.toUpperCase()]);
      }
    });
  });
}
