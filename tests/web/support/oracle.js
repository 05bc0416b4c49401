/** What the page should show, worked out without the page's code. */

import { execFileSync } from "node:child_process";

export const runInShell = (command) =>
  JSON.parse(execFileSync("sh", ["-c", command], { stdio: "pipe" }));

export async function ask(url, route, request) {
  const response = await fetch(`${url}/${route}`, {
    method: "POST",
    body: JSON.stringify(request),
  });
  return response.json();
}

export const parity = (word, secret) =>
  [...word].filter((letter, at) => letter === secret[at]).length % 2 === 1 ? "odd" : "even";

/** A link's guesses, answered truly except at the places given. */
export const answered = (words, secret, ...wrong) =>
  words
    .map((word, at) =>
      (parity(word, secret) === "odd") !== wrong.includes(at) ? `${word}:odd` : `${word}:even`,
    )
    .join();

/** The API's form of a link's guesses. */
export function sidesOf(guesses) {
  const side = (answer) => guesses.match(new RegExp(`[^,]+(?=:${answer})`, "g")) ?? [];
  return { even: side("even"), odd: side("odd") };
}

export const lettersIn = (words) =>
  [...words[0]].map((_, at) => [...new Set(words.map((word) => word[at]))].sort().join(""));

export const FIFTEEN_WORDS =
  "CRANE MOIST PLUMB SHADY TOWEL GLINT FEAST BROOK CHILD WOULD SLACK PRANK CLOUD BLOCK FLOAT".split(
    " ",
  );
