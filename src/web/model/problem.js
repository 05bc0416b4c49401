/** Failures that the player should read, as opposed to faults in the page. */

/** Its message is in the player's words. */
export class Problem extends Error {}

/**
 * Runs a step that reads what the player typed.
 * @param {() => void} step
 * @returns {string} what was wrong, or "" when nothing was
 */
export function complaintFrom(step) {
  try {
    step();
    return "";
  } catch (error) {
    if (error instanceof Problem) {
      return error.message;
    }
    throw error;
  }
}
