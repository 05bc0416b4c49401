/** What was read in each line of a typed or pasted list, shown before any of it counts. */

import { counted } from "../../model/format.js";
import { button, html } from "../dom.js";

/** @import { Line, Typed } from "../../model/text/typing.js" */

/** @type {(guess: Typed) => HTMLElement} */
const chipFor = ({ word, answer }) =>
  html(
    "span",
    { class: `read ${answer ?? ""}` },
    html("b", {}, html("bdi", {}, word)),
    answer ? ` ${answer}` : "",
  );

/**
 * @param {HTMLElement} root
 * @param {object} actions
 * @param {(guesses: Typed[]) => void} actions.add
 * @param {() => void} actions.discard
 */
export function createPreview(root, { add, discard }) {
  const list = html("ol");
  const summary = html("p", { role: "status" });
  const confirm = button(() => add(chosen().flatMap(({ guesses }) => guesses)), {
    class: "primary",
  });
  const all = button(tickAll, {}, "Tick all");
  const actions = html(
    "div",
    { class: "chips" },
    confirm,
    all,
    button(discard, { class: "quiet" }, "Discard"),
  );
  const attributes = { class: "preview", role: "group", "aria-label": "What was read" };
  const element = html("div", attributes, summary, list, actions);
  root.append(element);
  /** @type {Line[]} */
  let lines = [];
  /** @type {Map<string, boolean>} The player's ticks, which outlast edits to other lines. */
  const ticks = new Map();

  /** @type {(line: Line) => string} Not its number, which changes when a line above it goes. */
  const keyOf = ({ number, text }) =>
    `${lines.filter((other) => other.text === text && other.number < number).length} ${text}`;
  /** @type {(line: Line) => boolean} */
  const isChosen = (line) => !line.fault && (ticks.get(keyOf(line)) ?? !line.doubt);
  /** @type {(line: Line, isTicked: boolean) => void} */
  const tick = (line, isTicked) => void ticks.set(keyOf(line), isTicked);
  const chosen = () => lines.filter(isChosen);

  function tickAll() {
    lines.forEach((line) => tick(line, true));
    draw();
  }

  /** @param {Line} line */
  function rowFor(line) {
    const { number, text, guesses, fault, doubt } = line;
    const source = html("small", {}, `Line ${number}: `, html("bdi", {}, text));
    if (guesses.length === 0) {
      return html("li", { class: fault ? "unread" : "" }, html("span", {}, source, fault));
    }
    const box = html("input", { type: "checkbox" });
    box.checked = isChosen(line);
    box.addEventListener("change", () => {
      tick(line, box.checked);
      sumUp();
    });
    const reading = html(
      "span",
      {},
      source,
      ...guesses.flatMap((each) => [chipFor(each), " "]),
      doubt,
    );
    return html("li", { class: doubt ? "doubtful" : "" }, html("label", {}, box, reading));
  }

  function sumUp() {
    const guesses = chosen().flatMap((line) => line.guesses);
    const unread = lines.filter(({ fault }) => fault).length;
    const unticked = lines.length - unread - chosen().length;
    summary.textContent = [
      `${counted(guesses.length, "guess", "guesses")} read.`,
      unread > 0 ? `${counted(unread, "line")} not understood.` : "",
      unticked > 0 ? `${counted(unticked, "line")} not ticked.` : "",
    ].join(" ");
    const only = unread + unticked > 0 ? "only " : "";
    confirm.textContent = `Add ${only}${counted(guesses.length, "guess", "guesses")}`;
    confirm.hidden = !guesses.some(({ answer }) => answer);
    all.hidden = unticked < 2;
  }

  function draw() {
    element.hidden = lines.length === 0;
    list.replaceChildren(...lines.map(rowFor));
    sumUp();
  }

  return {
    /** @param {Line[]} read none, to hide the preview */
    show(read) {
      lines = read;
      if (lines.length === 0) {
        ticks.clear();
      }
      draw();
    },
    /** @type {(line: Line) => boolean} Whether any doubt about it has been answered. */
    isSettled: (line) => !line.doubt || ticks.has(keyOf(line)),
    isChosen,
  };
}
