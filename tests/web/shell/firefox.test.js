/** A short run in Firefox, over what browsers do differently: pasting, the caret and reloading. */

import assert from "node:assert/strict";
import { it } from "node:test";
import { startProgram } from "../../support/program.js";
import { KEYS, startFirefox } from "../support/firefox.js";

it("Firefox pastes, edits, undoes and reloads", { timeout: 300_000 }, async (test) => {
  const { url, stop } = await startProgram();
  test.after(stop);
  const tab = await startFirefox(test);
  const guesses = async () => (await tab.textsOf(".guesses .word")).join(" ");

  await tab.visit(url);
  await tab.click(".entry textarea");
  await tab.copy(
    "Guess\tAnswer\r\nday\teven\r\nmay\teven\r\neven buy\r\nsay-odd\r\ndue 1\r\nten odd\r\n",
  );
  await tab.chord(KEYS.control, "v");
  await tab.type(KEYS.enter);
  assert.deepEqual(await tab.textsOf(".matches li"), ["SEE"]);

  await tab.click(".guesses i", 1);
  await tab.type(`ot${KEYS.enter}x${KEYS.escape}`);
  await tab.click(".cells input", 1);
  await tab.type(" [ae]t");
  await tab.reload();
  assert.equal(await guesses(), "DOT MAY BUY SAY DUE TEN");
  assert.deepEqual(await tab.textsOf(".cells input"), ["", "[AE]", "T"]);
  await tab.chord(KEYS.control, "z");
  await tab.chord(KEYS.control, "z");
  await tab.chord(KEYS.control, "z");
  assert.equal(await guesses(), "DAY MAY BUY SAY DUE TEN");

  await tab.visit(`${url}/#play`);
  await tab.click(".entry textarea");
  await tab.type(`qqqqq${KEYS.enter}`);
  await tab.reload();
  assert.equal(await guesses(), "QQQQQ");

  await tab.visit(`${url}/#riddle`);
  await tab.click(".clues button", 1);
  const tried = await tab.textsOf(".cells input");
  await tab.reload();
  assert.deepEqual([await tab.textsOf(".cells input"), tried.join("").length], [tried, 1]);
});
