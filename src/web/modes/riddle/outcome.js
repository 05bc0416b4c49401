/** A finished riddle: the verdict, what comes next, sharing, and the whole solution step by step. */

import { framesOf, remark } from "../../model/reasoning.js";
import { alphabetIn } from "../../model/riddle/clues.js";
import { nextAfter, progressOf, slotsOf } from "../../model/riddle/days.js";
import { fragmentFor, linkTo } from "../../model/riddle/link.js";
import { idOf } from "../../model/riddle/record.js";
import { outlookOf, reportOn, verdictOn } from "../../model/riddle/wording.js";
import { lettersOf } from "../../model/text/alphabet.js";
import { onPress, part } from "../../views/dom.js";
import { createShare } from "../../views/share.js";
import { createPager } from "../../views/steps.js";
import { tilesFor } from "../../views/tiles.js";

/** @import { Solved } from "../../model/riddle/requests.js" */

/** @param {Solved} solved */
function framesTo({ clues, solution, reasoning }) {
  const open = lettersOf(solution).map(() => alphabetIn(clues));
  const last = reasoning.difficulty
    ? `One letter is left at each position. The word is ${solution}.`
    : `No rule goes further. Only trying what is left shows that the word is ${solution}.`;
  return [...framesOf(reasoning.steps, open), remark(last, reasoning.letters)];
}

/**
 * @param {HTMLElement} board
 * @param {import("../../model/riddle/days.js").Riddles} store
 * @param {(frame?: import("../../model/reasoning.js").Frame) => void} light
 */
export function createOutcome(board, store, light) {
  const [ending, walkthrough] = [part(board, "ending"), part(board, "walkthrough")];
  const [solution, next] = [part(board, "solution"), part(board, "next")];
  const pager = createPager(part(walkthrough, "frames"), light);
  const share = createShare(part(ending, "share"), { Share: report }, "");
  /** @type {{solved: Solved, isOver: boolean} | undefined} */
  let shown;
  /** The last riddle on show that was no lesson. A lesson leads back to it. */
  let leftId = "";

  function report() {
    const { record } = store;
    const { slot } = record;
    const day = slot
      ? slotsOf(slot.day, slot.list).map((each) => store.find(idOf(each)))
      : [record];
    return reportOn(
      record,
      day.flatMap((riddle) => (riddle?.ending ? riddle : [])),
    );
  }

  /** @param {boolean} isWalking */
  function showPanel(isWalking) {
    walkthrough.hidden = !isWalking;
    ending.hidden = isWalking || !store.record.ending;
  }

  onPress(ending, "walk", () => {
    showPanel(true);
    pager.show(shown ? framesTo(shown.solved) : []);
    pager.next.focus();
  });
  onPress(walkthrough, "close", () => {
    showPanel(false);
    light();
    part(ending, "walk").focus();
  });

  return {
    /** @param {Solved} solved */
    show(solved) {
      const isOver = Boolean(store.record.ending);
      const hasJustEnded = isOver && shown?.solved === solved && !shown.isOver;
      shown = { solved, isOver };
      leftId = store.record.lesson ? leftId : store.record.id;
      showPanel(false);
      share.clear();
      part(ending, "share").hidden = Boolean(store.record.lesson);
      part(ending, "verdict").textContent = isOver ? verdictOn(store.record) : "";
      solution.replaceChildren(isOver ? tilesFor(solved.solution, "right") : "");
      if (hasJustEnded) {
        ending.focus();
      }
    },

    showOutlook() {
      const { record } = store;
      const slot = nextAfter(store, record);
      const left = record.lesson && store.find(leftId);
      const back = left && !left.ending && (left.slot ? fragmentFor(left.slot) : linkTo(left));
      const onward = slot?.day === record.slot?.day ? `Next: ${slot?.grade}` : "Today’s riddle";
      part(ending, "outlook").textContent = outlookOf(record, slot, progressOf(store.played).run);
      next.hidden = !back && !slot;
      next.textContent = back ? "Back to your riddle" : onward;
      for (const link of [next, part(board, "skip")]) {
        link.setAttribute("href", back || fragmentFor(slot));
      }
    },
  };
}
