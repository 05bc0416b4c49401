import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe } from "node:test";
import { alertsOf, countOf, enter, press, settle, useBrowser, visit, wordsOf } from "./browser.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MARKUP = "<img/src/onerror=alert(1)>";

async function copy(page, name) {
  await press(page, name);
  await page.getByText("Copied.").waitFor();
  return page.evaluate("navigator.clipboard.readText()");
}

const runInShell = (command) => JSON.parse(execFileSync("sh", ["-c", command], { stdio: "pipe" }));

describe("Sharing", () => {
  const it = useBrowser();

  it(
    "reopens a game from its link, and from its curl command",
    async ({ page, url }) => {
      await visit(page, url);
      await enter(page, "crane even, moist odd");
      await page.getByLabel("Known letters").fill("s  [^e]");
      await settle(page);
      const words = await wordsOf(page);
      assert.ok(words.length > 10);
      const link = await copy(page, "Copy link");
      assert.equal(link, page.url());

      await visit(page, link);
      assert.deepEqual(await wordsOf(page), words);
      assert.deepEqual(runInShell(await copy(page, "Copy as curl")).words, words);
    },
    CLIPBOARD,
  );

  it("brings a cleared game back with Back", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=FOX:odd&dictionary=false`);
    await press(page, "Clear");
    await page.goBack();
    await page.getByLabel("Guess 1").waitFor();
    await settle(page);
    assert.equal(await countOf(page), "1,876");
  });

  it(
    "keeps markup in the address as text",
    async ({ page, url }) => {
      for (const fragment of [`guesses=${MARKUP}:odd`, `${MARKUP}=1`, `pattern=${MARKUP}`]) {
        await visit(page, `${url}/#${fragment}`);
        assert.match((await alertsOf(page)).join(), /<img\/src/);
        assert.equal(await page.locator("main img").count(), 0);
      }
    },
    { mayLog: /422/ },
  );

  it(
    "keeps quotes in the address out of the shell",
    async ({ page, url }) => {
      const pattern = "';echo$IFS`echo`x;'";
      await visit(page, `${url}/#length=1&pattern=${encodeURIComponent(pattern)}`);
      assert.ok(runInShell(await copy(page, "Copy as curl")).detail.includes(pattern));
    },
    { ...CLIPBOARD, mayLog: /422/ },
  );
});
