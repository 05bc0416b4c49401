/** Real nginx on loopback, with the service under the path /games/oddword/. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOnPath } from "./browser.js";

const PREFIX = "/games/oddword/";

/** The rate is the shipped proxy's, with far less burst: the page must keep to it unaided. */
const configFor = (port, upstream) => `
  daemon off;
  master_process off;
  pid nginx.pid;
  error_log stderr;
  events {}
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "scgi", "uwsgi"].map((use) => `${use}_temp_path ${use};`).join(" ")}
    map $request_method $caller { POST $binary_remote_addr; }
    limit_req_zone $caller zone=rate:64k rate=50r/s;
    server {
      listen 127.0.0.1:${port};
      limit_req zone=rate burst=10 nodelay;
      location ${PREFIX} { proxy_pass ${upstream}/; }
      location / { return 404; }
    }
  }`;

export async function startNginx(test, upstream) {
  const folder = await mkdtemp(join(tmpdir(), "oddword-nginx-"));
  // nginx inherits the socket as if from its own upgrade, so there is no race for the port, and no
  // waiting for it to listen.
  const socket = createServer().listen(0, "127.0.0.1");
  await once(socket, "listening");
  const { port } = socket.address();
  await writeFile(join(folder, "nginx.conf"), configFor(port, upstream));
  const nginx = spawn(findOnPath("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { NGINX: "3;" },
    stdio: ["ignore", "inherit", "inherit", socket._handle.fd],
  });
  const exited = once(nginx, "exit");
  socket.close();
  test.after(async () => {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true });
  });
  return `http://127.0.0.1:${port}${PREFIX}`;
}
