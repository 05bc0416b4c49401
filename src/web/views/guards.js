/** Keeps the pointer and the keyboard from being tripped up when the page changes under them. */

const DOUBLE_TAP = { ms: 350, px: 16 };

/**
 * A first click may slide another button under the pointer, so the second click of a pair is
 * dropped. Buttons that are meant to be pressed in a run say so with `data-repeats`.
 */
export function ignoreDoubleClicks() {
  /** @type {{event: MouseEvent, repeats: boolean} | undefined} */
  let last;

  /**
   * Not every browser counts taps in `detail`.
   * @type {(first: MouseEvent, second: MouseEvent) => boolean}
   */
  const isPair = (first, second) =>
    second.detail > 1 ||
    (matchMedia("(pointer: coarse)").matches &&
      second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.px);

  /** @param {MouseEvent} event */
  function filter(event) {
    const control = event.target instanceof Element && event.target.closest("button, a");
    // A press by keyboard has a `detail` of 0.
    if (!control || event.detail === 0) {
      return;
    }
    const repeats = control.hasAttribute("data-repeats");
    if (last && !(last.repeats && repeats) && isPair(last.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      last = { event, repeats };
    }
  }
  addEventListener("mousedown", filter, { capture: true });
  addEventListener("click", filter, { capture: true });
}

/** When the focused control goes away, its card takes the focus, or else the mode's tab. */
export function keepFocus() {
  /** @type {(Element | null)[]} */
  let [focused, card] = [];

  /** @type {(element: Element | null | undefined) => element is HTMLElement} */
  const isShown = (element) => element instanceof HTMLElement && element.offsetParent !== null;

  addEventListener("focusin", () => {
    focused = document.activeElement;
    card = focused?.closest(".card") ?? document.querySelector(".board:not([hidden]) .card");
  });
  new MutationObserver(() => {
    if (focused && !focused.closest("dialog[open]") && !isShown(focused)) {
      const heirs = [card, document.querySelector("nav [aria-current=page]")];
      heirs.find(isShown)?.focus({ preventScroll: true });
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
