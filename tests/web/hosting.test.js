/** The page under a proxy's prefix, and the API from someone else's page. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe } from "node:test";
import { randomWords } from "../support/games.js";
import { press, textsOf, useBrowser, visit, wordsOf } from "./browser.js";
import { startNginx } from "./nginx.js";

describe("Hosting", () => {
  const it = useBrowser();

  it("works behind nginx, inside its prefix and its rate limit", async ({ page, url, test }) => {
    const base = await startNginx(test, url);
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));

    await visit(
      page,
      `${base}#dictionary=false&guesses=${randomWords(60, 5).map((word) => `${word}:even`)}`,
    );
    assert.equal((await textsOf(page, ".chart title")).length, 61);
    await press(page, "Five letters");
    assert.deepEqual(await wordsOf(page), ["CODER"]);
    await press(page, "Copy as curl");
    assert.ok((await textsOf(page, "pre"))[0].startsWith(`curl '${base}matches'`));
    assert.deepEqual(
      addresses.filter((address) => !address.startsWith(base)),
      [],
    );

    const contract = await page.getByRole("link", { name: "openapi.yaml" }).evaluate((a) => a.href);
    assert.match(await (await fetch(contract)).text(), /^openapi: 3\.1/);
  });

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
