/** Daily riddles from an operator's list. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe } from "node:test";
import { randomWords } from "../../support/games.js";
import { choose, onBoard, textsOf, useBrowser, visit } from "../support/browser.js";
import {
  cluesIn,
  cluesOf,
  dailyRiddle,
  DAY,
  helpToTheEnd,
  openDaily,
  textOf,
  use,
} from "../support/riddle.js";

const HEBREW = "אבגדהוזחט";

describe("Riddles in another language", () => {
  const folder = mkdtempSync(join(tmpdir(), "oddword-riddles-"));
  after(() => rmSync(folder, { recursive: true }));
  const words = [3, 4, 5].flatMap((length) => randomWords(300, length)).join("\n");
  const inHebrew = (letter) => HEBREW[letter.charCodeAt(0) % HEBREW.length];
  writeFileSync(join(folder, "he.txt"), words.replace(/\w/g, inHebrew));
  writeFileSync(join(folder, "he.alphabet"), HEBREW);
  const few = [3, 4, 5].flatMap((length) => randomWords(60, length));
  writeFileSync(join(folder, "few.txt"), few.join("\n"));
  const it = useBrowser("--dictionaries", folder);

  it("come from the chosen list, in its direction, and it stays chosen", async ({ page, url }) => {
    await openDaily(page, url, "easy");
    assert.deepEqual(await textsOf(page, ".language option"), ["English words", "Hebrew"]);
    await choose(page, "Word list", "he");
    const riddle = await dailyRiddle(url, DAY, "easy", "he");
    assert.deepEqual(await cluesOf(page), cluesIn(riddle));
    for (const tiles of [".clues button", ".your-word input"]) {
      const leftOf = async (at) => (await onBoard(page, tiles).nth(at).boundingBox()).x;
      assert.ok((await leftOf(0)) > (await leftOf(1)));
    }
    await helpToTheEnd(page);
    assert.equal(await textOf(page, "solution"), riddle.solution);

    const other = await page.context().newPage();
    await visit(other, `${url}/#riddle`);
    assert.deepEqual(await cluesOf(other), cluesIn(await dailyRiddle(url, DAY, "medium", "he")));
  });

  it(
    "take another word on a day whose own has no riddle, but not when the service is busy",
    async ({ page, url }) => {
      let refusal = { status: 503, json: {} };
      await page.route("**/riddle", (route) =>
        route.request().postDataJSON().seed === "daily" ? route.fulfill(refusal) : route.continue(),
      );
      await openDaily(page, url, "easy");
      assert.deepEqual(await cluesOf(page), []);
      refusal = { status: 422, json: { pointer: "/difficulty" } };
      await use(page, "button", "Try again");
      assert.notDeepEqual(await cluesOf(page), []);
    },
    { mayLog: /422|503/ },
  );
});
