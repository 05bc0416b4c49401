/** Runs work that waits for the service, and offers to try again when it fails. */

import { Problem } from "../model/problem.js";
import { button, html } from "./dom.js";

/** @typedef {(signal: AbortSignal) => Promise<void>} Work */
/** @typedef {ReturnType<typeof createTasks>} CreateTask */

/** @param {HTMLElement} place where the failures of all these tasks are told */
export function createTasks(place) {
  /** @type {Map<HTMLElement, {problem: Problem, retry: () => void}>} by region */
  const failures = new Map();
  const message = html("p", { role: "alert" });
  const again = button(
    () => [...failures.values()].forEach(({ retry }) => retry()),
    {},
    "Try again",
  );
  place.append(html("div", { class: "trouble" }, message, again));

  function tell() {
    const [first] = failures.values();
    message.textContent = first?.problem.message ?? "";
    again.hidden = !first;
  }
  tell();

  /**
   * A region does one piece of work at a time: the newer cancels the older.
   * @param {HTMLElement} region marked as busy while the work runs, and as failed if it fails
   */
  return function createTask(region) {
    let current = new AbortController();

    function cancel() {
      current.abort();
      region.removeAttribute("aria-busy");
      region.classList.remove("failed");
      failures.delete(region);
      tell();
    }

    /** @param {Work} work */
    async function run(work) {
      cancel();
      current = new AbortController();
      const { signal } = current;
      region.setAttribute("aria-busy", "true");
      try {
        await work(signal);
      } catch (error) {
        if (signal.aborted) {
          return;
        }
        if (!(error instanceof Problem)) {
          throw error;
        }
        region.classList.add("failed");
        failures.set(region, { problem: error, retry: () => run(work) });
        tell();
      } finally {
        if (!signal.aborted) {
          region.removeAttribute("aria-busy");
        }
      }
    }

    return { run, cancel };
  };
}
