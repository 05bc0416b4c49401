/** Each route has the fields and the limits that openapi.yaml gives it, and no others. */

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { startProgram } from "../support/program.js";
import { post } from "./client.js";
import { assertDocumented, follow, goodRequests, isValid, posts, spec } from "./spec.js";

/** The pointer of every field that a schema describes. Item 0 stands for all of an array. */
function pointersOf(node, pointer = "") {
  const { properties = {}, items } = follow(node);
  const parts = items ? [[0, items]] : Object.entries(properties);
  return [pointer, ...parts.flatMap(([key, part]) => pointersOf(part, `${pointer}/${key}`))];
}

/** Yields each such field that a value has. `bodyWith(other)` is the whole, with it replaced. */
function* fieldsOf(node, value, pointer = "", bodyWith = (other) => other) {
  const schema = follow(node);
  yield { schema, value, pointer, bodyWith };
  if (schema.items && value?.length > 0) {
    const withFirst = (first) => bodyWith([first, ...value.slice(1)]);
    yield* fieldsOf(schema.items, value[0], `${pointer}/0`, withFirst);
  }
  for (const [key, member] of Object.entries(schema.properties ?? {})) {
    if (key in value) {
      const withMember = (other) => bodyWith({ ...value, [key]: other });
      yield* fieldsOf(member, value[key], `${pointer}/${key}`, withMember);
    }
  }
}

// The examples run on the built-in lists, which are all in A-Z.
const NEED_ANOTHER_ALPHABET = ["/game/alphabet"];

/** Every field of the schema, each from the first of the examples that has it. */
function sampleFields({ schema, values }) {
  const found = values.flatMap((value) => [...fieldsOf(schema, value)]);
  return pointersOf(schema)
    .filter((pointer) => !NEED_ANOTHER_ALPHABET.includes(pointer))
    .map(
      (pointer) =>
        found.find((field) => field.pointer === pointer) ??
        assert.fail(`No example has ${pointer}`),
    );
}

const ONE_OF_EACH_TYPE = { boolean: true, integer: 1, string: "A", array: [], object: {} };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Yields each way to break one rule of a field: the value, and the limit that it passes, if any. */
function* breaches({ schema, value }) {
  const types = [schema.type].flat();
  for (const [type, other] of Object.entries(ONE_OF_EACH_TYPE)) {
    if (!types.includes(type)) {
      yield [other];
    }
  }
  if (types.includes("integer")) {
    yield [schema.minimum - 1, schema.minimum];
    yield [schema.maximum + 1, schema.maximum];
    yield [schema.minimum + 0.5];
  }
  if (types.includes("array")) {
    yield [Array(schema.maxItems + 1).fill(value[0]), schema.maxItems];
    if (schema.minItems > 0) {
      yield [Array(schema.minItems - 1).fill(value[0]), schema.minItems];
    }
  }
  if (types.includes("string")) {
    yield* ["", "A1", "A".repeat(27)]
      .filter((text) => !isValid(schema, text))
      .map((text) => [text]);
    const most = mostLetters(schema);
    if (most) {
      yield [LETTERS.padEnd(most + 1, "A").slice(0, most + 1), most];
    }
  }
}

/** Where letters are counted after spelling, JSON Schema cannot give the limit, so the prose does. */
const mostLetters = ({ maxLength, pattern = "", description = "" }) =>
  maxLength ?? Number((pattern.match(/\{1,(\d+)\}/) ?? description.match(/\b\d+ to (\d+)\b/))?.[1]);

// The hand leaves the deck less room, and the grid caps the escapes.
const SET_BY_OTHER_FIELDS = ["/deck", "/escapes"];

const numbersIn = (text) => (text.match(/(?<![/\w])-?\d+/g) ?? []).map(Number);

describe("The fields", () => {
  let program;
  before(async () => (program = await startProgram()));
  after(() => program.stop());

  for (const operation of posts) {
    const { path } = operation;
    const fields = () => sampleFields(goodRequests(operation));

    async function send(body) {
      const reply = await post(program.url + path, JSON.stringify(body));
      assertDocumented(operation, reply);
      return JSON.parse(reply.text);
    }

    it(`of ${path} are those that its refusal of an unknown one lists`, async () => {
      for (const { schema, value, bodyWith } of fields().filter((f) => f.schema.properties)) {
        const { detail } = await send(bodyWith({ ...value, unknown: 1 }));
        const listed = detail.match(/The fields are: (.*)\.$/)[1].split(", ");
        assert.deepEqual(listed.sort(), Object.keys(schema.properties).sort());
      }
    });

    it(`of ${path} are required, or may be null, as described`, async () => {
      for (const { schema, value, pointer, bodyWith } of fields()) {
        for (const [key, member] of Object.entries(schema.properties ?? {})) {
          const isRequired = schema.required?.includes(key) ?? false;
          const without = await send(bodyWith({ ...value, [key]: undefined }));
          const isMissed = without.detail?.includes(`${key} is missing`) ?? false;
          assert.equal(without.pointer === `${pointer}/${key}` && isMissed, isRequired, key);
          assert.equal(follow(member).type.includes("null"), !isRequired, key);
          assert.deepEqual(await send(bodyWith({ ...value, [key]: null })), without, key);
        }
      }
    });

    // A refusal names the program's own limit, so one that is tighter than described shows too.
    it(`of ${path} are refused just past each limit`, async () => {
      for (const field of fields()) {
        for (const [broken, limit] of breaches(field)) {
          const problem = await send(field.bodyWith(broken));
          const context = `${field.pointer} = ${JSON.stringify(broken)}: ${problem.detail}`;
          assert.equal(problem.status, 422, context);
          // The guesses of `even` and `odd` count together, so neither is at fault.
          if (problem.code !== "too_many_guesses") {
            assert.equal(problem.pointer ?? "", field.pointer, context);
          }
          if (limit !== undefined && !SET_BY_OTHER_FIELDS.includes(field.pointer)) {
            assert.ok(numbersIn(problem.detail).includes(limit), context);
          }
        }
      }
    });
  }
});

// The examples are compared with real replies, in which an undescribed member fails.
it("every member of a reply is in some example", () => {
  for (const { responses } of Object.values(spec.paths).flatMap(Object.values)) {
    const media = responses[200].content["application/json"];
    if (media) {
      const values = Object.values(media.examples).map(({ value }) => value);
      sampleFields({ schema: media.schema, values });
    }
  }
});
