/**
 * Spells text in a word list's letters, so that tiles can be drawn as it is typed. The rule is the
 * service's (src/api/spelling), and tests/support/spelling.json holds both to the same cases.
 */

export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @type {Record<string, string>} Letters that Unicode does not take apart, and Hebrew's finals. */
const PLAIN = {
  ...{ æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ß: "ss" },
  ...{ ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" },
};

/** The scripts of South and South-East Asia, whose marks are parts of a syllable. */
const SYLLABIC = [
  [0x780, 0x7bf],
  [0x900, 0x109f],
  [0x1700, 0x17ff],
  [0x1900, 0x1aaf],
  [0x1b00, 0x1c4f],
  [0xa800, 0xabff],
  [0x11000, 0x11fff],
];

/** A Korean syllable in pieces, or any other character; then its marks. */
const CHARACTER = /[^][\p{M}\u1160-\u11ff]*/gu;

/** Spaces, and the unseen marks that come with pasted text. The joiners belong to words. */
const BLANKS = String.raw`[\s\x85\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f]+`;
const MARGINS = new RegExp(`^${BLANKS}|${BLANKS}$`, "g");

/**
 * A letter with its marks is one, whether Unicode composes them or not.
 * @type {(text: string) => string[]}
 */
export const lettersOf = (text) => text.match(CHARACTER) ?? [];

/** @type {(word: string) => number} */
export const lengthOf = (word) => lettersOf(word).length;

/** @type {(text: string) => "ltr" | "rtl"} */
export const directionOf = (text) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? "rtl" : "ltr");

/**
 * Unicode sorts a nukta, and no other mark of the syllabic scripts, before Japanese's U+3099.
 * @type {(mark: string) => boolean}
 */
const isNukta = (mark) => `\u3099${mark}`.normalize("NFD").startsWith(mark);

/**
 * A mark that a word can lose and still be read.
 * @param {string} mark
 */
function isAccent(mark) {
  const code = mark.codePointAt(0) ?? 0;
  const isSyllabic = SYLLABIC.some(([first = 0, last = 0]) => code >= first && code <= last);
  return isSyllabic ? isNukta(mark) : /\p{Mn}/u.test(mark);
}

/**
 * A character as its small base letter and its marks.
 * @param {string} character
 * @param {boolean} isTurkish whether I pairs with ı, and İ with i
 */
function partsOf(character, isTurkish) {
  const apart = character.normalize("NFD");
  const [base = "", ...marks] = isTurkish ? apart.replace(/^i\u0307$/i, "i") : apart;
  if (isTurkish && (base === "ı" || apart === "I")) {
    return ["ı", ...marks];
  }
  // By way of the capital, since some have two small forms: σ and ς.
  const capital = base.toUpperCase();
  return [(capital.length === base.length ? capital : base).toLowerCase(), ...marks];
}

/**
 * Whether dropping accents turns one letter into the other.
 * @type {(parts: string[], plainer: string[]) => boolean}
 */
const isFormOf = (parts, plainer) =>
  parts.filter((part) => plainer.includes(part) || !isAccent(part)).join() === plainer.join();

/**
 * @param {string} character
 * @param {string} alphabet
 */
function findSpelling(character, alphabet) {
  const letters = lettersOf(alphabet);
  const isTurkish = letters.includes("İ");
  /** @type {(typed: string) => string | undefined} The letter that keeps the most of its accents. */
  const nearest = (typed) => {
    const parts = partsOf(typed, isTurkish);
    return letters
      .filter((letter) => isFormOf(parts, partsOf(letter, isTurkish)))
      .sort((a, b) => partsOf(b, isTurkish).length - partsOf(a, isTurkish).length)[0];
  };

  const own = nearest(character);
  const [base = "", ...marks] = partsOf(character, isTurkish);
  if (own || !/[\p{L}\p{Nd}]/u.test(base) || !marks.every(isAccent)) {
    return own;
  }
  const plain = lettersOf(PLAIN[base] ?? base.normalize("NFKC")).map(nearest);
  return plain.every(Boolean) ? plain.join("") : undefined;
}

/** @type {Map<string, string | undefined>} The rule is slow, and a game uses few characters. */
const spellings = new Map();

/**
 * The alphabet's spelling of one character, which may be several letters, if it has one.
 * @param {string} character
 * @param {string} alphabet
 */
function spellingOf(character, alphabet) {
  const key = `${alphabet} ${character}`;
  if (!spellings.has(key)) {
    spellings.set(key, findSpelling(character, alphabet));
  }
  return spellings.get(key);
}

/**
 * The first character of the text that the alphabet cannot spell, if any.
 * @type {(text: string, alphabet: string) => string | undefined}
 */
export const strayIn = (text, alphabet) =>
  lettersOf(text.replace(MARGINS, "")).find((character) => !spellingOf(character, alphabet));

/**
 * A character that the alphabet cannot spell stays, as a capital.
 * @type {(text: string, alphabet: string) => string}
 */
export const spelt = (text, alphabet) =>
  lettersOf(text.replace(MARGINS, ""))
    .map((typed) => spellingOf(typed, alphabet) ?? typed.toUpperCase())
    .join("");
