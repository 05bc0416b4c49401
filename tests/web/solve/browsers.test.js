/** What browsers do differently, in both: pasting, a text's own Undo, composition and clicks. */

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, beforeEach, describe, it } from "node:test";
import { startProgram } from "../../support/program.js";
import { openChromium } from "../support/chromium.js";
import { KEYS, openFirefox } from "../support/firefox.js";
import { ask } from "../support/oracle.js";

const ENTRY = ".entry textarea";

/** No driver reaches Firefox's input methods, so this sends the events that one would. */
const COMPOSER = `(() => {
  const send = (Kind, type, more) =>
    document.activeElement.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...more }));
  const insert = (text, isComposing, field = document.activeElement) => {
    field.value = text;
    field.dispatchEvent(new InputEvent("input", { inputType: "insertCompositionText", isComposing }));
  };
  return {
    begin(text) {
      send(CompositionEvent, "compositionstart");
      insert(text, true);
    },
    enter: (more) => send(KeyboardEvent, "keydown", { key: "Enter", ...more }),
    end(text, field = document.activeElement) {
      insert(text, true);
      send(CompositionEvent, "compositionend");
      insert(field.value, false, field);
    },
  };
})()`;

for (const [name, open] of Object.entries({ Chromium: openChromium, Firefox: openFirefox })) {
  describe(`Typing in ${name}`, { timeout: 600_000 }, () => {
    let program, profile, browser, tab;
    before(async () => {
      program = await startProgram();
      profile = await mkdtemp(join(tmpdir(), "oddword-typing-"));
      browser = await open(profile);
      tab = await browser.newTab();
      await tab.visit(program.url);
    });
    after(async () => {
      await Promise.all([browser?.close(), program?.stop()]);
      await rm(profile, { recursive: true, maxRetries: 5 });
    });
    beforeEach(() => tab.press("Clear"));

    const rows = async () => (await tab.textsOf(".guesses :is(.word, .answer)")).join(" ");
    const text = async () => (await tab.textsOf(ENTRY))[0];
    const alerts = () => tab.textsOf("[role=alert]:not(:empty)");
    const undo = () => tab.chord(KEYS.control, "z");

    async function paste(copied) {
      await tab.click(ENTRY);
      await tab.copy(copied);
      await tab.chord(KEYS.control, "v");
    }

    it("shows a pasted list as it was read, and counts only what the player accepts", async () => {
      await paste(
        "Round 2\r\nGuess 1:\tcrane\teven\r\nGuess 2:\tmoist\todd\r\n[12:01] Ann: hi\r\n",
      );
      assert.deepEqual(await tab.textsOf(":checked + * .read"), ["CRANE even", "MOIST odd"]);
      assert.deepEqual(await tab.textsOf(".doubtful small"), ["Line 1: Round 2"]);
      assert.deepEqual(await tab.textsOf(".unread small"), ["Line 4: [12:01] Ann: hi"]);
      await tab.type(KEYS.enter);
      assert.match((await alerts())[0], /^Line 4: Not understood/);
      assert.equal(await rows(), "");
      await tab.press("Add only 2 guesses");
      const { count } = await ask(program.url, "matches", {
        even: ["crane"],
        odd: ["moist"],
        dictionary: true,
      });
      assert.deepEqual(
        [await rows(), await text(), await tab.textsOf(".tally b")],
        ["CRANE even MOIST odd", "", [count.toLocaleString("en")]],
      );
    });

    it("counts a bare number once its line is ticked", async () => {
      await paste("crane even\nbulky even\nmoist 1");
      await tab.type(KEYS.enter);
      assert.match((await alerts())[0], /^Line 3: It may not be a guess/);
      await tab.click(".doubtful input");
      await tab.press("Add 3 guesses");
      assert.equal(await rows(), "CRANE even BULKY even MOIST odd");
    });

    it("keeps a pasted list through Undo, Escape and a reload", async () => {
      const list = "crane even\nmoist od";
      await tab.click(ENTRY);
      await tab.type(`bulky even${KEYS.enter}`);
      await paste(list);
      await tab.type("x");
      await undo();
      assert.equal(await text(), list);
      await tab.chord(KEYS.control, "a");
      await tab.type("x");
      for (const step of [undo, undo, undo, () => tab.chord(KEYS.escape), tab.reload]) {
        await step();
        assert.deepEqual([await text(), await rows()], [list, "BULKY even"]);
      }
      await tab.press("Discard");
      await undo();
      await undo();
      await tab.chord(KEYS.control, KEYS.end);
      await tab.type(`d${KEYS.enter}`);
      assert.equal(await rows(), "BULKY even CRANE even MOIST odd");
      await undo();
      assert.equal(await rows(), "BULKY even");
    });

    it("leaves Enter to an input method while it composes", async () => {
      await tab.click(ENTRY);
      await tab.evaluate(`${COMPOSER}.begin("café odd")`);
      await tab.evaluate(`${COMPOSER}.enter({ isComposing: true })`);
      await tab.evaluate(`${COMPOSER}.end("café odd")`);
      // Safari's order.
      await tab.evaluate(`${COMPOSER}.enter({ keyCode: 229 })`);
      assert.deepEqual([await rows(), await alerts()], ["", []]);
      await tab.type(KEYS.enter);
      assert.equal(await rows(), "CAFE odd");

      await tab.click(".cells input");
      await tab.evaluate(`${COMPOSER}.begin("´")`);
      assert.deepEqual(await alerts(), []);
      await tab.evaluate(`${COMPOSER}.end("é")`);
      await tab.type("a");
      assert.deepEqual(await tab.textsOf(".cells input"), ["E", "A", "", ""]);
    });

    it("changes the tile that was clicked, though it has the focus already", async () => {
      await tab.click(".cells input");
      await tab.type("cat");
      await tab.click(".cells input", 1);
      await tab.click(".cells input", 1);
      await tab.type("u");
      await tab.click(".cells input", 2);
      await tab.type("b");
      assert.deepEqual(await tab.textsOf(".cells input"), ["C", "U", "B", "", ""]);

      await tab.click(ENTRY);
      await tab.type(`crone odd${KEYS.enter}`);
      await tab.click(".guesses i", 2);
      await tab.click(".guesses i", 2);
      await tab.type(`a${KEYS.enter}`);
      assert.equal(await rows(), "CRANE odd");
    });

    it("loses no click when a row's message appears or clears", async () => {
      await tab.click(ENTRY);
      await tab.type(`crane odd, moist odd, bulky odd${KEYS.enter}`);
      await tab.click(".guesses i");
      await tab.type("7");
      await tab.click(".guesses .answer", 1);
      assert.equal(await rows(), "CRANE odd MOIST even BULKY odd");

      await tab.click(".guesses i");
      await tab.type(`7${KEYS.enter}`);
      assert.match((await alerts())[0], /still CRANE/);
      await tab.click(".guesses i");
      await tab.type("b");
      await tab.click(".guesses .remove", 1);
      assert.deepEqual([await rows(), await alerts()], ["BRANE odd BULKY odd", []]);
    });
  });
}
