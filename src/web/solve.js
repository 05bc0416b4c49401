/** Solve: the player reports guesses and answers, and the page shows what fits them. */

import { fetchMatches, Problem } from "./api.js";
import { createDiagnosis } from "./diagnosis.js";
import { button, part } from "./dom.js";
import { createEntry } from "./entry.js";
import { EXAMPLES } from "./examples.js";
import { NEW_GAME, opposite } from "./game.js";
import { createGuessList } from "./guess-list.js";
import { createHint } from "./hint.js";
import { createMatchList, PAGE_SIZE } from "./matches.js";
import { createOptions } from "./options.js";
import { createPeek } from "./peek.js";
import { createResults } from "./results.js";
import { createShare } from "./share.js";
import { checkFit, isAnswered, readGuesses } from "./typing.js";

/** @import { Game, Guess } from "./game.js" */
/** @import { Typed } from "./typing.js" */

/**
 * @param {HTMLElement} root
 * @param {(game: Game, isFresh: boolean) => void} onChange a fresh game replaces the last one whole
 */
export function createSolve(root, onChange) {
  let game = NEW_GAME;

  const guessList = createGuessList(part(root, "guesses"), { retype, flip, remove });
  const entry = createEntry(part(root, "entry"), add);
  const options = createOptions(root, update);
  const results = createResults(part(root, "results"), guessList.showCounts, options.claim);
  const matchList = createMatchList(part(root, "matches"));
  const peek = createPeek(part(root, "peek"), part(root, "results"));
  const share = createShare(part(root, "share"), () => game);
  const hint = createHint(part(root, "hint"), () => game, entry.propose);
  const diagnosis = createDiagnosis(part(root, "diagnosis"), {
    markConflict: guessList.markConflict,
    flip: (at) => mend(() => flip(at)),
    dropDictionary: () => mend(() => update({ dictionary: false })),
  });

  /** @param {Game} next */
  function show(next) {
    game = next;
    guessList.show(game.guesses);
    entry.show(game.length);
    options.show(game);
    matchList.stop();
    hint.clear();
    share.clear();
    results.run(async (signal) => {
      diagnosis.clear();
      peek.clear();
      const page = await fetchMatches(next, { limit: PAGE_SIZE }, signal);
      results.show(next, page.count);
      matchList.show(next, page);
      peek.show(page);
      if (page.count === 0n) {
        await diagnosis.show(next, signal);
      }
    });
  }

  /** @param {Partial<Game>} change */
  function update(change) {
    show({ ...game, ...change });
    onChange(game, false);
  }

  /** @param {Game} fresh */
  function start(fresh) {
    entry.clear();
    show(fresh);
    onChange(game, true);
  }

  /**
   * The first guess sets the length.
   * @param {Guess[]} guesses
   */
  function setGuesses(guesses) {
    update({ guesses, length: guesses[0]?.word.length ?? game.length });
  }

  /** @param {Typed[]} typed */
  function add(typed) {
    checkFit([...game.guesses, ...typed]);
    if (!typed.every(isAnswered)) {
      throw new Problem("Was the answer even or odd? Choose one, or type it after the guess.");
    }
    setGuesses([...game.guesses, ...typed]);
  }

  /** @type {(at: number, change: (guess: Guess) => Guess) => void} */
  function edit(at, change) {
    setGuesses(game.guesses.map((guess, index) => (index === at ? change(guess) : guess)));
  }

  /** @type {(at: number, text: string) => void} */
  function retype(at, text) {
    const [typed, ...others] = readGuesses(text, game.length);
    if (!typed || others.length > 0) {
      throw new Problem("Type one word.");
    }
    checkFit([typed], game.guesses.length > 1 ? game.length : undefined);
    edit(at, ({ answer }) => ({ word: typed.word, answer: typed.answer ?? answer }));
  }

  /** @param {number} at */
  function flip(at) {
    edit(at, ({ word, answer }) => ({ word, answer: opposite(answer) }));
  }

  /** @param {number} at */
  function remove(at) {
    setGuesses(game.guesses.filter((_, index) => index !== at));
    if (at === game.guesses.length) {
      entry.focus();
    }
  }

  /**
   * The button that made the change goes away with the diagnosis, so its card takes the focus.
   * @param {() => void} change
   */
  function mend(change) {
    change();
    part(root, "results").focus({ preventScroll: true });
  }

  part(root, "clear").addEventListener("click", () => start(NEW_GAME));
  for (const [name, example] of Object.entries(EXAMPLES)) {
    part(root, "examples").append(button(() => start(example), {}, name));
  }
  return { show };
}
