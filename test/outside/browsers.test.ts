import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { build } from "vite";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { findChromium, QUIET_FLAGS } from "../../scripts/chromium.js";
import { startServer } from "../support/cli.ts";
import { finalState } from "../support/final-state.ts";

const RECORDINGS = "test/fixtures/recordings";

const server = await startServer();
// Playwright cannot drive Debian's Firefox.
const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath:
    process.env.TILECADE_FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
  defaultViewport: { width: 1024, height: 700 },
});
afterAll(() => Promise.all([firefox.close(), server.stop()]));

it("ends every recording in the same state in Node, Chromium and Firefox", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      lib: { entry: "test/support/final-state.ts", name: "replayer", formats: ["iife"] },
    },
  });
  const recordings = readdirSync(RECORDINGS).map((name) => readFileSync(`${RECORDINGS}/${name}`, "utf8"));
  const script = `${output[0].code}; ${JSON.stringify(recordings)}.map(replayer.finalState)`;
  const chrome = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  onTestFinished(() => chrome.close());
  for (const browser of [chrome, firefox]) {
    expect(await (await browser.newPage()).evaluate(script)).toEqual(recordings.map(finalState));
  }
});

describe("in Firefox", () => {
  async function open(hash) {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url + hash);
    await page.waitForSelector("main");
    return page;
  }

  const textOf = (page) => page.evaluate(() => document.body.textContent);
  const shows = (page, text) => expect.poll(() => textOf(page), { timeout: 60_000 }).toMatch(text);
  const press = (page, name) => page.locator(`button::-p-text(${name})`).click();

  /** A busy machine can stall the page, which pauses the game. */
  async function playUntil(page, text) {
    const goOn = async () => {
      const shown = await textOf(page);
      if (shown.includes("Paused")) await page.keyboard.press("p");
      return shown;
    };
    await expect.poll(goOn, { timeout: 120_000 }).toMatch(text);
  }

  it("a photo puzzle is resumed after a reload, and won on a proved hint", async () => {
    const page = await open("#/puzzle?board=1,2,3,4/5,6,7,8/0,10,11,12/9,13,14,15&tiles=picture");
    await (await page.waitForSelector("input[type=file]")).uploadFile(
      `${process.cwd()}/test/samples/photos/orientation-6.jpg`,
    );
    await press(page, "Use this picture");
    await page.waitForSelector("dialog", { hidden: true });
    await page.locator("[role=row]:last-child [role=gridcell]:first-child").click();
    await press(page, "Hint");
    await shows(page, "Finish in 3 moves");
    await page.reload();
    await press(page, "Continue");
    await page.waitForSelector("img[alt='Reference picture']");
    for (let move = 0; move < 3; move++) await page.keyboard.press("ArrowLeft");
    await shows(page, "Solved");
    await shows(page, "optimal 4");
  });

  it("Breakout is served, scored and lost, its replay opens, and a campaign level scores", async () => {
    const page = await open("#/breakout");
    await page.keyboard.press(" ");
    await page.mouse.move(5, 500);
    await playUntil(page, "You lost");
    await press(page, "Replay");
    await shows(page, "Replay of");
    await page.goto(`${server.url}#/breakout/play/campaign`);
    await shows(page, "Lives");
    await page.keyboard.press(" ");
    await playUntil(page, /Score[1-9]/);
  });

  it("the runner swaps lanes, crashes and offers its run", async () => {
    const page = await open("#/runner");
    const lcd = () => page.$eval("main [role=img]", (image) => image.ariaLabel);
    await page.keyboard.press(" ");
    await expect.poll(lcd, { timeout: 20_000 }).toMatch(/^>/);
    await page.keyboard.press(" ");
    await expect.poll(lcd, { timeout: 20_000 }).toMatch(/\n>/);
    await playUntil(page, "Game over");
    await press(page, "Share");
    await page.waitForSelector(".qr-code");
  });
});
