/** Finds the programs and the requests that README.md and docs/ show. */

import { readdirSync } from "node:fs";
import { readSource } from "./spec.js";

const BLOCK = /^```(\w+)\n([^]*?)^```\n(?:\n*```(?:json|text)\n([^]*?)^```\n)?/gm;
const CURL = /localhost:8080(?<path>\/[\w/-]+)[^'|]*?-d '(?<body>\{[^']*\})'/g;
const PIPE = /echo '(?<body>\{[^']*\})'\s*\|\s*oddword (?<route>[\w/-]+)/g;

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

/** Each fenced block of code, with the output that is shown under it. */
export const blocks = pages
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) =>
    [...readSource(page).matchAll(BLOCK)].map(([, language, code, output = ""]) => ({
      page,
      language,
      code,
      output,
    })),
  );

/** The bodies that commands send by curl or through a pipe, except those shown being refused. */
export const requests = blocks
  .filter(({ language, output }) => language === "sh" && !output.includes('"code":'))
  .flatMap(({ page, code }) =>
    [...code.matchAll(CURL), ...code.matchAll(PIPE)].map(({ groups }) => ({
      page,
      path: groups.path ?? `/${groups.route}`,
      body: groups.body,
    })),
  );
