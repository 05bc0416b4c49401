/** The page under a proxy's prefix, and the API from someone else's page. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { describe } from "node:test";
import { randomWords } from "../../support/games.js";
import { startProgram } from "../../support/program.js";
import { alertsOf, press, textsOf, useBrowser, visit, wordsOf } from "../support/browser.js";
import { startNginx } from "../support/nginx.js";

describe("Hosting", () => {
  const it = useBrowser();

  it("works behind nginx, inside its prefix and its rate limit", async ({ page, url, test }) => {
    const base = await startNginx(test, [url]);
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));

    await visit(
      page,
      `${base}#dictionary=false&guesses=${randomWords(60, 5).map((word) => `${word}:even`)}`,
    );
    assert.equal((await textsOf(page, ".chart title")).length, 61);
    await press(page, "Clear");
    await press(page, "Five letters");
    assert.deepEqual(await wordsOf(page), ["CODER"]);
    await press(page, "Copy as curl");
    assert.ok((await textsOf(page, "pre"))[0].startsWith(`curl '${base}matches'`));
    assert.deepEqual(
      addresses.filter((address) => !address.startsWith(base)),
      [],
    );

    const contract = await page.getByRole("link", { name: "the API" }).evaluate((a) => a.href);
    assert.match(await (await fetch(contract)).text(), /^openapi: 3\.1/);
  });

  it(
    "finds its way from a prefix without the final slash, and keeps the link",
    async ({ page, url, test }) => {
      const bare = new URL("/bare", await startNginx(test, [url])).href;
      await visit(page, `${bare}?from=mail#guesses=FOX:odd`);
      assert.ok(page.url().startsWith(`${bare}/?from=mail#`), page.url());
      assert.deepEqual(
        [await textsOf(page, ".guesses .word"), await alertsOf(page)],
        [["FOX"], []],
      );
      await page.goBack();
      assert.equal(page.url(), "about:blank");
    },
    { mayLog: /404|MIME type/ },
  );

  it(
    "says so when one of its files does not arrive",
    async ({ page, url }) => {
      await page.route("**/model/game.js", (route) => route.abort());
      await page.goto(url);
      await page.getByText("The page did not load in full.").waitFor();
      assert.equal(page.url(), `${url}/`);
    },
    { mayLog: /ERR_FAILED/ },
  );

  it(
    "tells of the proxy's 429, and goes on once the limit allows",
    async ({ page, url, test }) => {
      const base = await startNginx(test, [url], { rate: "1r/m", burst: 1 });
      await visit(page, `${base}#guesses=DAY:even,MAY:even,BUY:even,SAY:odd,DUE:odd,TEN:odd`);
      assert.deepEqual(await alertsOf(page), [
        "Too many requests have come from your network. Wait a moment.",
      ]);
      await page.context().addCookies([{ name: "exempt", value: "yes", url: base }]);
      await press(page, "Try again");
      assert.deepEqual([await wordsOf(page), await alertsOf(page)], [["SEE"], []]);
      assert.equal((await textsOf(page, ".chart title")).length, 7);
    },
    { mayLog: /429/ },
  );

  it(
    "tells of a replica's 503, and goes on with the next replica",
    async ({ page, url, test }) => {
      const leaving = await startProgram();
      test.after(leaving.stop);
      await visit(page, await startNginx(test, [leaving.url, url]));
      // An unfinished request keeps the replica up while it refuses new ones.
      const held = request(`${leaving.url}/solve`, {
        method: "POST",
        headers: { Expect: "100-continue" },
      });
      await once(
        held.on("error", () => {}),
        "continue",
      );
      await leaving.drain();

      await press(page, "Three letters");
      assert.deepEqual(await alertsOf(page), ["The service is busy just now."]);
      await leaving.stop();
      await press(page, "Try again");
      assert.deepEqual([await wordsOf(page), await alertsOf(page)], [["SEE"], []]);
    },
    { mayLog: /503/ },
  );

  it(
    "tells of a 504 without naming the service's settings",
    async ({ page, test }) => {
      const hasty = await startProgram("--solve-timeout-ms", "1");
      test.after(hasty.stop);
      const guesses = randomWords(36, 12).map((word) => `${word}:odd`);
      await visit(
        page,
        `${await startNginx(test, [hasty.url])}#dictionary=false&guesses=${guesses}`,
      );
      assert.deepEqual(await alertsOf(page), [
        "That took too long to work out. Another guess or a known letter may make it quicker.",
      ]);
      assert.equal((await textsOf(page, ".guesses li")).length, 36);
    },
    { mayLog: /504/ },
  );

  it(
    "answers a page of another origin, errors included",
    async ({ page, url, test }) => {
      const other = createServer((_, response) => response.end("another site")).listen(
        0,
        "127.0.0.1",
      );
      test.after(() => {
        other.close();
        other.closeAllConnections();
      });
      await once(other, "listening");
      await page.goto(`http://127.0.0.1:${other.address().port}/`);

      // The JSON type makes the browser send a preflight first.
      const solve = (game) =>
        page.evaluate(
          async ([address, body]) => {
            const headers = { "Content-Type": "application/json" };
            return (await fetch(address, { method: "POST", headers, body })).json();
          },
          [`${url}/solve`, JSON.stringify(game)],
        );
      const game = { even: ["DAY", "MAY", "BUY"], odd: ["SAY", "DUE", "TEN"] };
      assert.deepEqual(await solve(game), { count: 1, words: ["SEE"] });
      assert.equal((await solve({})).code, "no_guesses");
    },
    { mayLog: /422/ },
  );
});
