/** Numbers and phrases as people read them. */

/** @type {(count: bigint | number) => string} */
export const exact = (count) => count.toLocaleString("en");

/** @type {(count: bigint | number, one: string, many?: string) => string} */
export const noun = (count, one, many = `${one}s`) => (Number(count) === 1 ? one : many);

/** @type {(count: bigint | number, one: string, many?: string) => string} */
export const counted = (count, one, many) => `${exact(count)} ${noun(count, one, many)}`;

/** @type {(power: number) => string} */
export const powerOfTen = (power) =>
  `10${String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;

/**
 * For narrow places: exact below a million, and plainly rounded from there.
 * @param {bigint} count
 */
export function brief(count) {
  if (count < 1_000_000n) {
    return exact(count);
  }
  const [mantissa, power] = Number(count).toExponential(1).split("e");
  return `${mantissa}×${powerOfTen(Number(power))}`;
}

/** @type {(items: string[], type?: Intl.ListFormatType) => string} */
export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

/** @type {(text: string) => string} */
export const quoted = (text) => `“${text.length > 32 ? `${text.slice(0, 32)}…` : text}”`;
