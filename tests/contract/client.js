/** An HTTP client that, unlike fetch, sends any header and can hold a body back. */

import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

export const open = (url, method, headers = {}) => request(url, { method, headers, agent: false });

export async function finish(outgoing, body) {
  const [incoming] = await once(outgoing.end(body), "response");
  return { status: incoming.statusCode, headers: incoming.headers, text: await text(incoming) };
}

export const get = (url, headers) => finish(open(url, "GET", headers));

export const post = (url, body, headers) => finish(open(url, "POST", headers), body);
