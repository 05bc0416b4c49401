/** Sizes a riddle's clues to their box, so that all are in view together with the player's word. */

/** In pixels, for text of the usual size. The least is WCAG's least target, and one to spare. */
const TILE = { least: 25, easy: 29, tall: 40, wide: 46, most: 56 };
/** What a row needs beside its letters: for one column of clues, and for two. */
const MARGIN = { one: 72, two: 40 };
const USUAL_REM = 16;
/** Margins grow no further with the text, or they would take the room of the letters. */
const MOST_MARGIN_ZOOM = 1.4;

/**
 * One column keeps the letters of a position under each other, so two are a last resort.
 * @param {HTMLElement} paper gets the sizes, as CSS variables
 * @param {HTMLElement} list whose height the style sheet sets, from `--least` to `--most`
 */
export function fitClues(paper, list) {
  /** @type {(name: string, value: number, unit?: string) => void} */
  const set = (name, value, unit = "px") => paper.style.setProperty(name, `${value}${unit}`);

  function fit() {
    const count = list.childElementCount;
    const length = list.querySelector(".letters")?.childElementCount;
    if (!length || list.clientWidth === 0) {
      return;
    }
    const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM;
    /** @param {number} margin */
    const besides = (margin) => margin * Math.min(zoom, MOST_MARGIN_ZOOM);
    const narrow = (list.clientWidth / 2 - besides(MARGIN.two)) / length;
    const maySplit = narrow >= TILE.least * zoom;
    set("--least", Math.ceil(maySplit ? count / 2 : count) * TILE.least * zoom);
    set("--most", count * TILE.most * zoom);

    const isSplit = maySplit && list.clientHeight / count < TILE.easy * zoom;
    const rows = Math.ceil(isSplit ? count / 2 : count);
    const height = Math.floor(list.clientHeight / rows);
    const room = isSplit ? narrow : (list.clientWidth - besides(MARGIN.one)) / length;
    const width = Math.floor(Math.min(room, Math.max(height, TILE.wide * zoom)));
    paper.classList.toggle("two-up", isSplit);
    set("--rows", rows, "");
    set("--margin", besides(isSplit ? MARGIN.two : MARGIN.one));
    set("--wide", width);
    set("--high", Math.min(height, Math.max(width, TILE.tall * zoom)));
  }

  // A frame later, since a size must not change while sizes are being reported.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(list);
  return fit;
}
