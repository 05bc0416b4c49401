/** The page's limits are the service's: it takes each of them, and refuses one more. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { PATIENCE_MS } from "../../../src/web/model/service/api.js";
import { LONGEST, MOST_CLUES, SHORTEST } from "../../../src/web/model/riddle/clues.js";
import {
  MAX_GUESSES,
  MAX_LENGTH,
  MAX_MISTAKES,
  MAX_REASONED,
} from "../../../src/web/model/game.js";
import { randomWords } from "../../support/games.js";
import { startProgram } from "../../support/program.js";
import { ask } from "../support/oracle.js";

it("the page's limits are the service's", async (test) => {
  const { url, stop } = await startProgram();
  test.after(stop);
  for (const [limit, requestFor, route = "matches"] of [
    [MAX_LENGTH, (length) => ({ length })],
    [MAX_GUESSES, (count) => ({ even: randomWords(count, 3) })],
    [MAX_MISTAKES, (mistakes) => ({ length: 3, dictionary: true, mistakes })],
    [MAX_GUESSES, (count) => ({ length: 3, exclude: randomWords(count, 3) })],
    [MAX_REASONED, (count) => ({ even: randomWords(count, 3) }), "steps"],
  ]) {
    assert.equal((await ask(url, route, requestFor(limit))).status, undefined);
    assert.equal((await ask(url, route, requestFor(limit + 1))).status, 422);
  }
  for (const [route, limit, beyond, requestFor] of [
    ["riddle", SHORTEST, -1, (length) => ({ length, seed: "x".repeat(64) })],
    ["riddle", LONGEST, 1, (length) => ({ length, seed: "x" })],
    ["steps", MOST_CLUES, 1, (count) => ({ even: randomWords(count, 3) })],
  ]) {
    assert.equal((await ask(url, route, requestFor(limit))).status, undefined);
    assert.equal((await ask(url, route, requestFor(limit + beyond))).status, 422);
  }
});

it("the page waits longer than the service works", () => {
  const help = execFileSync(process.env.ODDWORD ?? "build/oddword", ["--help"], {
    encoding: "utf8",
  });
  assert.ok(PATIENCE_MS > Number(help.match(/--solve-timeout-ms.*?Default: (\d+)/s)[1]));
});
