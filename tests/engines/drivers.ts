/** Three browsers behind one small interface: `goto(address)`, `run(function, argument)` and `close()`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKit } from "../../scripts/lib/browsers.ts";
import { findChromium } from "../../scripts/lib/chromium.ts";

const PATIENCE_MS = 180_000;

async function driving(browser) {
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address, { timeout: PATIENCE_MS }),
    run: (work, argument) => page.evaluate(work, argument),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
async function webKit() {
  const { driver, browser } = findWebKit();
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "redpencil-webkit-"))];
  const env = { ...process.env, HOME: home, LANG: "en_GB.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn("xvfb-run", ["--auto-servernum", driver, `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  async function stop() {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: PATIENCE_MS });
    const alwaysMatch = {
      timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS },
      "webkitgtk:browserOptions": { binary: browser, args: ["--automation"] },
    };
    const session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      run: (work, argument) =>
        send("POST", `${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [argument ?? null] }),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const BROWSERS = {
  Chromium: async () => driving(await chromium.launch({ executablePath: findChromium() })),
  Firefox: async () =>
    driving(await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: PATIENCE_MS })),
  WebKit: webKit,
};
