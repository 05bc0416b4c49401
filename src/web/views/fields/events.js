/** What every text field must know about keys and clicks. */

/**
 * Whether a key belongs to an input method. Safari ends the composition before its Enter arrives,
 * and tells only by the key's code.
 * @type {(event: KeyboardEvent) => boolean}
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @type {Promise<unknown>} */
let release = Promise.resolve();

addEventListener(
  "mousedown",
  ({ button, target, defaultPrevented }) => {
    // A menu opens at once, and may never report a click.
    if (button === 0 && !defaultPrevented && !(target instanceof HTMLSelectElement)) {
      release = new Promise((resolve) => {
        for (const type of ["click", "dragend", "keydown"]) {
          addEventListener(type, resolve, { capture: true, once: true });
        }
      });
    }
  },
  { capture: true },
);

/**
 * A field loses the focus as the mouse goes down elsewhere. If the page moved then, the mouse would
 * come up on something else, and its click be lost. So this waits until the click has its target.
 * @type {(action: () => void) => void}
 */
export const afterPress = (action) => void release.then(action);
