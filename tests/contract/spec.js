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

export const posts = operations.filter(({ method }) => method === "post");

const CODE_ROW = /^\| `(\w+)` \| (\d+) \| (Proxy only)?/gm;

/** The table in the description of `ProblemCode`. */
export const problemCodes = [
  ...spec.components.schemas.ProblemCode.description.matchAll(CODE_ROW),
].map(([, code, status, proxy]) => ({ code, status: Number(status), isProxyOnly: Boolean(proxy) }));

export const follow = (node) =>
  node.$ref
    ?.split("/")
    .slice(1)
    .reduce((parent, key) => parent[key], spec) ?? node;

/** The schema of a POST route's body, and the example requests that it answers with a 200. */
export function goodRequests({ requestBody, responses }) {
  const { schema, examples } = requestBody.content["application/json"];
  const names = Object.keys(responses[200].content["application/json"].examples);
  return { schema, values: names.map((name) => examples[name].value) };
}

/** Clients should allow for members that are added later, but the service may send no surplus. */
const closed = (_, node) =>
  Array.isArray(node?.required) ? { additionalProperties: false, ...node } : node;

const ajv = new Ajv({ allowUnionTypes: true, formats: { int64: true }, keywords: ["components"] });
ajv.addSchema(JSON.parse(JSON.stringify({ components: spec.components }), closed), "spec");

const validator = (schema) => ajv.compile(schema.$ref ? { $ref: `spec${schema.$ref}` } : schema);

export const isValid = (schema, value) => validator(schema)(value);

export function assertValid(schema, value) {
  const validate = validator(schema);
  assert.ok(validate(value), `${JSON.stringify(value)}: ${ajv.errorsText(validate.errors)}`);
}

/** Checks a reply's status, headers, type and body, and returns the media object that covers it. */
export function assertDocumented(operation, { status, headers, text }) {
  const response = follow(operation.responses[status] ?? operation.responses.default);
  for (const [name, header] of Object.entries(response.headers ?? {})) {
    const { schema } = follow(header);
    const value = headers[name.toLowerCase()];
    assertValid(schema, schema.type === "integer" ? Number(value) : value);
  }
  if (!response.content) {
    assert.equal(text, "");
    return undefined;
  }
  const type = headers["content-type"].split(";")[0];
  const media = response.content[type];
  assert.ok(media, `${operation.path} has no ${status} reply of type ${type}: ${text}`);
  if (type.endsWith("json")) {
    assert.match(text, /^[^\n]+\n$/);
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
