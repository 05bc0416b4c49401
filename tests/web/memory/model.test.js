/** Seeded runs of moves, tabs, Back, reloads and a failing storage, in which nothing may be lost. */

import assert from "node:assert/strict";
import { it } from "node:test";
import { NEW_GAME } from "../../../src/web/model/game.js";
import { edited, moved, stateOf } from "../../../src/web/model/memory/document.js";
import { PLAY } from "../../../src/web/model/play/kind.js";
import { newRound, withMove } from "../../../src/web/model/play/round.js";
import { RIDDLE } from "../../../src/web/model/riddle/kind.js";
import { riddleOfSeed, withEnding, withHelp } from "../../../src/web/model/riddle/record.js";
import { newSheet, SOLVE } from "../../../src/web/model/solve/kind.js";
import { randomWords } from "../../support/games.js";
import { Profile } from "../support/fake-browser.js";

const RUNS = 100;
const STEPS = 80;
const MOST_TABS = 3;

/** For each mode: a new game, a move that adds one fact, and the facts that a record holds. */
const MODES = {
  solve: {
    kind: SOLVE,
    start: () => newSheet(NEW_GAME),
    move(sheet, word) {
      const game = stateOf(sheet);
      return [
        edited(sheet, { ...game, guesses: [...game.guesses, { word, answer: "odd" }] }),
        word,
      ];
    },
    factsIn: (sheet) => stateOf(sheet).guesses.map(({ word }) => word),
  },
  play: {
    kind: PLAY,
    start: () => newRound({}),
    move(round, word, pick) {
      const guess = { type: "guess", word, answer: "odd", won: pick([false, false, false, true]) };
      const next = withMove(round, pick([guess, guess, { type: "hint" }, { type: "give-up" }]));
      return [next, this.factsIn(next).at(-1)];
    },
    factsIn: ({ id, moves }) => moves.map(({ type, word, at }) => word ?? `${id} ${type} ${at}`),
  },
  riddle: {
    kind: RIDDLE,
    start: (pick) => riddleOfSeed(pick(["a", "b", "c"]), 3),
    move(riddle, word, pick) {
      const marks = edited(riddle, { ...stateOf(riddle), letters: [...word.slice(0, 3)] });
      const helped = withHelp(pick([riddle, marks, moved(riddle, -1)]), word);
      return [pick([helped, helped, helped, withEnding(helped, "given-up")]), word];
    },
    factsIn: ({ id, help, ending }) => (ending ? [...help, `${id} is over`] : help),
  },
};
const LINKS = ["#solve", "#play", "#riddle=a", "#riddle=b"];
const KINDS = Object.values(MODES).map(({ kind }) => kind);

const modeOf = (tab) => MODES[tab.store.kind.name];
const shownIn = (tab) => modeOf(tab).factsIn(tab.store.record);
const factsIn = (store) => store.played.flatMap((record) => MODES[store.kind.name].factsIn(record));
const knownTo = (tab) => Object.values(tab.stores).flatMap(factsIn);
const isSaved = (tab) => Object.values(tab.stores).every((store) => store.isSaved);

function assertHas(facts, expected, message) {
  const missing = [...expected].filter((fact) => !facts.includes(fact));
  assert.deepEqual(missing, [], message);
}

function run(pick) {
  const profile = new Profile(KINDS);
  const words = randomWords(STEPS, 5);
  /** Every move that the page has shown as saved. */
  const promised = new Set();
  const failures = pick([["working"], ["working", "full"], ["working", "full", "blocked"]]);
  let hasFailed = false;
  profile.newTab().visit("");

  /** Looking must leave the storage alone, unless an earlier move is still to be saved. */
  function look(action) {
    profile.settle();
    const writes = profile.writes;
    action();
    assert.ok(hasFailed || profile.writes === writes, "looking wrote to the storage");
  }

  const actions = {
    move(tab) {
      const [record, fact] = modeOf(tab).move(tab.store.record, words.pop(), pick);
      const before = shownIn(tab);
      tab.store.change(record);
      assertHas(shownIn(tab), [...before, fact], "a move is not on show");
      assert.equal(tab.store.isSaved, profile.storage === "working");
      hasFailed ||= !tab.store.isSaved;
      if (tab.store.isSaved) {
        factsIn(tab.store).forEach((each) => promised.add(each));
      }
    },
    hear: (tab) => tab.hearNews(),
    newGame: (tab) => look(() => tab.store.open(modeOf(tab).start(pick))),
    oldGame: (tab) => look(() => tab.store.open(pick([tab.store.record, ...tab.store.played]))),
    switchMode: (tab) => look(() => tab.follow(pick(LINKS))),
    travel(tab) {
      const before = knownTo(tab);
      tab.allowHistory();
      look(() => tab.go(pick([-1, -1, -2, 1])));
      assertHas(knownTo(tab), before, "Back lost a move");
    },
    reload(tab) {
      tab.allowHistory();
      const before = shownIn(tab);
      // What was saved before the storage was blocked is out of reach until it is back.
      const isStored = Object.keys(profile.local).some((key) => key.endsWith(tab.store.record.id));
      if (profile.storage !== "blocked" || !isStored) {
        look(() => tab.reload());
        assertHas(shownIn(tab), before, "a reload changed the game");
      }
    },
    newTab() {
      if (profile.tabs.length < MOST_TABS) {
        look(() => profile.newTab().visit(pick(LINKS)));
      }
    },
    close(tab) {
      if (profile.tabs.length > 1) {
        look(() => profile.close(tab));
      }
    },
    rush: (tab) => (tab.refusesHistory = true),
    fail: () => look(() => (profile.storage = pick(failures))),
  };
  const names = [...Object.keys(actions), ...Array(6).fill("move")];
  for (let step = 0; step < STEPS; step++) {
    actions[pick(names)](pick(profile.tabs));
  }

  profile.storage = "working";
  profile.settle();
  const reopened = new Profile(KINDS, profile.local).newTab().visit("");
  assertHas(knownTo(reopened), promised, "a saved move was lost");
  if (failures.length === 1) {
    for (const tab of profile.tabs) {
      assert.ok(isSaved(tab));
      assert.deepEqual(knownTo(tab).sort(), knownTo(reopened).sort(), "a tab fell behind");
    }
  }
  return promised.size;
}

it("loses no move, however tabs, history and storage behave", (test) => {
  let state;
  let now = Date.UTC(2030, 0);
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  test.mock.method(Math, "random", random);
  test.mock.method(Date, "now", () => (now += 10));

  let moves = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    state = seed * 7919;
    try {
      moves += run((choices) => choices[Math.floor(random() * choices.length)]);
    } catch (error) {
      test.diagnostic(`seed ${seed}`);
      throw error;
    }
  }
  assert.ok(moves > RUNS * 10, `only ${moves} moves were saved`);
});
