/** The ways to the daily riddles: a day's three grades, the calendar, and the choice of list. */

import { noun } from "../../model/format.js";
import { isSame } from "../../model/memory/json.js";
import { isDay, monthsAfter, nameOfMonth, today } from "../../model/riddle/calendar.js";
import {
  chosenList,
  dailyLists,
  openingOf,
  progressOf,
  SECRETS,
  slotsOf,
} from "../../model/riddle/days.js";
import { fragmentFor } from "../../model/riddle/link.js";
import { GRADES, idOf, riddleOfDay, statusOf } from "../../model/riddle/record.js";
import { GRADE_NAMES, STATUS_NAMES } from "../../model/riddle/wording.js";
import { labelOf } from "../../model/service/lists.js";
import { find, html, icon, onPress, part } from "../../views/dom.js";
import { showMonth } from "../../views/riddle/month.js";

/** @import { Slot } from "../../model/riddle/record.js" */

/** @type {Record<string, string>} */
const ICONS = { solved: "check", "given-up": "cross" };

/**
 * @param {HTMLElement} board
 * @param {import("../../model/riddle/days.js").Riddles} store
 */
export function createAlmanac(board, store) {
  const menu = find(part(board, "language"), "select", HTMLSelectElement);
  const tabs = GRADES.map(() => part(board, "grades").appendChild(html("a")));
  for (const name of dailyLists()) {
    menu.add(new Option(labelOf(name === SECRETS ? "english" : name), name));
  }
  part(board, "language").hidden = menu.length < 2;

  let openId = "";
  let month = "";
  /** @type {unknown} what the calendar shows, since drawing it again would drop the focus */
  let drawn;

  /** @param {Slot} slot */
  const statusAt = (slot) => statusOf(store.find(idOf(slot)));
  const dayOnShow = () => store.record.slot?.day ?? today();
  const listOnShow = () => store.record.slot?.list ?? chosenList(store);

  /** @type {(slot: Slot, tab: HTMLElement | undefined) => void} */
  function drawTab(slot, tab) {
    const status = statusAt(slot);
    const name = GRADE_NAMES[slot.grade];
    tab?.replaceChildren(name, ICONS[status] ? icon(ICONS[status]) : "");
    tab?.setAttribute("class", status);
    tab?.setAttribute("href", fragmentFor(slot));
    tab?.setAttribute("aria-label", [name, STATUS_NAMES[status]].filter(Boolean).join(", "));
    tab?.setAttribute("aria-current", String(idOf(slot) === store.record.id));
  }

  function drawCalendar() {
    const list = listOnShow();
    const { days, run } = progressOf(store.played);
    part(board, "days").textContent = String(days.size);
    part(board, "days-unit").textContent = noun(days.size, "day");
    part(board, "run").textContent = String(run);
    const now = [month, today(), store.record.id, list, store.played.map(statusOf).sort()];
    if (isSame(now, drawn)) {
      return;
    }
    drawn = now;
    part(board, "month-name").textContent = nameOfMonth(month);
    part(board, "month-after").setAttribute("aria-disabled", String(!canTurn(1)));
    showMonth(part(board, "month"), month, (day) => {
      const statuses = slotsOf(day, list).map(statusAt);
      const told = statuses.flatMap((status, at) =>
        status === "new" ? [] : `${GRADES[at]} ${STATUS_NAMES[status]}`,
      );
      return {
        link: day <= today() ? fragmentFor(openingOf(store, day, list)) : undefined,
        statuses,
        summary: told.join(", "),
        counts: days.has(day),
        isOpen: day === store.record.slot?.day,
      };
    });
  }

  /** @type {(months: number) => boolean} */
  const canTurn = (months) =>
    isDay(monthsAfter(month, months)) && (months < 0 || monthsAfter(month, months) <= today());

  /** @param {number} months */
  function turn(months) {
    month = canTurn(months) ? monthsAfter(month, months) : month;
    drawCalendar();
  }

  onPress(board, "month-before", () => turn(-1));
  onPress(board, "month-after", () => turn(1));
  menu.addEventListener("change", () =>
    store.open(riddleOfDay(openingOf(store, today(), menu.value))),
  );

  return {
    show() {
      const { id, slot } = store.record;
      const list = listOnShow();
      if (openId !== id) {
        openId = id;
        month = dayOnShow();
      }
      slotsOf(dayOnShow(), list).forEach((each, at) => drawTab(each, tabs[at]));
      const isTodayBegun = slotsOf(today(), list).some((each) => statusAt(each) !== "new");
      part(board, "new-day").hidden = !slot || slot.day >= today() || isTodayBegun;
      part(board, "new-day").setAttribute("href", fragmentFor(openingOf(store, today(), list)));
      menu.value = list;
      drawCalendar();
    },
  };
}
