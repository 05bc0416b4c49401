/** Seeded words, for games too large to write out. */

export function randomWords(count, length) {
  let state = 1;
  const letter = () => String.fromCharCode(65 + ((state = (state * 48271) % 2147483647) % 26));
  return Array.from({ length: count }, () => Array.from({ length }, letter).join(""));
}
