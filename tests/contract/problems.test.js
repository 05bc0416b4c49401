/** The errors that no request body causes by itself. Each reply must be its documented example. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { it } from "node:test";
import { finish, get, open, post } from "./client.js";
import { randomWords } from "../support/games.js";
import { startProgram } from "../support/program.js";
import { assertExample, assertValid, operations, problemCodes, spec } from "./spec.js";

const explain = spec.paths["/explain"].post;
// It takes seconds to explain, so it is still running when the next request comes.
const slowGame = JSON.stringify({ even: randomWords(128, 12) });

const PROVOCATIONS = {
  malformed_json: { send: ({ url }) => post(`${url}/explain`, "{} {}") },
  bad_request: {
    send: ({ url }) => post(`${url}/explain`, "{}", { "Transfer-Encoding": "gzip, chunked" }),
  },
  not_found: { send: ({ url }) => get(`${url}/web/nothing.js`) },
  method_not_allowed: { send: ({ url }) => get(`${url}/solve`) },
  body_too_large: { send: ({ url }) => post(`${url}/explain`, " ".repeat(262145)) },
  timeout: {
    flags: ["--solve-timeout-ms", "1"],
    send: ({ url }) => post(`${url}/explain`, slowGame),
  },
  overloaded: {
    flags: ["--workers", "1", "--queue", "0"],
    // Whichever comes second finds the one worker busy.
    send: ({ url }) => Promise.any([1, 2].map(() => post(`${url}/explain`, slowGame))),
  },
  shutting_down: {
    async send({ url, drain }) {
      const outgoing = open(`${url}/explain`, "POST", { Expect: "100-continue" });
      await once(outgoing, "continue");
      await drain();
      return finish(outgoing, '{"length":3}');
    },
  },
};

for (const [code, { flags = [], send }] of Object.entries(PROVOCATIONS)) {
  it(`${code} arrives as documented`, async (test) => {
    const program = await startProgram(...flags);
    test.after(program.stop);
    assertExample(explain, code, await send(program));
  });
}

it("every code has a valid example, and only `internal` and the proxy's are never provoked", () => {
  const examplesIn = (response) =>
    Object.values(response.content?.["application/problem+json"]?.examples ?? {}).map(
      (e) => e.value,
    );
  const ofRoutes = operations.flatMap(({ responses }) =>
    Object.values(responses).flatMap(examplesIn),
  );
  const examples = [...ofRoutes, ...Object.values(spec.components.responses).flatMap(examplesIn)];
  for (const value of examples) {
    assertValid({ $ref: "#/components/schemas/Problem" }, value);
    assert.equal(value.type, `/openapi.yaml#${value.code}`);
  }

  const provoked = new Set([...Object.keys(PROVOCATIONS), ...ofRoutes.map(({ code }) => code)]);
  for (const { code, status, isProxyOnly } of problemCodes) {
    assert.equal(examples.find((value) => value.code === code)?.status, status, code);
    assert.equal(provoked.has(code), !isProxyOnly && code !== "internal", code);
  }
});
