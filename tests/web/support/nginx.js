/** Real nginx on loopback, with the service under /games/oddword/, and under /bare too. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findOnPath } from "./browser.js";

const PREFIX = "/games/oddword/";

/** The rate is the shipped proxy's, with far less burst: the page must keep to it unaided. */
const PAGE_RATE = { rate: "50r/s", burst: 10 };

/**
 * The second replica, if any, gets requests only while the first is away. A cookie named `exempt`
 * lifts the rate limit, so that no test has to wait for it.
 */
const configFor = (port, replicas, { rate, burst }) => `
  daemon off;
  master_process off;
  pid nginx.pid;
  error_log stderr crit;
  events {}
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "scgi", "uwsgi"].map((use) => `${use}_temp_path ${use};`).join(" ")}
    map $request_method$cookie_exempt $caller { POST $binary_remote_addr; }
    limit_req_zone $caller zone=rate:64k rate=${rate};
    upstream replicas {
      ${replicas.map((url, at) => `server ${new URL(url).host} ${at > 0 ? "backup" : ""};`).join(" ")}
    }
    server {
      listen 127.0.0.1:${port};
      limit_req zone=rate burst=${burst} nodelay;
      limit_req_status 429;
      limit_req_log_level info;
      location ${PREFIX} { proxy_pass http://replicas/; }
      location /bare {
        rewrite ^/bare/?(.*) /$1 break;
        proxy_pass http://replicas;
      }
      location / { return 404; }
    }
  }`;

async function freePort() {
  const socket = createServer().listen(0, "127.0.0.1");
  await once(socket, "listening");
  const { port } = socket.address();
  await once(socket.close(), "close");
  return port;
}

export async function startNginx(test, replicas, limit = PAGE_RATE) {
  const folder = await mkdtemp(join(tmpdir(), "oddword-nginx-"));
  const port = await freePort();
  await writeFile(join(folder, "nginx.conf"), configFor(port, replicas, limit));
  const nginx = spawn(findOnPath("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(nginx, "exit");
  test.after(async () => {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true });
  });
  // nginx writes this file once it is listening.
  while (!existsSync(join(folder, "nginx.pid"))) {
    assert.equal(nginx.exitCode, null, "nginx did not start");
    await setTimeout(20);
  }
  return `http://127.0.0.1:${port}${PREFIX}`;
}
