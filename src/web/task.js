/** Runs one piece of work at a time for a region of the page: the newer cancels the older. */

import { Problem } from "./api.js";

/**
 * @param {HTMLElement} region marked as busy while the work runs
 * @param {(problem: Problem) => void} report
 */
export function createTask(region, report) {
  let current = new AbortController();

  function cancel() {
    current.abort();
    region.removeAttribute("aria-busy");
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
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
      report(error);
    } finally {
      if (!signal.aborted) {
        region.removeAttribute("aria-busy");
      }
    }
  }

  return { run, cancel };
}
