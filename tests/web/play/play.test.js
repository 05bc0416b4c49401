/** Play: a game against the page. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  alertsOf,
  assertInView,
  choose,
  countOf,
  enter,
  field,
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

  it("is won by following hints, which play to win and are counted", async ({ page, url }) => {
    const secret = await start(page, url);
    const words = [];
    while (await onBoard(page, ".ending").isHidden()) {
      assert.ok(words.length < 20, "the hints lead nowhere");
      await press(page, "Give me a hint");
      const [word] = await textsOf(page, ".advice .word");
      const game = { ...sidesOf(answered(words, secret)), length: 5, dictionary: "common" };
      const hint = await ask(url, "hint", { ...game, guess_from: "common", to_win: true });
      assert.equal(word, hint.guess);
      words.push(word);
      await press(page, "Use it");
      await press(page, /^Guess$/);
      const left = word === secret ? 1 : hint[`if_${parity(word, secret)}`];
      assert.equal(await countOf(page), left.toLocaleString("en"));
    }
    assert.deepEqual(await textsOf(page, ".ending h3"), [
      `You got it in ${words.length} guesses, with ${words.length} hints`,
    ]);
    await press(page, "Play again");
    assert.equal(await guessesOf(page), "");
  });

  it("counts a hint once, however often it is asked for", async ({ page, url }) => {
    const secret = await start(page, url);
    await press(page, "Give me a hint");
    await reload(page);
    await press(page, "Give me a hint");
    await enter(page, ` ${secret.toLowerCase()} `);
    assert.deepEqual(await textsOf(page, ".ending h3"), ["You got it in 1 guess, with 1 hint"]);
  });

  it("opens a won game in Solve with its one word", async ({ page, url }) => {
    const secret = await start(page, url);
    await enter(page, "qqqqq");
    await enter(page, secret);
    await follow(page, "Open these guesses in Solve");
    assert.deepEqual([await countOf(page), await wordsOf(page)], ["1", [secret]]);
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

  it(
    "keeps a way back in view after a new game, another length or another list",
    async ({ page, url }) => {
      const secret = await start(page, url);
      const words = FIFTEEN_WORDS.slice(0, 12);
      await enter(page, words.join(" "));
      for (const leave of [
        () => press(page, "New game"),
        () => choose(page, "Length", "7").then(() => choose(page, "Length", "6")),
        () => choose(page, "Word list", "english").then(() => enter(page, "qqqqq")),
      ]) {
        await leave();
        assert.doesNotMatch(await guessesOf(page), /CRANE/);
        await assertInView(onBoard(page, ".kept"));
        await press(page, "Go back to it");
        assert.equal(await guessesOf(page), answered(words, secret));
      }
    },
    { viewport: { width: 390, height: 600 } },
  );

  it("offers no way back past a finished game", async ({ page, url }) => {
    await start(page, url);
    await enter(page, "qqqqq");
    await press(page, "New game");
    await enter(page, "zzzzz");
    await giveUp(page);
    assert.ok(await onBoard(page, ".kept").isHidden());
    await press(page, "Play again");
    assert.ok(await onBoard(page, ".kept").isHidden());
  });

  it("keeps a typed word for the length or list that it needs", async ({ page, url }) => {
    await start(page, url);
    await enter(page, "qqqq");
    await choose(page, "Length", "4");
    await choose(page, "Word list", "english");
    assert.equal(await field(page, "Next guess").inputValue(), "qqqq");
    await press(page, "New game");
    assert.equal(await field(page, "Next guess").inputValue(), "");
  });

  it("asks before giving up, which nothing then undoes", async ({ page, url }) => {
    const secret = await start(page, url);
    await press(page, "Give up");
    await pressKeys(page, "Enter");
    assert.ok(await onBoard(page, ".ending").isHidden());
    assert.equal(await giveUp(page), secret);
    await pressKeys(page, "Control+z");
    await follow(page, "Solve");
    await page.goBack();
    await reload(page);
    assert.deepEqual(await textsOf(page, ".ending:not([hidden]) h3"), ["The secret was"]);
    assert.ok(await field(page, "Next guess").isHidden());
  });

  it("lets the arrow keys run through the lists and the lengths", async ({ page, url }) => {
    await start(page, url);
    const length = page.getByRole("combobox", { name: "Length" });
    await length.focus();
    await pressKeys(page, "ArrowDown", "ArrowDown", "ArrowDown");
    assert.equal(await length.inputValue(), "8");
    const list = page.getByRole("combobox", { name: "Word list" });
    await list.focus();
    await pressKeys(page, "Home", "ArrowDown");
    assert.equal(await list.evaluate((menu) => menu.selectedIndex), 1);
  });

  it(
    "keeps a guess that the service did not answer, and spends no turn on it",
    async ({ page, url }) => {
      await start(page, url);
      await page.route("**/answer", (route) => route.abort(), { times: 1 });
      await enter(page, "qqqqq");
      assert.match((await alertsOf(page))[0], /did not answer/);
      assert.equal(await guessesOf(page), "");
      await pressKeys(page, "Enter", "Enter");
      assert.deepEqual(await textsOf(page, ".guesses .word"), ["QQQQQ"]);
    },
    { mayLog: /ERR_FAILED/ },
  );

  it("gives a slow answer to its own game, when another has begun", async ({ page, url }) => {
    await start(page, url);
    const held = new Promise((resolve) => page.route("**/answer", resolve));
    await field(page, "Next guess").fill("qqqqq");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "New game" }).click();
    await (await held).continue();
    await press(page, "Your games");
    assert.equal(await guessesOf(page), "");
    await press(page, "QQQQQ");
    assert.deepEqual(await textsOf(page, ".guesses .word"), ["QQQQQ"]);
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
