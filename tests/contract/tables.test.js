/** openapi.yaml lists the routes and the error codes of the source's tables, and no others. */

import assert from "node:assert/strict";
import { it } from "node:test";
import { operations, problemCodes, readSource } from "./spec.js";

const rowsOf = (path, pattern) =>
  [...readSource(path).matchAll(pattern)].map((row) => row.slice(1).join(" ")).sort();

it("the paths are those of the route table", () => {
  const documented = operations.map(
    ({ path, method }) => `${path.replace("{file}", "*")} ${method.toUpperCase()}`,
  );
  assert.deepEqual(documented.sort(), rowsOf("src/api/routes.c", /\{"(\/[^"]*)",\s+API_(\w+)/g));
});

it("the service's codes and statuses are those of the problem table", () => {
  const documented = problemCodes
    .filter(({ isProxyOnly }) => !isProxyOnly)
    .map(({ code, status }) => `${code} ${status}`);
  assert.deepEqual(documented.sort(), rowsOf("src/api/problem.h", /X\(\w+, "(\w+)", (\d+)/g));
});

it("the proxy sends every proxy-only code, and no code that is undocumented", () => {
  const sent = rowsOf("deploy/nginx.conf", /"code":"(\w+)"/g);
  const ofService = problemCodes.filter((entry) => !entry.isProxyOnly).map(({ code }) => code);
  assert.deepEqual(
    [...new Set(sent)].filter((code) => !ofService.includes(code)),
    problemCodes
      .filter((entry) => entry.isProxyOnly)
      .map(({ code }) => code)
      .sort(),
  );
});
