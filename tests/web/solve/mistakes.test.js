/** Games with wrong answers: the nearest words, the switch, and the diagnosis. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  assertInView,
  countOf,
  guessesOf,
  onBoard,
  press,
  settle,
  textsOf,
  useBrowser,
  visit,
  wordsOf,
} from "../support/browser.js";
import { answered, ask, FIFTEEN_WORDS, sidesOf } from "../support/oracle.js";

const offersOf = (page) => textsOf(page, ".diagnosis li");

describe("Mistakes", () => {
  const it = useBrowser();

  it("marks every answer that could be the mistake, and offers everyday words first", async ({
    page,
    url,
  }) => {
    const guesses = answered(FIFTEEN_WORDS, "CLOAK", 12);
    await visit(page, `${url}/#guesses=${guesses}`);
    const game = { ...sidesOf(guesses), dictionary: true };
    const { wrong } = await ask(url, "matches", { ...game, mistakes: 1 });
    const suspects = new Set(
      wrong
        .flat()
        .map((pointer) => pointer.split("/"))
        .map(([, side, at]) => game[side][at]),
    );
    assert.ok(suspects.size > 1);
    assert.deepEqual(new Set(await textsOf(page, ".marked .word")), suspects);
    const { words: everyday } = await ask(url, "matches", {
      ...game,
      dictionary: "common",
      mistakes: 1,
    });
    const offered = (await offersOf(page)).filter((offer) => offer.includes("Flip"));
    const ranks = offered.map((offer) => (everyday.includes(offer.slice(0, 5)) ? "E" : "-"));
    assert.match(ranks.join(""), /^E+-+$/);
    await press(page, "Flip CLOUD to odd");
    assert.equal(await guessesOf(page), answered(FIFTEEN_WORDS, "CLOAK"));
    assert.deepEqual(await wordsOf(page), ["CLOAK"]);
  });

  it("offers two mistakes when one is not enough", async ({ page, url }) => {
    const words = [...FIFTEEN_WORDS, ...FIFTEEN_WORDS.map((word) => [...word].reverse().join(""))];
    await visit(page, `${url}/#guesses=${answered(words, "CLOAK", 0, 3)}`);
    assert.deepEqual(await offersOf(page), ["CLOAK Allow 2 wrong answers"]);
    await press(page, "Allow 2 wrong answers");
    assert.deepEqual(await textsOf(page, ".matches li"), [
      "CLOAK if CRANE is odd and SHADY is even",
    ]);
  });

  it("leads past flips of true answers to a secret that two mistakes hide", async ({
    page,
    url,
  }) => {
    const guesses = answered(FIFTEEN_WORDS.slice(0, 11), "CLOAK", 3, 5);
    const game = { ...sidesOf(guesses), dictionary: true };
    const { words: exclude } = await ask(url, "matches", game);
    await visit(page, `${url}/#guesses=${guesses}`);
    await press(page, "That is not the secret");
    assert.ok((await textsOf(page, ".marked")).length > 1);
    await press(page, "Allow 2 wrong answers");
    await press(page, "Show more");
    const { words, wrong } = await ask(url, "matches", {
      ...game,
      exclude,
      mistakes: 2,
      limit: 1000,
    });
    const ranked = [1, 2].flatMap((mistakes) =>
      words.filter((_, at) => wrong[at].length === mistakes),
    );
    assert.deepEqual(await wordsOf(page), ranked.slice(0, 150));
    assert.ok(ranked.includes("CLOAK"));
    await press(page, `Allow ${exclude[0]} again`);
    assert.equal((await wordsOf(page))[0], exclude[0]);
  });

  it("lists each word with the answers that the service says it contradicts", async ({
    page,
    url,
  }) => {
    const guesses = answered(FIFTEEN_WORDS, "CLOAK", 3);
    const game = { ...sidesOf(guesses), dictionary: true };
    await visit(page, `${url}/#guesses=${guesses}`);
    for (const mistakes of [1, 2]) {
      await page.getByRole("radio", { name: String(mistakes) }).check();
      await settle(page);
      const { count, words, wrong } = await ask(url, "matches", { ...game, mistakes });
      assert.equal(await countOf(page), String(count));
      for (const item of await textsOf(page, ".matches li")) {
        const [word, ...named] = item.match(/[A-Z]{5}/g);
        const pointers = wrong[words.indexOf(word)].map((pointer) => pointer.split("/"));
        assert.deepEqual(named.sort(), pointers.map(([, side, at]) => game[side][at]).sort());
      }
    }
    await press(page, "Suggest a guess");
    const [ifEven] = await textsOf(page, ".outcomes b");
    await press(page, "Use it");
    await press(page, "Add as even");
    assert.equal(await countOf(page), ifEven);
  });

  it("explains a contradiction, and mends it in one click", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=AB:odd,ZZ:even,BC:odd,CA:odd&dictionary=false`);
    assert.deepEqual(await textsOf(page, ".left"), ["clash", "48 left", "clash", "clash"]);
    await press(page, "AA and 1 more Flip BC to even");
    assert.deepEqual(await wordsOf(page), ["AA", "CB"]);
    assert.deepEqual(await textsOf(page, ".marked"), []);
  });

  it("hides none of many flips", async ({ page, url }) => {
    const guesses = [..."ABCDEFGH"].map((letter) => `${letter}:even`);
    await visit(page, `${url}/#guesses=${guesses}&pattern=[ABCDEFGH]&dictionary=false`);
    assert.deepEqual(
      await offersOf(page),
      [..."ABCDEFGH"].map((letter) => `${letter} Flip ${letter} to odd`),
    );
    await onBoard(page, ".results").evaluate((card) => card.scrollIntoView());
    await assertInView(onBoard(page, ".diagnosis li").last());
  });

  it("offers any letters when that would give a match, and only then", async ({ page, url }) => {
    await visit(page, `${url}/#guesses=AB:odd,BC:odd,CA:odd`);
    assert.doesNotMatch((await textsOf(page, ".diagnosis"))[0], /any letters/);
    await visit(page, `${url}/#length=3&pattern=QXZ`);
    await press(page, "Allow any letters");
    assert.deepEqual(await wordsOf(page), ["QXZ"]);
  });
});
