/** Sizes a riddle's clues to their box, so that all are in view together with the player's word. */

/** In pixels. The least is WCAG's least target, with a pixel between neighbours. */
const TILE = { least: 25, easy: 29, most: 56 };
/** What a row needs beside its letters: for one column of clues, and for two. */
const MARGIN = { one: 72, two: 40 };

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
    const narrow = (list.clientWidth / 2 - MARGIN.two) / length;
    const maySplit = narrow >= TILE.least;
    set("--least", Math.ceil(maySplit ? count / 2 : count) * TILE.least);
    set("--most", count * TILE.most);

    const isSplit = maySplit && list.clientHeight / count < TILE.easy;
    const rows = Math.ceil(isSplit ? count / 2 : count);
    const height = Math.floor(Math.min(list.clientHeight / rows, TILE.most));
    const room = isSplit ? narrow : (list.clientWidth - MARGIN.one) / length;
    const width = Math.floor(Math.min(room, Math.max(height, 46)));
    paper.classList.toggle("two-up", isSplit);
    set("--rows", rows, "");
    set("--cells", length, "");
    set("--margin", isSplit ? MARGIN.two : MARGIN.one);
    set("--wide", width);
    set("--high", Math.min(height, Math.max(width, 40)));
  }

  // A frame later, since a size must not change while sizes are being reported.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(list);
  return fit;
}
