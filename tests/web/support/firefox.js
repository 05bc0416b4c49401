/** Real Firefox, driven over WebDriver BiDi. Playwright drives only its own build of it. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import WebSocket from "ws";
import { findOnPath } from "./browser.js";

/** WebDriver's codes for keys that type no character. */
export const KEYS = { control: "\uE009", end: "\uE010", enter: "\uE007", escape: "\uE00C" };

/** Firefox looks up no names and uses no proxy, and a test may write to its clipboard. */
const PREFERENCES = `
  user_pref("network.dns.disabled", true);
  user_pref("network.proxy.type", 0);
  user_pref("dom.events.testing.asyncClipboard", true);`;

async function addressOf(firefox) {
  for await (const line of createInterface({ input: firefox.stderr })) {
    const [address] = line.match(/ws:\/\/\S+/) ?? [];
    if (address) {
      firefox.stderr.resume();
      return address;
    }
  }
  assert.fail("Firefox did not start");
}

/** Returns a function that sends a command. An uncaught error in any tab fails the next one. */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const errors = [];
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.params?.level === "error") {
      errors.push(message.params.text);
    }
    socket.emit(`reply ${message.id}`, message);
  });

  let sent = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ error, message, result }] = await once(socket, `reply ${sent}`);
    assert.deepEqual([error, errors], [undefined, []], message);
    return result;
  }
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  return send;
}

async function openTab(send) {
  const { context } = await send("browsingContext.create", { type: "tab" });

  async function evaluate(source) {
    const expression = `(async () => JSON.stringify((await (${source})) ?? null))()`;
    const reply = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    });
    assert.equal(reply.type, "success", reply.exceptionDetails?.text);
    return JSON.parse(reply.result.value);
  }

  /** Sends a command to the tab in front, then waits until no request is under way. */
  async function act(method, params) {
    await send("browsingContext.activate", { context });
    await send(method, { context, ...params });
    const isSettled = `!location.href.startsWith("http") ||
      !!document.querySelector("body:not(:has([aria-busy])) .board:not([hidden])")`;
    while (!(await evaluate(isSettled))) {
      await setTimeout(20);
    }
  }
  const perform = (type, actions) =>
    act("input.performActions", { actions: [{ type, id: type, actions }] });
  const stroke = (keys) =>
    ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value })));
  const onBoard = (selector) =>
    `[...document.querySelectorAll('.board:not([hidden]) ${selector}')]`;

  async function clickOn(element) {
    await send("browsingContext.activate", { context });
    await evaluate(`${element}.scrollIntoView({ block: "center" })`);
    const { x, y, width, height } = await evaluate(`${element}.getBoundingClientRect()`);
    await perform("pointer", [
      { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
  }

  return {
    evaluate,
    visit: (url) => act("browsingContext.navigate", { url, wait: "complete" }),
    reload: () => act("browsingContext.reload", { wait: "complete" }),
    back: () => act("browsingContext.traverseHistory", { delta: -1 }),
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((key) => stroke([key])),
      ),
    chord: (...keys) => perform("key", stroke(keys)),
    copy: (text) => evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`),
    textsOf: (selector) =>
      evaluate(`${onBoard(selector)}.map((each) => each.textContent || each.value)`),
    click: (selector, at = 0) => clickOn(`${onBoard(selector)}[${at}]`),
    /** Clicks the visible button or link whose text begins so. */
    press: (text) =>
      clickOn(`[...document.querySelectorAll("button, a")].find((each) =>
        each.checkVisibility() && each.textContent.trim().startsWith(${JSON.stringify(text)}))`),
  };
}

/** Starts Firefox on a profile, which keeps what pages store. */
export async function openFirefox(profile) {
  await writeFile(join(profile, "user.js"), PREFERENCES);
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const firefox = spawn(findOnPath("firefox-esr"), flags, {
    env: { ...process.env, HOME: profile },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(firefox, "exit");
  const send = await connect(await addressOf(firefox));
  return {
    newTab: () => openTab(send),
    /** Quits as a user does, so that the storage reaches the disk. */
    async close() {
      await send("browser.close", {}).catch((error) => {
        firefox.kill();
        throw error;
      });
      await exited;
    },
  };
}
