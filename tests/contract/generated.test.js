/** A TypeScript client generated from openapi.yaml compiles and runs the manual's own requests. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { startProgram } from "../support/program.js";
import { post } from "./client.js";
import { blocks, requests } from "./manual.js";
import { goodRequests, posts, spec } from "./spec.js";

// Inside the project, so that imports find node_modules.
const FOLDER = ".cache/client";

const examples = posts.flatMap((operation) =>
  goodRequests(operation).values.map((value) => ({
    page: "openapi.yaml",
    path: operation.path,
    body: JSON.stringify(value),
  })),
);
const calls = [...requests, ...examples];
const programs = blocks.filter(({ language }) => language === "ts");

const sourceOfCalls = (url) => `
import createClient from "openapi-fetch";
import type { components, paths } from "./oddword.js";

const client = createClient<paths>({ baseUrl: "${url}" });
const show = (reply: { data?: object; error?: object }) =>
  console.log(JSON.stringify(reply.data ?? reply.error));

// @ts-expect-error The types must be able to refuse a request.
const misspelt: components["schemas"]["PageRequest"] = { evens: [] };

${calls.map(sourceOfCall).join("\n")}
`;

// The client lets a field that the route lacks through; "satisfies" does not.
const sourceOfCall = ({ page, path, body }) => {
  const schema = spec.paths[path].post.requestBody.content["application/json"].schema.$ref;
  const type = `components["schemas"]["${schema.split("/").at(-1)}"]`;
  return `show(await client.POST("${path}", { body: ${body} satisfies ${type} })); // ${page}`;
};

function tool(name, ...args) {
  const { status, stdout, stderr } = spawnSync(`node_modules/.bin/${name}`, args);
  assert.equal(status, 0, `${stdout}${stderr}`);
}

const run = (name) => String(execFileSync(process.execPath, [`${FOLDER}/${name}.js`]));

describe("A generated TypeScript client", () => {
  let program;
  after(() => program.stop());
  before(async () => {
    program = await startProgram();
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    tool("openapi-typescript", "--output", `${FOLDER}/oddword.d.ts`, "openapi.yaml");

    const sources = [
      sourceOfCalls(program.url),
      ...programs.map(({ code }) => code.replaceAll("http://localhost:8080", program.url)),
    ];
    sources.forEach((source, index) => writeFileSync(`${FOLDER}/${index}.ts`, source));
    const files = sources.map((_, index) => `${FOLDER}/${index}.ts`);
    tool("tsc", "--strict", "--module", "nodenext", "--target", "es2022", ...files);
  });

  it("gets the same replies as plain HTTP", async () => {
    assert.ok(requests.some(({ page }) => page === "README.md"));
    const replies = run(0).split("\n");
    for (const [index, { page, path, body }] of calls.entries()) {
      const { text } = await post(program.url + path, body);
      assert.deepEqual(JSON.parse(replies[index]), JSON.parse(text), `${page}: ${body}`);
    }
  });

  it("prints what the manual shows", () => {
    assert.ok(programs.length > 0);
    programs.forEach(({ page, output }, index) => assert.equal(run(index + 1), output, page));
  });
});

it("the schemas avoid what client generators misread", () => {
  JSON.stringify(spec.components.schemas, (key, node) => {
    // A field may be named "default"; it then holds a schema.
    assert.ok(key !== "allOf" && (key !== "default" || node?.type), `${key} is misread`);
    return node;
  });
});
