/** Makes a grid of buttons or links one Tab stop, within which the arrow keys move. */

/**
 * @param {HTMLElement[]} cells row by row
 * @param {number} width
 * @param {HTMLElement} [first] the one that Tab reaches at first
 */
export function moveByArrows(cells, width, first = cells[0]) {
  /** @param {HTMLElement | undefined} stop */
  const stopAt = (stop) => cells.forEach((cell) => (cell.tabIndex = cell === stop ? 0 : -1));
  stopAt(first);
  cells.forEach((cell, at) => {
    cell.addEventListener("focus", () => stopAt(cell));
    cell.addEventListener("keydown", (event) => {
      const right = getComputedStyle(cell).direction === "rtl" ? -1 : 1;
      const moves = { ArrowUp: -width, ArrowDown: width, ArrowLeft: -right, ArrowRight: right };
      const move = new Map(Object.entries(moves)).get(event.key);
      if (move && !event.altKey) {
        event.preventDefault();
        cells[at + move]?.focus();
      }
    });
  });
}
