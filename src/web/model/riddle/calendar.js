/** Days, as the player's own calendar names them: 2030-01-02. */

const DAY_MS = 86_400_000;

/**
 * Days since 1970. It is worked out in UTC, where every day is as long as the next.
 * @type {(day: string) => number}
 */
export const numberOf = (day) => Date.parse(day) / DAY_MS;

/** @type {(time: number) => string} */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @type {(day: string, days: number) => string} */
export const daysAfter = (day, days) => dayAt((numberOf(day) + days) * DAY_MS);

/**
 * Date.parse takes 30 February for a day in March, so the text must also come back unchanged.
 * @type {(text: string) => boolean}
 */
export const isDay = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && numberOf(text) >= 0 && daysAfter(text, 0) === text;

export const today = (now = new Date()) =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** A day on which the clocks change has 23 or 25 hours. */
export const msUntilTomorrow = (now = new Date()) =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();

/**
 * The first day of a month near this day's.
 * @type {(day: string, months: number) => string}
 */
export function monthsAfter(day, months) {
  const date = new Date(day);
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
}

/** @param {string} day any of the month */
export function daysOfMonth(day) {
  const first = monthsAfter(day, 0);
  const length = numberOf(monthsAfter(day, 1)) - numberOf(first);
  return Array.from({ length }, (_, days) => daysAfter(first, days));
}

/** @type {(day: string) => number} from 0, for Monday */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @type {(options: Intl.DateTimeFormatOptions) => (day: string) => string} */
function namer(options) {
  const format = new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" });
  return (day) => format.format(new Date(day));
}

export const nameOfDay = namer({ day: "numeric", month: "long", year: "numeric" });
export const nameOfMonth = namer({ month: "long", year: "numeric" });

/**
 * The days in a row up to today. A today that is not yet solved does not end the run.
 * @param {Set<string>} solved
 * @param {string} day today
 */
export function runOf(solved, day) {
  const last = solved.has(day) ? day : daysAfter(day, -1);
  let run = 0;
  while (solved.has(daysAfter(last, -run))) {
    run++;
  }
  return run;
}
