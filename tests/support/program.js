/** Runs the real program on a free loopback port. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export async function startProgram(...flags) {
  const child = spawn(process.env.ODDWORD ?? "build/oddword", ["--port", "0", ...flags], {
    // No ODDWORD_* setting of the caller's may change what is under test.
    env: Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !name.startsWith("ODDWORD_")),
    ),
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const log = createInterface({ input: child.stderr });

  const logged = (event) =>
    new Promise((resolve, reject) => {
      let last = "";
      log.on("line", (line) => {
        last = line;
        if (line.includes(`"${event}"`)) {
          resolve(JSON.parse(line));
        }
      });
      log.on("close", () => reject(new Error(`The program ended before "${event}": ${last}`)));
      exited.catch(reject);
    });

  const { port } = await logged("listening");
  return {
    url: `http://127.0.0.1:${port}`,
    /** Resolves once the program has begun to refuse work. */
    drain() {
      const draining = logged("draining");
      child.kill("SIGTERM");
      return draining;
    },
    stop() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}
