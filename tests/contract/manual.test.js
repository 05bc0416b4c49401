/** The curl and fetch examples of docs/api.md, run as they are printed. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { startProgram } from "../support/program.js";
import { readSource } from "./spec.js";

it("the examples of docs/api.md work", async (test) => {
  const { url, stop } = await startProgram();
  test.after(stop);
  const manual = readSource("docs/api.md").replace(/(http:\/\/)?localhost:8080/g, url);
  const first = (language) => manual.split(`\`\`\`${language}\n`)[1].split("\n```")[0];
  const run = (...command) => String(execFileSync(command[0], command.slice(1), { stdio: "pipe" }));

  assert.equal(run("sh", "-c", first("sh")), first("json"));
  assert.match(
    run(process.execPath, "--input-type=module", "-e", first("js")),
    /^[A-Z]{5} \d+ \d+\n$/,
  );
});
