import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findChromium, QUIET_FLAGS } from "../../scripts/chromium.js";

// Playwright cannot drive Debian's Firefox or WebKit. Each engine here offers the same few things:
// goto(url), reload(), run(expression), click(xpath), tap(x, y), upload(xpath, path), press(key) and close().

export async function startChromium() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  const page = await browser.newPage();
  return { run: (expression) => page.evaluate(expression), close: () => browser.close() };
}

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath:
      process.env.TILECADE_FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    defaultViewport: { width: 1024, height: 700 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    click: (xpath) => page.locator(`::-p-xpath(${xpath})`).click(),
    tap: (x, y) => page.mouse.click(x, y),
    upload: async (xpath, path) => (await page.waitForSelector(`::-p-xpath(${xpath})`)).uploadFile(path),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };
const PATIENCE = { timeout: 30_000, interval: 100 };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** WebKitGTK's MiniBrowser, over the W3C WebDriver protocol. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  async function send(path, body = {}, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${value.error}: ${value.message} (${JSON.stringify(body).slice(0, 200)})`);
    return value;
  }
  const { sessionId } = await vi.waitFor(() => send("", { capabilities: {} }), PATIENCE);
  const ask = (path, body) => send(`/${sessionId}${path}`, body);
  const onElement = (xpath, action, body) =>
    vi.waitFor(async () => {
      const [id] = Object.values(await ask("/element", { using: "xpath", value: xpath }));
      await ask(`/element/${id}/${action}`, body);
    }, PATIENCE);
  await ask("/timeouts", { script: 120_000 });
  await ask("/window/rect", { width: 600, height: 760 });
  return {
    goto: (url) => ask("/url", { url }),
    reload: () => ask("/refresh"),
    run: (expression) => ask("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: (xpath) => onElement(xpath, "click"),
    tap(x, y) {
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x, y }, ...presses];
      return ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    upload: (xpath, text) => onElement(xpath, "value", { text }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
      return ask("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async close() {
      await send(`/${sessionId}`, {}, "DELETE").finally(() => process.kill(-driver.pid));
    },
  };
}
