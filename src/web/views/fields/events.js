/** What every text field must know about keys and clicks. */

/**
 * Whether a key belongs to an input method. Safari ends the composition before its Enter arrives,
 * and tells only by the key's code.
 * @type {(event: KeyboardEvent) => boolean}
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @type {Promise<void>} */
let release = Promise.resolve();
let letGo = () => {};

/** @param {MouseEvent} event */
function onPress({ button, target }) {
  letGo();
  // A menu opens at once, and may never report a click.
  if (button === 0 && !(target instanceof HTMLSelectElement)) {
    release = new Promise((resolve) => (letGo = resolve));
  }
}

addEventListener("mousedown", onPress, { capture: true });
for (const type of ["click", "dragend", "keydown"]) {
  addEventListener(type, () => letGo(), { capture: true });
}

/**
 * A field loses the focus as the mouse goes down elsewhere. If the page moved then, the mouse would
 * come up on something else, and its click be lost. So this waits until the click has its target.
 * @type {(action: () => void) => void}
 */
export const afterPress = (action) => void release.then(action);
