/** Just past each limit that openapi.yaml gives a puzzle, the program refuses. */

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { post } from "./client.js";
import { startProgram } from "../support/program.js";
import { assertDocumented, follow, operations } from "./spec.js";

/** Yields each way to break one limit of a valid value: the pointer, and the broken value. */
function* breaches(node, value, pointer = "") {
  const schema = follow(node);
  yield [pointer, true];
  if (schema.type === "integer") {
    yield* [schema.minimum - 1, schema.maximum + 1, schema.minimum + 0.5].map((n) => [pointer, n]);
  } else if (schema.type === "string") {
    yield* ["", "A1", "A".repeat(27)].map((text) => [pointer, text]);
  } else if (schema.items) {
    const sizes = [schema.minItems - 1, schema.maxItems + 1].filter((size) => size >= 0);
    yield* sizes.map((size) => [pointer, Array(size).fill(value[0])]);
    for (const [at, item] of breaches(schema.items, value[0], `${pointer}/0`)) {
      yield [at, [item, ...value.slice(1)]];
    }
  } else {
    yield* schema.required.map((key) => [`${pointer}/${key}`, { ...value, [key]: undefined }]);
    for (const [key, member] of Object.entries(schema.properties)) {
      for (const [at, broken] of breaches(member, value[key], `${pointer}/${key}`)) {
        yield [at, { ...value, [key]: broken }];
      }
    }
  }
}

describe("The puzzles", () => {
  let program;
  before(async () => (program = await startProgram()));
  after(() => program.stop());

  for (const operation of operations.filter(({ tags }) => tags.includes("puzzles"))) {
    it(`${operation.path} points at whatever breaks its schema`, async () => {
      const { schema, examples } = operation.requestBody.content["application/json"];
      for (const [pointer, body] of breaches(schema, Object.values(examples)[0].value)) {
        const reply = await post(program.url + operation.path, JSON.stringify(body));
        assertDocumented(operation, reply);
        assert.deepEqual([reply.status, JSON.parse(reply.text).pointer ?? ""], [422, pointer]);
      }
    });
  }
});
