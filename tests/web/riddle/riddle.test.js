/** Riddle: the day's riddles, working one out, and sharing it. */

import assert from "node:assert/strict";
import { describe } from "node:test";
import {
  cellsOf,
  CLIPBOARD,
  copy,
  field,
  follow,
  onBoard,
  PHONE,
  press,
  pressKeys,
  reload,
  textsOf,
  useBrowser,
  visit,
  assertInView,
} from "../support/browser.js";
import { ask, parity } from "../support/oracle.js";

const DAY = "2030-01-02";

const cluesIn = ({ game }) => [
  ...game.even.map((word) => `${word}even`),
  ...game.odd.map((word) => `${word}odd`),
];
const cluesOf = (page) => textsOf(page, ".clues li");
const key = (page, letter, at) =>
  page.getByRole("button", { name: `${letter} in position ${at + 1}` }).first();

async function open(page, url, length = 3) {
  await page.clock.setFixedTime(`${DAY}T23:30:00Z`);
  await visit(page, `${url}/#riddle`);
  await press(page, `${length} letters`);
  return ask(url, "riddle", { seed: DAY, length });
}

describe("Riddle", () => {
  const it = useBrowser();

  for (const timezoneId of ["Pacific/Auckland", "America/Los_Angeles"]) {
    it(
      `is the day's, at each length, in ${timezoneId}`,
      async ({ page, url }) => {
        for (const length of [3, 4, 5]) {
          const riddle = await open(page, url, length);
          assert.deepEqual(await cluesOf(page), cluesIn(riddle));
        }
      },
      { timezoneId },
    );
  }

  it(
    "is solved on a phone by tapping, and shows at once which clues hold",
    async ({ page, url }) => {
      const { game, solution } = await open(page, url, 5);
      for (const part of [onBoard(page, ".clues"), onBoard(page, ".dock")]) {
        await assertInView(part);
      }
      for (const [at, letter] of [...solution].entries()) {
        const tried = solution.slice(0, at);
        const holding = Object.entries(game).flatMap(([answer, words]) =>
          words.filter((word) => parity(word, tried) === answer),
        );
        assert.deepEqual((await textsOf(page, ".holds .letters")).sort(), holding.sort());
        await key(page, letter, at).tap();
        await key(page, letter, at).and(page.locator("[aria-pressed=true]")).waitFor();
      }
      assert.deepEqual(await textsOf(page, ".ending h3"), ["Solved with no help"]);
      await assertInView(onBoard(page, ".ending .word"));
      await press(page, "Next riddle");
      assert.equal((await cellsOf(page)).length, 3);
      assert.ok(await page.getByRole("button", { name: "5 letters, solved" }).isVisible());
    },
    PHONE,
  );

  it(
    "starts each new riddle with its first clue in view",
    async ({ page, url }) => {
      const { solution } = await open(page, url, 5);
      await field(page, "Letter 1").fill(solution);
      await press(page, "Share");
      for (const name of ["Next riddle", "Another riddle", "Back to today’s"]) {
        // By keyboard, since two taps in one place would count as a double tap.
        await page.getByRole("button", { name }).focus();
        await pressKeys(page, "Enter");
        await assertInView(onBoard(page, ".clues li").first());
      }
    },
    PHONE,
  );

  it("is solved by typing, and its clues are reached by the arrows", async ({ page, url }) => {
    const { solution } = await open(page, url);
    await onBoard(page, ".clues button").first().focus();
    await pressKeys(page, "ArrowDown", "ArrowRight", "Space", "Tab");
    assert.deepEqual(await cellsOf(page), ["", (await cluesOf(page))[1][1], ""]);
    await pressKeys(page, ...solution.toLowerCase());
    assert.deepEqual(await textsOf(page, ".ending .word"), [solution]);
  });

  it("rules letters out by hand, in every clue that has them there", async ({ page, url }) => {
    await open(page, url);
    const clues = await cluesOf(page);
    const [letter] = clues[0];
    await key(page, letter, 0).click();
    await page.getByRole("radio", { name: "Rule out" }).check();
    await key(page, letter, 0).click();
    assert.deepEqual(
      await textsOf(page, ".out"),
      clues.filter(([first]) => first === letter).map(() => letter),
    );
    assert.deepEqual(await cellsOf(page), ["", "", ""]);
    await key(page, letter, 0).click({ button: "right" });
    assert.deepEqual(await textsOf(page, ".out"), []);
  });

  it("gives one letter on request, which then stays", async ({ page, url }) => {
    const { solution } = await open(page, url, 4);
    await field(page, "Letter 1").fill(solution[0]);
    await press(page, "Give me a letter");
    await field(page, "Letter 2").fill("");
    assert.deepEqual(await cellsOf(page), [solution[0], solution[1], "", ""]);
    await press(page, "Undo");
    assert.deepEqual(await cellsOf(page), [solution[0], "", "", ""]);
  });

  it("keeps the work on each riddle through others and a reload", async ({ page, url }) => {
    const riddle = await open(page, url);
    await field(page, "Letter 2").fill("q");
    await press(page, "Another riddle");
    await field(page, "Letter 3").fill("z");
    const extra = await cluesOf(page);
    assert.notDeepEqual(extra, cluesIn(riddle));
    await reload(page);
    assert.deepEqual([await cluesOf(page), await cellsOf(page)], [extra, ["", "", "Z"]]);
    await press(page, "Back to today’s");
    assert.deepEqual([await cluesOf(page), await cellsOf(page)], [cluesIn(riddle), ["", "Q", ""]]);
  });

  it("moves on to the next day's, but not under the player's hands", async ({ page, url }) => {
    const riddle = await open(page, url);
    await page.clock.setFixedTime("2030-01-03T00:30:00Z");
    await reload(page);
    assert.deepEqual(await cluesOf(page), cluesIn(riddle));
    await follow(page, "Riddle");
    assert.deepEqual(
      await cluesOf(page),
      cluesIn(await ask(url, "riddle", { seed: "2030-01-03", length: 3 })),
    );
  });

  it(
    "is shared without giving it away",
    async ({ page, url }) => {
      const riddle = await open(page, url, 4);
      await press(page, "Give me a letter");
      await field(page, "Letter 1").fill(riddle.solution);
      const link = `${url}/#riddle=${DAY}&length=4`;
      assert.equal(
        await copy(page, "Share"),
        `oddword riddle ${DAY}\n🟡🟩🟩🟩 Solved with 1 letter given\n${link}`,
      );

      const friend = await page.context().browser().newPage();
      await visit(friend, link);
      assert.deepEqual(
        [await cluesOf(friend), await cellsOf(friend)],
        [cluesIn(riddle), ["", "", "", ""]],
      );
      await friend.close();
    },
    CLIPBOARD,
  );
});
