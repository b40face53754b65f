/** A 50-megapixel photo and a history of 100,000 solves, in the built page in Chromium. Needs `npm run build`. */
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "../scripts/chromium.js";
import { createRandom, nextBelow } from "../src/core/random.ts";
import { parseMoves } from "../src/puzzle/board/parse-moves.ts";
import { shuffle, solve } from "../src/puzzle/index.ts";
import { formatLog } from "../src/puzzle/play/game-log.ts";
import { startServer } from "../test/support/cli.ts";
import { countSolveDaysRead, solvesOf, storeSolves } from "../test/support/history.ts";

const ROUNDS = 3;
const SOLVES = 100_000;
const SOLVES_A_DAY = 100;
/** A page that answers within this long does not feel frozen. */
const LONGEST_STALL_MS = 200;

const median = (values) => Math.round(values.toSorted((first, second) => first - second)[values.length >> 1]);
const button = (page, name) => page.getByRole("button", { name, exact: true });

function report(figure, target, isMet) {
  console.log(`${figure}\n    target: ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/**
 * Times, within the page, from the click or change that `act` causes to the first frame in which `isDone`,
 * an expression, holds. The stall is the longest wait between two frames.
 */
async function time(page, act, isDone) {
  await page.evaluate(`void (window.timing = new Promise((resolve) => {
    let startMs, lastMs, stallMs = 0;
    const frame = () => {
      stallMs = Math.max(stallMs, performance.now() - lastMs);
      lastMs = performance.now();
      if (${isDone}) resolve({ ms: lastMs - startMs, stallMs });
      else requestAnimationFrame(frame);
    };
    const start = () => {
      if (startMs) return;
      startMs = lastMs = performance.now();
      requestAnimationFrame(frame);
    };
    for (const type of ["click", "change"]) addEventListener(type, start, { capture: true, once: true });
  }))`);
  await act();
  return page.evaluate("timing");
}

/** Runs `round`, which gives a timing for each of its steps, and gives the medians. */
async function medians(round) {
  const rounds = [];
  for (let count = 0; count < ROUNDS; count++) rounds.push(await round());
  return Object.keys(rounds[0]).map((step) => ({
    step,
    ms: median(rounds.map((timings) => timings[step].ms)),
    stallMs: median(rounds.map((timings) => timings[step].stallMs)),
  }));
}

/** Coarse and fine noise, so that the file is as large and as slow to decode as a camera's. */
async function makePhoto(page, path) {
  const base64 = await page.evaluate(async () => {
    const noise = new ImageData(128, 128);
    crypto.getRandomValues(noise.data);
    const grain = await createImageBitmap(noise);
    const context = new OffscreenCanvas(8660, 5774).getContext("2d");
    context.drawImage(grain, 0, 0, 12, 8, 0, 0, 8660, 5774);
    context.globalAlpha = 0.15;
    context.fillStyle = context.createPattern(grain, "repeat");
    context.fillRect(0, 0, 8660, 5774);
    const reader = new FileReader();
    reader.readAsDataURL(await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return reader.result.split(",")[1];
  });
  writeFileSync(path, base64, "base64");
}

async function measurePhoto(page, path) {
  await page.goto("#/puzzle?board=1,2,3/4,0,6/7,5,8&tiles=picture");
  const picture = `document.querySelector("[alt='Reference picture']")?.src`;
  const steps = await medians(async () => {
    // The gallery keeps one copy of a photo, so each round needs another.
    await makePhoto(page, path);
    const before = await (await page.waitForFunction(picture)).jsonValue();
    return {
      "to the crop step": await time(
        page,
        () => page.getByLabel("Choose a photo").setInputFiles(path),
        `document.querySelector(".crop-frame img")?.complete`,
      ),
      "from there to the tiles": await time(
        page,
        () => button(page, "Use this picture").click(),
        `![undefined, "${before}"].includes(${picture})`,
      ),
    };
  });
  for (const { step, ms, stallMs } of steps) {
    report(
      `50-megapixel JPEG of ${(statSync(path).size / 1e6).toFixed(1)} MB, ${step}: ${ms} ms, longest stall ${stallMs} ms`,
      `no stall over ${LONGEST_STALL_MS} ms`,
      stallMs <= LONGEST_STALL_MS,
    );
  }
}

async function measureHistory(page) {
  const random = createRandom("history");
  const timesMs = Array.from(
    { length: SOLVES },
    () => (9000 + nextBelow(random, 20_000)) * (nextBelow(random, 60) ? 1 : -1),
  );
  await countSolveDaysRead(page);
  await page.goto("#/puzzle");
  await page.getByRole("grid").waitFor();
  const deal = shuffle({ width: 4, height: 4 }, "history");
  const moves = parseMoves((await solve(deal)).moves).map((slide, index) => ({
    ...slide,
    atMs: index * 180,
  }));
  const solves = solvesOf(timesMs, 86_400_000 / SOLVES_A_DAY);
  await storeSolves(page, "4x4/single", solves, formatLog([{ deal, moves }]));
  // The first load makes the summary, as it does after an import.
  for (const _ of [1, 2]) {
    await page.reload();
    await page.getByText("0:09.0").waitFor();
  }
  const daysRead = await page.evaluate("solveDaysRead");
  report(`Opening the puzzle with ${SOLVES} solves reads ${daysRead} days of them`, "none", daysRead === 0);

  const has = (selector) => `document.querySelector("${selector}")`;
  const steps = await medians(async () => {
    await page.reload();
    await button(page, "More").click();
    const press = (name) => () => button(page, name).click();
    return {
      "open the history": await time(page, press("History"), has(".plot-area canvas")),
      "delete a solve": await time(page, press(`Delete solve ${SOLVES}`), has(".is-deleted")),
      "undo that": await time(page, press(`Undo deleting solve ${SOLVES}`), `!${has(".is-deleted")}`),
      "sort by result": await time(
        page,
        () => page.getByLabel("Best first").check(),
        `${has(".solves td")}.innerText.startsWith("9.000")`,
      ),
      "export CSV": await time(page, press("Export CSV"), "true"),
      "open one with its moves": await time(
        page,
        () => page.locator(".solve-opener").first().click(),
        has(".solve-actions"),
      ),
    };
  });
  for (const { step, ms } of steps)
    report(`With ${SOLVES} solves, ${step}: ${ms} ms`, "under a second", ms < 1000);
}

/** Each has a scramble of its own, of the usual length: the gap goes along a row, then a column, and so on. */
async function measureImport(page, path) {
  const random = createRandom("import");
  const rows = Array.from({ length: SOLVES }, (_, index) => {
    const gap = [3, 3];
    const scramble = Array.from({ length: 36 }, (_, turn) => {
      const from = gap[turn % 2];
      const to = turn < 2 ? 0 : (from + 1 + nextBelow(random, 3)) % 4;
      gap[turn % 2] = to;
      return ["DU", "RL"][turn % 2][to < from ? 0 : 1] + Math.abs(to - from);
    });
    const startSeconds = 1_600_000_000 + (index * 86_400) / SOLVES_A_DAY;
    return [[0, 9000 + nextBelow(random, 20_000)], scramble.join(" "), "", startSeconds];
  });
  writeFileSync(path, JSON.stringify({ session1: rows }));
  await page.goto("#/puzzle");
  for (const name of ["More", "History", "Import"]) await button(page, name).click();
  const { ms, stallMs } = await time(
    page,
    () => page.getByLabel("Choose a csTimer file").setInputFiles(path),
    `document.querySelector(".reply").textContent.startsWith("Imported 100,000")`,
  );
  report(
    `Importing ${SOLVES} solves from csTimer: ${Math.round(ms)} ms, longest stall ${Math.round(stallMs)} ms`,
    "under a minute",
    ms < 60_000,
  );
}

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
const folder = mkdtempSync(join(tmpdir(), "tilecade-bench-"));
try {
  const newPage = () => browser.newPage({ baseURL: server.url, serviceWorkers: "block", bypassCSP: true });
  await measurePhoto(await newPage(), join(folder, "photo.jpg"));
  await measureHistory(await newPage());
  await measureImport(await newPage(), join(folder, "cstimer.txt"));
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
