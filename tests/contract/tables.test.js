/** openapi.yaml lists the routes and the error codes that the program has, and no others. */

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { startProgram } from "../support/program.js";
import { finish, get, open } from "./client.js";
import { operations, problemCodes, readSource, spec } from "./spec.js";

const ofService = problemCodes.filter(({ isProxyOnly }) => !isProxyOnly);
const ofProxy = problemCodes.filter(({ isProxyOnly }) => isProxyOnly);

const rowsOf = (text, pattern) =>
  [...text.matchAll(pattern)].map((row) => row.slice(1).join(" ")).sort();

// Its metrics have a series for each route and each code from the start.
describe("The running program", () => {
  let program, metrics;
  before(async () => {
    program = await startProgram();
    metrics = (await get(`${program.url}/metrics`)).text;
  });
  after(() => program.stop());

  it("has the documented paths", () => {
    const documented = Object.keys(spec.paths).map((path) => path.replace("{file}", "*"));
    assert.deepEqual(
      rowsOf(metrics, /^oddword_request_duration_seconds_count\{route="(\/[^"]*)"/gm),
      documented.sort(),
    );
  });

  it("allows each path its documented method", async () => {
    const implied = { get: "GET, HEAD, OPTIONS", post: "POST, OPTIONS" };
    for (const { path, method } of operations) {
      const { status, headers } = await finish(open(program.url + encodeURI(path), "DELETE"));
      assert.deepEqual([path, status, headers.allow], [path, 405, implied[method]]);
    }
  });

  it("has the documented codes and statuses", () => {
    assert.deepEqual(
      rowsOf(metrics, /^oddword_problems_total\{code="(\w+)",status="(\d+)"/gm),
      ofService.map(({ code, status }) => `${code} ${status}`).sort(),
    );
  });
});

it("every code is explained", () => {
  assert.deepEqual(
    problemCodes.map(({ code }) => code),
    spec.components.schemas.ProblemCode.enum,
  );
});

it("the proxy sends every proxy-only code, and no code or status that is undocumented", () => {
  const [statusToCode] = readSource("deploy/nginx/site.conf").match(
    /map \$status \$oddword_code \{[^}]*\}/,
  );
  const sent = rowsOf(statusToCode.replace("default", "400"), /(\d+) (\w+);/g);
  const rowOf = ({ status, code }) => `${status} ${code}`;
  assert.deepEqual(
    sent.filter((row) => !ofService.map(rowOf).includes(row)),
    ofProxy.map(rowOf).sort(),
  );
});
