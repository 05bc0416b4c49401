/** Checks the shape of JSON that comes from storage, where anything may have happened to it. */

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const isText = (value) => typeof value === "string";

/** @type {Shape} */
export const isFlag = (value) => typeof value === "boolean";

/** @type {(least: number, most: number) => Shape} */
export const between = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;

/** @type {(item: Shape) => Shape} */
export const listOf = (item) => (value) => Array.isArray(value) && value.every(item);

/** @type {(members: Record<string, Shape>) => Shape} */
export const recordOf = (members) => (value) =>
  Object.entries(members).every(([name, shape]) => shape(value?.[name]));

/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value === undefined || shape(value);
