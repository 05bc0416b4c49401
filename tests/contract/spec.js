/** Reads openapi.yaml, and checks values and real replies against it. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

export const readSource = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export const spec = parse(readSource("openapi.yaml"));

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
);

export const problemCodes = spec.components.schemas.ProblemCode.oneOf.map((entry) => ({
  code: entry.const,
  status: Number(entry.description.match(/^\((\d+)/)[1]),
  isProxyOnly: entry.description.includes("Proxy only"),
}));

export const follow = (node) =>
  node.$ref
    ?.split("/")
    .slice(1)
    .reduce((parent, key) => parent[key], spec) ?? node;

/** Clients should allow for members that are added later, but the service may send no surplus. */
const closed = (_, node) =>
  Array.isArray(node?.required) ? { additionalProperties: false, ...node } : node;

const ajv = new Ajv({ allowUnionTypes: true, formats: { int64: true }, keywords: ["components"] });
ajv.addSchema(JSON.parse(JSON.stringify({ components: spec.components }), closed), "spec");

export function assertValid(schema, value) {
  const validate = ajv.compile(schema.$ref ? { $ref: `spec${schema.$ref}` } : schema);
  assert.ok(validate(value), `${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`);
}

/** Checks a reply's status, headers, type and body, and returns the media object that covers it. */
export function assertDocumented(operation, { status, headers, text }) {
  const response = follow(operation.responses[status] ?? operation.responses.default);
  const type = headers["content-type"].split(";")[0];
  const media = response.content[type];
  assert.ok(media, `${operation.path} has no ${status} reply of type ${type}: ${text}`);
  for (const name of Object.keys(response.headers ?? {})) {
    assertValid(follow(response.headers[name]).schema, Number(headers[name.toLowerCase()]));
  }
  assertValid(media.schema, type.endsWith("json") ? JSON.parse(text) : text);
  return media;
}

/** Checks that a reply is documented, and that it is the example of this name. */
export function assertExample(operation, name, reply) {
  const example = assertDocumented(operation, reply).examples[name];
  assert.ok(example, `No ${reply.status} example is named ${name}: ${reply.text}`);
  const body = JSON.parse(reply.text);
  for (const member of example["x-may-differ"] ?? []) {
    body[member] = example.value[member];
  }
  assert.deepEqual(body, example.value);
  assert.equal(reply.status, body.code ? body.status : 200);
}
