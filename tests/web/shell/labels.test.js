/** The names under which word lists are shown. */

import assert from "node:assert/strict";
import { it } from "node:test";
import { labelOf } from "../../../src/web/model/service/lists.js";

it("a list named by a language's code is shown by the language's name", () => {
  const labels = {
    es: "Spanish",
    FR: "French",
    pt_BR: "Brazilian Portuguese",
    common: "Everyday words",
  };
  assert.deepEqual(Object.keys(labels).map(labelOf), Object.values(labels));
});

it("any other list keeps its name", () => {
  const names = ["zz", "cat", "animals", "words (1)", "es-", "de_words", "constructor", "слова"];
  assert.deepEqual(names.map(labelOf), names);
});
