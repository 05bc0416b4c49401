/** Every route and every example of openapi.yaml, against the real program. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { get, post } from "./client.js";
import { startProgram } from "../support/program.js";
import {
  assertDocumented,
  assertExample,
  assertValid,
  operations,
  posts,
  readSource,
  spec,
} from "./spec.js";

describe("openapi.yaml", () => {
  let program;
  before(async () => (program = await startProgram()));
  after(() => program.stop());

  for (const operation of posts) {
    const { schema, examples } = operation.requestBody.content["application/json"];

    it(`${operation.path} pairs its request and reply examples`, () => {
      const replies = Object.values(operation.responses)
        .flatMap(({ content }) => Object.values(content ?? {}))
        .flatMap((media) => Object.keys(media.examples));
      assert.deepEqual(replies.sort(), Object.keys(examples).sort());
    });

    for (const [name, { value }] of Object.entries(examples)) {
      it(`${operation.path} answers the example ${name} as shown`, async () => {
        const reply = await post(program.url + operation.path, JSON.stringify(value));
        assertExample(operation, name, reply);
        if (reply.status === 200) {
          assertValid(schema, value);
        }
      });
    }
  }

  for (const operation of operations.filter(({ method }) => method === "get")) {
    const path = operation.path.replace("{file}", operation.parameters?.[0].example);

    it(`GET ${operation.path} answers as described`, async () => {
      const reply = await get(program.url + path);
      assert.equal(reply.status, 200);
      for (const name of Object.keys(assertDocumented(operation, reply).examples ?? {})) {
        assertExample(operation, name, reply);
      }
    });

    it(`GET ${operation.path} gives a 304 if, and only if, one is described`, async () => {
      const { etag = '"none"' } = (await get(program.url + path)).headers;
      const reply = await get(program.url + path, { "If-None-Match": etag });
      assert.equal(reply.status, operation.responses[304] ? 304 : 200);
      assertDocumented(operation, reply);
    });
  }

  it("is served as written, and has the program's version", async () => {
    assert.equal((await get(`${program.url}/openapi.yaml`)).text, readSource("openapi.yaml"));
    assert.equal(JSON.parse((await get(`${program.url}/health`)).text).version, spec.info.version);
  });

  it("covers each of the page's files", async () => {
    const operation = spec.paths["/web/{file}"].get;
    const names = readdirSync("src/web", { recursive: true });
    for (const name of names.filter((each) => each.includes(".") && each !== "index.html")) {
      const reply = await get(`${program.url}/web/${name}`);
      assertDocumented(operation, reply);
      assert.equal(reply.text, readSource(`src/web/${name}`), `${name} is stale: rebuild`);
    }
  });

  // Another word list or method gives other riddles, so those shown are solved, not compared.
  it("shows riddles whose clues leave only their solutions", async () => {
    const { examples } = spec.paths["/riddle"].post.responses[200].content["application/json"];
    for (const { value } of Object.values(examples)) {
      const reply = await post(`${program.url}/solve`, JSON.stringify(value.game));
      assert.deepEqual(JSON.parse(reply.text).words, [value.solution]);
    }
  });

  // The comparisons above go through doubles, which cannot see the last digits.
  it("shows a count past 2^53 digit for digit", async () => {
    const reply = await post(`${program.url}/matches`, '{"length":12,"limit":0}');
    assert.ok(reply.text.includes(`"count":${26n ** 12n},`), reply.text);
    assert.ok(readSource("openapi.yaml").includes(`count: ${26n ** 12n},`));
  });
});
