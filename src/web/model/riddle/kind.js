/** What the page's memory needs to know about riddles. */

import { linkTo, recordIn } from "./link.js";
import { isRiddle, merge } from "./record.js";
import { fromVersion1, isVersion1 } from "./version1.js";

/** @type {import("../memory/store.js").Kind<import("./record.js").Riddle>} */
export const RIDDLE = {
  name: "riddle",
  isRecord: isRiddle,
  merge,
  linkTo,
  recordIn,
  isVersion1,
  fromVersion1,
};
