/** A tiny riddle for each grade, which teaches the rule that the grade adds. */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} invitation shown with a riddle that needs the rule, until it is learnt
 * @property {string} text what the lesson starts with
 * @property {string} reminder shown between its steps
 * @property {string} moral shown once it is solved
 * @property {import("./clues.js").Clues} clues
 */

export const RULE =
  "Each clue matches the hidden word in an even or odd number of places. Zero is even.";

/** @type {Record<import("../service/api.js").Grade, Lesson>} */
export const LESSONS = {
  easy: {
    title: "Comparing",
    invitation: RULE,
    text:
      `${RULE} Could the word be AS? That matches AT in one place, but AT is even, so no. ` +
      "Tap letters to try a word, or press Show me.",
    reminder:
      "Crossed letters are ruled out, and ? stands for all other letters. Go on by yourself with Strike, or press Show me.",
    moral:
      "ON matches AT in no place, which is even. It matches AN and OH in one each, which is odd. " +
      "Every day has three new riddles.",
    clues: { even: ["AT"], odd: ["AN", "OH"] },
  },
  medium: {
    title: "Counting",
    invitation:
      "This riddle needs counting: every odd clue needs a letter in place, and the word has only " +
      "so many letters to share among them.",
    text:
      "Every odd clue needs at least one letter in place. With many odd clues and few positions, " +
      "each letter of the word must serve several clues, so the rare letters can go.",
    reminder:
      "Now compare the clues again. When a position has one letter left, it goes into your word.",
    moral: "Count when many odd clues still need a letter in place.",
    clues: { even: ["HAT"], odd: ["BIT", "CUP", "MAN", "SET"] },
  },
  hard: {
    title: "Supposing",
    invitation:
      "This riddle needs supposing: try a letter, and strike it out if the clues then contradict " +
      "each other.",
    text:
      "When comparing and counting are stuck, suppose that a letter is right, or that ? is, and " +
      "follow the clues. If they contradict each other, what you supposed can go.",
    reminder: "Now compare and count again. Suppose only when you are stuck.",
    moral: "Suppose where few letters are left, so that a contradiction tells you the most.",
    clues: { even: ["DOG", "HAT"], odd: ["BIG", "BUT", "COT"] },
  },
};
