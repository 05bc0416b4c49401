/** Play: a game against the page. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  choose,
  countOf,
  enter,
  follow,
  guessesOf,
  lettersOf,
  newsOf,
  onBoard,
  press,
  pressKeys,
  reload,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";
import { answered, ask, FIFTEEN_WORDS, lettersIn, parity, sidesOf } from "../support/oracle.js";

/** Opens Play with a fixed run of seeds, and returns the secret that the service drew. */
async function start(page, url) {
  await page.addInitScript("{ let luck = 0; Math.random = () => (luck += 0.618) % 1; }");
  const drawn = page.waitForResponse("**/secret");
  await visit(page, `${url}/#play`);
  return (await (await drawn).json()).word;
}

async function giveUp(page) {
  await press(page, "Give up");
  await press(page, "Show the secret");
  return (await textsOf(page, ".ending .word"))[0];
}

describe("Play", () => {
  const it = useBrowser();

  it("is won by following hints, which are real words", async ({ page, url }) => {
    const secret = await start(page, url);
    let turns = 0;
    while (await onBoard(page, ".ending").isHidden()) {
      assert.ok(++turns <= 20, "the hints lead nowhere");
      await press(page, "Give me a hint");
      const promised = await textsOf(page, ".outcomes b");
      const [pattern] = await textsOf(page, ".advice .word");
      assert.equal((await ask(url, "matches", { pattern, dictionary: "common" })).count, 1);
      await press(page, "Use it");
      await press(page, /^Guess$/);
      const ifAnswered = promised[parity(pattern, secret) === "even" ? 0 : 1];
      assert.equal(await countOf(page), pattern === secret ? "1" : ifAnswered);
    }
    assert.deepEqual(await textsOf(page, ".ending h3"), [`You got it in ${turns} guesses`]);
    await press(page, "Play again");
    assert.equal(await guessesOf(page), "");
  });

  it("answers by parity, aloud too, and is the same game after a reload", async ({ page, url }) => {
    const secret = await start(page, url);
    const words = FIFTEEN_WORDS.slice(0, 10);
    for (const word of words) {
      await enter(page, word);
      assert.equal(await newsOf(page), `${word} is ${parity(word, secret)}.`);
    }
    await reload(page);
    assert.equal(await guessesOf(page), answered(words, secret));
    assert.equal(await giveUp(page), secret);
  });

  it("takes a losing guess out of the count, the words and the letters", async ({ page, url }) => {
    const secret = await start(page, url);
    const matches = async (words) =>
      (
        await ask(url, "matches", {
          ...sidesOf(answered(words, secret)),
          dictionary: "common",
          limit: 1000,
        })
      ).words;
    // With five letters, a word that is answered "odd" agrees with its own answer.
    const first = FIFTEEN_WORDS.find((word) => parity(word, secret) === "odd");
    const losers = (await matches([first])).filter(
      (word) => word !== secret && parity(word, secret) === "odd",
    );
    const words = [first, losers[0]];
    const left = (await matches(words)).filter((word) => !words.includes(word));
    assert.ok((await matches(words)).includes(losers[0]));

    await enter(page, words.join(" "));
    for (const open of [
      () => page.getByText("Show the words").click(),
      () => follow(page, "Open these guesses in Solve"),
    ]) {
      await open();
      assert.equal(await countOf(page), String(left.length));
      assert.deepEqual((await wordsOf(page)).slice(0, 30), left.slice(0, 30));
      assert.deepEqual(await lettersOf(page), lettersIn(left));
    }
    await follow(page, "Play");
    await enter(page, secret);
    assert.deepEqual(
      [await textsOf(page, ".tally"), await wordsOf(page)],
      [["1 word fits"], [secret]],
    );
  });

  it("has a way back from a new game, another length or list, and giving up", async ({
    page,
    url,
  }) => {
    const secret = await start(page, url);
    await enter(page, "crane moist");
    for (const leave of [
      () => press(page, "New game"),
      () => choose(page, "Length", "7"),
      () => choose(page, "Word list", "english"),
    ]) {
      await leave();
      assert.equal(await guessesOf(page), "");
      await page.getByText("Undo brings back your last game.").waitFor();
      await press(page, "Undo");
      assert.equal(await guessesOf(page), answered(["CRANE", "MOIST"], secret));
    }
    await press(page, "Give up");
    await pressKeys(page, "Enter");
    assert.ok(await onBoard(page, ".ending").isHidden());
    assert.equal(await giveUp(page), secret);
    await press(page, "Undo");
    assert.ok(await onBoard(page, ".ending").isHidden());
  });

  it("puts Use it straight after the hint's button", async ({ page, url }) => {
    await start(page, url);
    await press(page, "Give me a hint");
    await pressKeys(page, "Tab");
    assert.equal(await page.locator(":focus").textContent(), "Use it");
  });

  it("spends no turn on a guess that it refuses", async ({ page, url }) => {
    await start(page, url);
    await enter(page, "qqqqq");
    for (const [text, complaint] of [
      ["Qqqqq", /^You have already guessed QQQQQ/],
      ["moist odd", /the page gives the answers/],
      ["toolong", /^TOOLONG has 7 letters, not 5/],
    ]) {
      await enter(page, text);
      assert.match((await alertsOf(page))[0], complaint);
    }
    assert.deepEqual(await textsOf(page, ".guesses .word"), ["QQQQQ"]);
  });

  it(
    "starts after a failed draw, and keeps the focus",
    async ({ page, url }) => {
      await page.route("**/secret", (route) => route.abort(), { times: 1 });
      await visit(page, `${url}/#play`);
      await press(page, "Try again");
      assert.equal(await onBoard(page, ".card:focus").count(), 1);
      await enter(page, "qqqqq");
      assert.deepEqual(await textsOf(page, ".guesses .word"), ["QQQQQ"]);
    },
    { mayLog: /ERR_FAILED/ },
  );

  it(
    "keeps a finished game's secret through Try again",
    async ({ page, url }) => {
      await page.route("**/matches", (route) => route.abort());
      const secret = await start(page, url);
      assert.equal(await giveUp(page), secret);
      await page.unroute("**/matches");
      await press(page, "Try again");
      assert.deepEqual(
        [await textsOf(page, ".ending .word"), await alertsOf(page)],
        [[secret], []],
      );
    },
    { mayLog: /ERR_FAILED/ },
  );
});
