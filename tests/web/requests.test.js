/** How the page behaves while the service is slow, refuses or is away. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import { answerTo } from "../../src/web/game.js";
import { randomWords } from "../support/games.js";
import {
  alertsOf,
  countOf,
  enter,
  press,
  settle,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "./browser.js";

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
    const guesses = randomWords(127, 5).map((word) => `${word}:${answerTo(word, "CRANE")}`);
    await visit(page, `${url}/#guesses=${guesses}`);
    const left = await textsOf(page, ".left");
    assert.equal(left.at(-1), "1");
    // The page of matches, the count at the start, and each count up to the first 1.
    assert.equal(requests, left.indexOf("1") + 3);

    requests = 0;
    await enter(page, "crane odd");
    assert.equal(requests, 1);
    await enter(page, "crane odd");
    assert.deepEqual(await alertsOf(page), ["That makes 129 guesses. The most is 128."]);
  });

  it(
    "that are refused are explained beside the field at fault",
    async ({ page, url }) => {
      await visit(page, url);
      const field = page.getByLabel("Known letters");
      for (const [pattern, complaint] of [
        ["[A-E]", /no ranges/],
        ["toolong", /the secret has 5/],
      ]) {
        await field.fill(pattern);
        await settle(page);
        assert.equal(await field.getAttribute("aria-invalid"), "true");
        const message = page.locator(`#${await field.getAttribute("aria-describedby")}`);
        assert.match(await message.textContent(), complaint);
        assert.equal(await countOf(page), undefined);
        assert.ok(await page.locator(".matches").isHidden());
      }
    },
    { mayLog: /422/ },
  );

  it(
    "that fail are told in plain text, and can be retried",
    async ({ page, url }) => {
      await visit(page, url);
      for (const [fail, told] of [
        [(route) => route.abort(), "The service did not answer. Check your connection."],
        [
          (route) => route.fulfill({ status: 502, contentType: "text/html", body: "<h1>No</h1>" }),
          "The service is not available (HTTP 502).",
        ],
        [(route) => route.fulfill({ status: 503, json: { detail: "<b>Busy</b>" } }), "<b>Busy</b>"],
      ]) {
        await page.route("**/matches", fail);
        await press(page, "Three letters");
        assert.deepEqual(await alertsOf(page), [told]);
        await page.unroute("**/matches");
        await press(page, "Try again");
        assert.deepEqual([await wordsOf(page), await alertsOf(page)], [["SEE"], []]);
      }
    },
    { mayLog: /Failed to load resource/ },
  );
});
