/** Cuts text into lines of tokens, and brings each answer to its guess where a table parts them. */

import { shapeOf, tokensOf } from "./grammar.js";

/** @import { Token } from "./grammar.js" */
/**
 * @typedef {object} Source
 * @property {number} number
 * @property {string} text
 * @property {Token[]} tokens none if its place in the text leaves its meaning open
 */

const LINE_END = /\r\n?|[\n\v\f\x85\u2028\u2029]/;

/** @type {(token: Token) => boolean} */
const isWordlike = ({ sign }) => "wan".includes(sign);

/**
 * In a JSON object, such as a request to the service, each member counts as a line.
 * @type {(line: string) => string[]}
 */
const membersOf = (line) => (/^\s*\{/.test(line) ? line.split(/,(?=\s*"\w+"\s*:)/) : [line]);

/**
 * Under the titles Even and Odd, a word has the answer of its column. A row needs all its cells,
 * since a short one does not say which is missing.
 * @param {Source[]} lines
 * @param {(text: string) => Token[]} tokensIn
 */
function withColumnsPaired(lines, tokensIn) {
  const top = lines.findIndex(({ tokens }) => /^(a[:,]*){2}$/.test(shapeOf(tokens)));
  const heading = lines[top]?.text ?? "";
  const [border] = heading.match(/[\t|;,]/) ?? [];
  /** @type {(text: string) => Token[][]} */
  const cellsOf = (text) =>
    border
      ? text.split(border).map(tokensIn)
      : tokensIn(text)
          .filter(isWordlike)
          .map((token) => [token]);
  const titles = cellsOf(heading).map(([answer]) => answer);

  const rows = lines.slice(top + 1).map((line) => {
    const cells = cellsOf(line.text);
    const tokens = cells.flatMap((cell, at) =>
      cell.length > 0 ? cell.concat(titles[at] ?? []) : [],
    );
    const isRow = cells.length === titles.length && /^([wn]a)+$/.test(shapeOf(tokens));
    return { ...line, tokens: isRow && !shapeOf(line.tokens).includes("a") ? tokens : [] };
  });
  return rows[0]?.tokens.length ? [...lines.slice(0, top), ...rows] : lines;
}

/**
 * An answer alone on its line may belong to the word above it, or to those below. Only the shape of
 * the whole text tells which. It is a guess only where there is nothing that it could answer.
 * @param {Source[]} lines
 */
function withLoneAnswersPlaced(lines) {
  const shape = lines.map(({ tokens }) => `${shapeOf(tokens)}\n`).join("");
  if (/^(w\n[an]\n)+$/.test(shape)) {
    return lines.flatMap(({ number, text, tokens }, at) => {
      const below = at % 2 === 0 && lines[at + 1];
      return below
        ? { number, text: `${text} ${below.text}`, tokens: [...tokens, ...below.tokens] }
        : [];
    });
  }
  const areHeadings = /^(a\n([^a\n]+\n)+)+$/.test(shape);
  return lines.map((line) =>
    lines.length > 1 && /^a[,.]*$/.test(shapeOf(line.tokens))
      ? { ...line, tokens: areHeadings ? [...line.tokens, { sign: ":", text: ":" }] : [] }
      : line,
  );
}

/**
 * @param {string} text
 * @param {boolean} joinsLetters whether "c r a n e" is one word
 * @returns {Source[]} without those that are blank or only punctuation
 */
export function sourcesOf(text, joinsLetters) {
  /** @type {(part: string) => Token[]} */
  const tokensIn = (part) => tokensOf(part, joinsLetters);
  const lines = text
    .split(LINE_END)
    .flatMap((line, at) =>
      membersOf(line).map((part) => ({ number: at + 1, text: part, tokens: tokensIn(part) })),
    )
    .filter(({ tokens }) => tokens.some(isWordlike));
  return withLoneAnswersPlaced(withColumnsPaired(lines, tokensIn));
}
