/**
 * The forms that a line of guesses can have. A line is cut into tokens, and its *shape* has one
 * sign for each: w for a word, a for "even" or "odd", n for a number, and : , . for punctuation.
 * A form must account for the whole shape, so nothing in a line is ever passed over.
 */

import { lengthOf } from "./alphabet.js";

/** @typedef {{sign: string, text: string}} Token */
/**
 * @typedef {object} Reading
 * @property {string} form its name, after "label " if the line starts as in "Round 3 crane"
 * @property {{word: string, answer?: string}[]} guesses an answer is "even", "odd" or a number
 * @property {string} [heading] the answer, on a line such as "Even:", for the words below it
 */

const PUNCTUATION = { ":": ":：=", ",": ",;，、；،؛", ".": ".)!。" };

/** Like a space, these only set words apart: quotes, brackets, bullets, arrows and table rules. */
const GAPS = String.raw`\s\p{Pd}\p{Pi}\p{Pf}\p{Ps}\p{Pe}"'\x60*_|/>#+•·→⇒⟶➜`;

const MARKS = Object.values(PUNCTUATION).join("");
const WORD = `[^${MARKS}${GAPS}]+`;
const TOKEN = new RegExp(`[${MARKS}]|${WORD}(?:['’]${WORD})*`, "gu");

/** The fillers of "crane is even" and "Even words:". */
const FILLER =
  /(?<=\p{L}\s+)(is|was)(?=\s+(even|odd)\b)|(?<=\b(even|odd)\s+)(words|guesses)(?=:)/giu;

/**
 * Each form is a run of like items. G stands for a guess, and EVEN and ODD can be guesses too.
 * @type {Record<string, string>}
 */
const FORMS = {
  "answer last": "(?:(?<=.)n\\.)?(?<word>G)[:,]*(?<answer>a)[,.]*", // crane even, 2. moist odd
  number: "(?<word>G)[:,]*(?<answer>n)[,.]*(?:(?<=,)|$)", // crane 2, moist 1
  "answer first": "(?<answer>a),*(?<word>G)[,.]*", // even crane, odd moist
  heading: "(?<answer>a):,*|(?<=a:.*)(?<word>(?!a[wn])G)[,.]*", // even: crane moist, odd: bulky
  words: "(?<word>(?!a)G|^a$)[,.]*", // crane moist
};

/** "3.", "Guess #3:" and the like. In "crane 2 even" there is none, since no guess follows. */
const LABEL = /^w?n[:,.]*(?![:,.]|a?[,.]*$)/;

/** @param {string} typed */
function signOf(typed) {
  const text = typed.normalize("NFKC");
  const mark = Object.entries(PUNCTUATION).find(([, marks]) => marks.includes(typed));
  if (mark) {
    return mark[0];
  }
  if (/^\d+$/.test(text)) {
    return "n";
  }
  return /^(even|odd)$/i.test(text) ? "a" : "w";
}

/**
 * @param {string} line
 * @param {boolean} joinsLetters whether "c r a n e" is one word
 */
export function tokensOf(line, joinsLetters) {
  const texts =
    line
      .replace(/\p{Cf}/gu, "")
      .replace(FILLER, "")
      .match(TOKEN) ?? [];
  /** @type {(text?: string) => boolean} */
  const isLetter = (text = "") => joinsLetters && lengthOf(text) === 1 && /\p{L}/u.test(text);
  /** @type {Token[]} */
  const tokens = [];
  for (const [at, text] of texts.entries()) {
    const last = tokens.at(-1);
    if (last && isLetter(text) && isLetter(texts[at - 1])) {
      last.text += text;
    } else if (last || signOf(text) !== ",") {
      tokens.push({ sign: signOf(text), text });
    }
  }
  return tokens;
}

/** @type {(tokens: Token[]) => string} */
export const shapeOf = (tokens) => tokens.map(({ sign }) => sign).join("");

/**
 * @param {Token[]} tokens
 * @param {string} item a form's
 * @returns {Omit<Reading, "form"> | undefined} nothing, unless such items make up the whole line
 */
function readAs(tokens, item) {
  const shape = shapeOf(tokens);
  const items = [...shape.matchAll(new RegExp(item, "dgy"))];
  if (items.map(([signs]) => signs).join("") !== shape) {
    return undefined;
  }
  const guesses = [];
  let answer;
  for (const { indices } of items) {
    /** @type {(role: string) => string | undefined} */
    const textOf = (role) => tokens[indices?.groups?.[role]?.[0] ?? -1]?.text;
    const word = textOf("word");
    answer = textOf("answer")?.normalize("NFKC").toLowerCase() ?? answer;
    if (word) {
      guesses.push({ word, answer });
    }
  }
  if (guesses.length > 0) {
    return { guesses };
  }
  // Two headings side by side would leave open which one a word below belongs to.
  return items.length === 1 ? { guesses, heading: answer } : undefined;
}

/**
 * Every way to read a line. There are several only where a guess looks like an answer or a label.
 * @param {Token[]} tokens
 * @param {boolean} hasDigits whether a number can be a guess
 * @returns {Reading[]}
 */
export function readingsOf(tokens, hasDigits) {
  const [label = ""] = shapeOf(tokens).match(LABEL) ?? [];
  return [...new Set(["", label])].flatMap((skipped) =>
    Object.entries(FORMS).flatMap(([name, item]) => {
      const guess = hasDigits ? "[wan]" : "[wa]";
      const reading = readAs(tokens.slice(skipped.length), item.replace("G", guess));
      return reading ? { ...reading, form: /^wn(?!:)/.test(skipped) ? `label ${name}` : name } : [];
    }),
  );
}
