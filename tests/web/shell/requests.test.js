/** How the page behaves while the service is slow, refuses or is away. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import { PATIENCE_MS } from "../../../src/web/model/service/api.js";
import { randomWords } from "../../support/games.js";
import {
  alertsOf,
  assertInView,
  onBoard,
  PHONE,
  countOf,
  enter,
  press,
  settle,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";
import { answered, FIFTEEN_WORDS } from "../support/oracle.js";

describe("Requests", () => {
  const it = useBrowser();

  it("show progress, and the newer cancels the older", async ({ page, url }) => {
    await visit(page, url);
    await page.route("**/matches", (route) => {
      if (route.request().postDataJSON().length !== 4) {
        route.continue();
      }
    });
    const sent = page.waitForRequest("**/matches");
    await page.getByRole("button", { name: "Ten matches" }).click();
    const held = await sent;
    await page.getByRole("progressbar").waitFor();

    const cancelled = page.waitForEvent("requestfailed", (request) => request === held);
    await press(page, "Three letters");
    await cancelled;
    assert.deepEqual(await wordsOf(page), ["SEE"]);
    assert.equal(await page.getByRole("progressbar").count(), 0);
  });

  it("are not repeated for the chart, nor made once the count has settled", async ({
    page,
    url,
  }) => {
    let requests = 0;
    page.on("request", (request) => (requests += request.method() === "POST" ? 1 : 0));
    const guesses = answered(randomWords(127, 5), "CRANE");
    await visit(page, `${url}/#guesses=${guesses}`);
    const left = await textsOf(page, ".left");
    assert.equal(left.at(-1), "1 left");
    // The page of matches, the count at the start, and each count up to the first 1.
    assert.equal(requests, left.indexOf("1 left") + 3);

    requests = 0;
    await enter(page, "crane odd");
    assert.equal(requests, 1);
    await enter(page, "crane odd");
    assert.deepEqual(await alertsOf(page), ["That makes 129 guesses. The most is 128."]);
  });

  it(
    "that fail are told in view, hide the last game's answer, and can be retried",
    async ({ page, url }) => {
      await visit(page, `${url}/#guesses=${answered(FIFTEEN_WORDS, "CLOAK")}`);
      const json = (body) => (route) => route.fulfill({ contentType: "application/json", body });
      for (const [guess, fail, told] of [
        ["AAAAA", (route) => route.abort(), "The service did not answer. Check your connection."],
        [
          "BBBBB",
          (route) => route.fulfill({ status: 502, contentType: "text/html", body: "<h1>No</h1>" }),
          "The service is not available just now.",
        ],
        ["CCCCC", json('{"count":1,"wor'), "The service’s answer arrived damaged."],
        ["DDDDD", json("{}"), "The service’s answer arrived damaged."],
      ]) {
        await page.route("**/matches", fail);
        await enter(page, answered([guess], "CLOAK"));
        assert.deepEqual(await alertsOf(page), [told]);
        await assertInView(onBoard(page, ".trouble"));
        assert.equal(await onBoard(page, ":is(.tally, .matches, .peek):visible").count(), 0);
        await page.unroute("**/matches");
        await page.getByRole("button", { name: "Try again" }).press("Enter");
        await settle(page);
        assert.deepEqual([await wordsOf(page), await alertsOf(page)], [["CLOAK"], []]);
      }
    },
    { ...PHONE, mayLog: /Failed to load resource/ },
  );

  it("that hang are given up", async ({ page, url }) => {
    await page.clock.install();
    await visit(page, url);
    await page.route("**/matches", () => {}, { times: 1 });
    const sent = page.waitForRequest("**/matches");
    await page.getByRole("button", { name: "Three letters" }).click();
    await sent;
    await page.clock.fastForward(PATIENCE_MS);
    await settle(page);
    assert.deepEqual(await alertsOf(page), ["The service did not answer. Check your connection."]);
    await press(page, "Try again");
    assert.deepEqual(await wordsOf(page), ["SEE"]);
  });

  it(
    "that fail at the start lose nothing of the link",
    async ({ page, url }) => {
      await page.route("**/dictionaries", (route) => route.abort(), { times: 1 });
      await page.goto(`${url}/#guesses=FOX:odd&dictionary=false`);
      await press(page, "Try again");
      assert.equal(await countOf(page), "1,876");
    },
    { mayLog: /ERR_FAILED/ },
  );
});
