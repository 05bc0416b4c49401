import assert from "node:assert/strict";
import { describe } from "node:test";
import { isDecent } from "../../src/web/decency.js";
import { alertsOf, countOf, enter, press, settle, textsOf, useBrowser, visit } from "./browser.js";

describe("Play", () => {
  const it = useBrowser();

  async function start(page, url, luck) {
    await page.addInitScript(`Math.random = () => ${luck}`);
    await visit(page, `${url}/#play`);
  }

  it("is won by following hints", async ({ page, url }) => {
    await start(page, url, 0.618);
    let turns = 0;
    while (await page.locator(".ending").isHidden()) {
      assert.ok(++turns <= 20, "the hints lead nowhere");
      await press(page, "Give me a hint");
      const promised = await textsOf(page, ".outcomes b");
      await press(page, "Use it");
      await press(page, /^Guess$/);
      assert.ok([...promised, "1"].includes(await countOf(page)));
    }
    assert.deepEqual(await textsOf(page, ".ending h3"), [`You got it in ${turns} guesses`]);
    await press(page, "Play again");
    assert.deepEqual(await textsOf(page, ".guesses li"), []);
  });

  it("can draw the dictionary's last word, and answers by parity", async ({ page, url }) => {
    await start(page, url, 0.999999);
    await enter(page, "toolong");
    assert.deepEqual(await alertsOf(page), ["TOOLONG has 7 letters, but the secret has 5."]);
    await enter(page, "aaaaa zaaaa zoaaa");
    assert.deepEqual(await textsOf(page, ".guesses .answer"), ["even", "odd", "even"]);
    const left = await countOf(page);
    await press(page, "Give up");
    assert.match((await textsOf(page, ".ending .word"))[0], /^ZO...$/);

    await page.getByRole("link", { name: "Open these guesses in Solve" }).click();
    await page.getByLabel("Guess 3").waitFor();
    await settle(page);
    assert.equal(await countOf(page), left);
  });

  it("spends no turn on a repeated guess, and drops nothing typed", async ({ page, url }) => {
    await start(page, url, 0);
    await enter(page, "crane");
    await enter(page, "Crane");
    assert.deepEqual(await alertsOf(page), ["You have already guessed CRANE."]);
    await enter(page, "moist odd");
    assert.match((await alertsOf(page))[0], /the page gives the answers/);
    assert.deepEqual(await textsOf(page, ".guesses .word"), ["CRANE"]);
  });

  it(
    "starts after a failed draw, and keeps the focus",
    async ({ page, url }) => {
      await page.route("**/matches", (route) => route.abort(), { times: 1 });
      await start(page, url, 0);
      await press(page, "Try again");
      assert.equal(await page.locator("#play .results:focus").count(), 1);
      await enter(page, "crane");
      assert.deepEqual(await textsOf(page, ".guesses .word"), ["CRANE"]);
    },
    { mayLog: /ERR_FAILED/ },
  );

  it("never draws an obscenity", async ({ page, url }) => {
    const words = ["CRAPS", "SHITE", "CRANE", "PISSY"];
    await page.route("**/matches", (route) =>
      route.fulfill({ json: { count: 4, words, next: null } }),
    );
    await start(page, url, 0);
    await press(page, "Give up");
    assert.deepEqual(await textsOf(page, ".ending .word"), ["CRANE"]);
    assert.ok(["CLASS", "TITLE", "GRAPE", "COCKPIT"].every(isDecent));
  });
});
