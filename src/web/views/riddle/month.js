/** A month of the calendar. Each day that has come is a link, with a dot for each of its riddles. */

import { daysOfMonth, nameOfDay, weekdayOf } from "../../model/riddle/calendar.js";
import { html } from "../dom.js";
import { moveByArrows } from "./arrows.js";

/**
 * @typedef {object} Day
 * @property {string} [link] none for a day to come
 * @property {string[]} statuses of its riddles
 * @property {string} summary of those, in words
 * @property {boolean} counts
 * @property {boolean} isOpen
 */

const WEEKDAYS = "MTWTFSS";

/** @type {(day: string, shown: Day) => HTMLElement} */
function cellFor(day, { link, statuses, summary, counts, isOpen }) {
  const number = String(Number(day.slice(-2)));
  const attributes = { "data-day": day, "--weekday": weekdayOf(day) + 1 };
  if (!link) {
    return html("span", attributes, number);
  }
  const dots = statuses.map((status) => html("i", { class: status }));
  const cell = html(
    "a",
    { ...attributes, href: link },
    number,
    html("span", { class: "dots" }, ...dots),
  );
  cell.ariaLabel = [nameOfDay(day), summary].filter(Boolean).join(": ");
  cell.setAttribute("aria-current", String(isOpen));
  cell.classList.toggle("counts", counts);
  return cell;
}

/**
 * @param {HTMLElement} root
 * @param {string} month any of its days
 * @param {(day: string) => Day} describe
 */
export function showMonth(root, month, describe) {
  const cells = daysOfMonth(month).map((day) => cellFor(day, describe(day)));
  const heads = [...WEEKDAYS].map((initial) => html("span", { "aria-hidden": "true" }, initial));
  root.replaceChildren(...heads, ...cells);
  const links = cells.filter((cell) => cell.matches("a"));
  moveByArrows(
    links,
    WEEKDAYS.length,
    links.find((link) => link.matches("[aria-current=true]")),
  );
}
