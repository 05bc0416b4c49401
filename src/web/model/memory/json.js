/** Compares and names JSON values by their content, whatever the order of their members. */

/** @type {(value: unknown) => string} */
const textOf = (value) =>
  JSON.stringify(value ?? null, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => textOf(one) === textOf(other);

/**
 * A short name that every tab gives to the same value: its 64-bit FNV-1a hash.
 * @param {unknown} value
 */
export const digestOf = (value) =>
  new TextEncoder()
    .encode(textOf(value))
    .reduce(
      (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
      0xcbf29ce484222325n,
    )
    .toString(36);
