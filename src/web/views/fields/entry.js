/** The field where the next guess is typed, or a list of them pasted. */

import { ANSWERS } from "../../model/game.js";
import { tabArea } from "../../model/memory/storage.js";
import { Problem } from "../../model/problem.js";
import { alphabetOf } from "../../model/service/lists.js";
import { isList, readLines } from "../../model/text/typing.js";
import { createMessage } from "../message.js";
import { createKeys } from "./keys.js";
import { createPreview } from "./preview.js";
import { createTileField } from "./tile-field.js";

/** @import { Answer, Game } from "../../model/game.js" */
/** @import { Typed } from "../../model/text/typing.js" */

/**
 * @param {HTMLElement} root a button with a value gives that answer to the guesses that lack one
 * @param {() => Game} currentGame
 * @param {(guesses: Typed[]) => void | Promise<void>} accept throws a Problem to refuse them
 */
export function createEntry(root, currentGame, accept) {
  const draft = `2.draft.${root.closest(".board")?.getAttribute("data-part")}`;
  const actions = [...root.querySelectorAll("button")];
  const field = createTileField({ "aria-label": "Next guess", enterkeyhint: "go" }, () =>
    submit(readAll),
  );
  const { input } = field;
  field.write(String(tabArea.read(draft) ?? ""));
  root.prepend(field.element);
  const complain = createMessage(root, input);
  const keys = createKeys(root, input);
  const preview = createPreview(root, {
    add: (guesses) => submit(() => guesses),
    discard: () => propose(""),
  });

  function onText() {
    const lines = isList(input.value) ? readLines(input.value, currentGame()) : [];
    const hasAnswers = lines.some(({ guesses }) => guesses[0]?.answer);
    actions.forEach((action) => (action.hidden = hasAnswers && action.value !== ""));
    preview.show(lines);
    complain("");
    tabArea.write(draft, input.value);
  }

  /**
   * Throws a Problem unless every line is accounted for. Only the preview's button leaves some out.
   * @param {Answer} [answer] that of the button that was pressed
   */
  function readAll(answer) {
    const lines = readLines(input.value, currentGame());
    const open = lines.find(({ fault }) => fault) ?? lines.find((line) => !preview.isSettled(line));
    if (open && lines.length === 1) {
      throw new Problem(open.fault || "Tick the line below if it was read as you meant it.");
    }
    if (open) {
      const advice = open.fault
        ? `${open.fault} Correct it, or`
        : "It may not be a guess. Tick it, or";
      throw new Problem(`Line ${open.number}: ${advice} leave it out.`);
    }
    return lines.filter(preview.isChosen).flatMap(({ guesses }) =>
      guesses.map((guess) => {
        if (answer && guess.answer && answer !== guess.answer) {
          throw new Problem(`You typed “${guess.answer}”, but pressed “${answer}”.`);
        }
        return { ...guess, answer: guess.answer ?? answer };
      }),
    );
  }

  /** @param {() => Typed[]} read */
  async function submit(read) {
    const text = input.value;
    if (root.hasAttribute("aria-busy")) {
      return;
    }
    root.setAttribute("aria-busy", "true");
    try {
      const guesses = read();
      if (guesses.length === 0) {
        throw new Problem(isList(text) ? "There is no guess to add." : "Type a guess first.");
      }
      await accept(guesses);
      // A quick player may have begun the next guess meanwhile.
      field.write(input.value.startsWith(text) ? input.value.slice(text.length) : input.value);
      onText();
      resume();
    } catch (error) {
      if (!(error instanceof Problem)) {
        throw error;
      }
      resume();
      complain(error.message);
    } finally {
      root.removeAttribute("aria-busy");
    }
  }

  /** On a phone, the focus would bring up a keyboard that nobody asked for. */
  function resume() {
    if (!matchMedia("(pointer: coarse)").matches) {
      input.focus({ preventScroll: true });
    }
    root.scrollIntoView({ block: "nearest" });
  }

  /**
   * As if it were typed, so that Undo brings back a list that it replaces.
   * @param {string} text
   */
  function write(text) {
    input.value = text;
    input.dispatchEvent(new Event("input"));
  }

  /** @param {string} text */
  function propose(text) {
    write(text);
    resume();
  }

  input.addEventListener("input", onText);
  for (const action of actions) {
    const answer = ANSWERS.find((name) => name === action.value);
    action.addEventListener("click", () => submit(() => readAll(answer)));
  }
  // The buttons leave the focus, and so a phone's keyboard, where it is.
  root.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  });

  return {
    /** @param {Game} game */
    show(game) {
      keys.show(alphabetOf(game.dictionary));
      field.show(game);
      onText();
    },
    propose,
    clear: () => write(""),
    resume,
  };
}
