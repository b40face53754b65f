/**
 * Breakout's frames in the wildest gauntlets, in Chromium. Needs `npm run build`.
 * The bot plays many gauntlets, greedy for upgrades that set each other off. The levels with the most events a second
 * are then played again in the built site, by pointer, with sound and saving, 1/60 s a frame.
 */
import { chromium } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "../scripts/chromium.js";
import { createBot } from "../src/breakout/bot/bot.ts";
import { gauntlet } from "../src/breakout/gauntlet/gauntlet.ts";
import { TOP_RANK } from "../src/breakout/gauntlet/ranks.ts";
import { newGauntlet } from "../src/breakout/gauntlet/setup.ts";
import { aimOf, isFiring, packChoice, packInput } from "../src/breakout/sim/input.ts";
import { clamp } from "../src/core/math.ts";
import { startRun } from "../src/core/simulation.ts";
import { formatCount } from "../src/core/text.ts";
import { openSavedGauntlet } from "../test/support/breakout-gauntlet.ts";
import serveSite from "../test/support/serve-site.ts";

const TARGET_MS = 4;
const TARGET_ON_TIME = 0.97;
/** At 60 Hz a frame comes after 16.7 ms, or having missed its turn, after 33. */
const LATE_MS = 25;
const GAUNTLETS = 22;
const FRAMES = process.argv.includes("--full") ? 6000 : 1800;
// biome-ignore format: a list
const WILD = [
  "hatchery", "twins", "shrapnel", "lightning", "chain", "powder", "scythe", "mirror", "flint", "farewell", "prism", "windfall",
];

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Plays a level as the page will: it is resumed just after its serve, and the pointer moves once a frame. */
function playLevel(run) {
  const { level } = run.state;
  const { right } = level.rules.arena;
  const bot = createBot();
  while (run.state.phase.kind === "serving") run.step(bot(level));
  const saved = structuredClone({ setup: run.setup, inputs: run.inputs, state: run.state });
  run.step(packInput(level.paddle.x, false));
  const moves = [];
  let events = 0;
  while (!gauntlet.isOver(run.state) && level.phase.kind !== "over") {
    const input = bot(level);
    const x = Math.round(clamp(aimOf(input), level.paddle.width / 2 + 1, right - level.paddle.width / 2 - 1));
    moves.push([x / right, isFiring(input)]);
    events += run.step(packInput(x, isFiring(input))).length + run.step(packInput(x, false)).length;
  }
  return {
    saved,
    moves,
    score: run.state.score,
    misses: level.misses,
    eventsPerSecond: (events * 60) / moves.length,
  };
}

function levelsOf(seed, rank) {
  const run = startRun(gauntlet, newGauntlet(seed, rank));
  const placeOf = ({ id }) => (WILD.includes(id) ? WILD.indexOf(id) : WILD.length);
  const levels = [playLevel(run)];
  while (run.state.phase.kind === "choosing") {
    const ranks = run.state.phase.offer.map(placeOf);
    run.step(packChoice(ranks.indexOf(Math.min(...ranks))));
    levels.push(playLevel(run));
  }
  return levels;
}

function wildestLevels() {
  const all = Array.from({ length: GAUNTLETS }, (_, seed) =>
    levelsOf(`frames ${seed}`, seed % (TOP_RANK + 1)),
  ).flat();
  // After a miss the page rests, and its ticks no longer come in pairs.
  const ranked = all
    .filter(({ misses }) => misses === 0)
    .sort((a, b) => b.eventsPerSecond - a.eventsPerSecond);
  const framesBefore = (place) => ranked.slice(0, place).reduce((sum, { moves }) => sum + moves.length, 0);
  return ranked.filter((_, place) => framesBefore(place) < FRAMES);
}

/** Runs in the page. Each real frame counts as 1/60 s, so that a slow machine plays the same game. */
const PACE_FRAMES = `
  const request = requestAnimationFrame;
  let waiting = new Map();
  let lastId = 0;
  let nowMs = 0;
  requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  cancelAnimationFrame = (id) => waiting.delete(id);
  function frame() {
    const callbacks = [...waiting.values()];
    waiting = new Map();
    nowMs += 1000 / 60 + 1e-6;
    for (const callback of callbacks) callback(nowMs);
  }
  window.play = async (moves) => {
    const canvas = document.querySelector("canvas[role=img]");
    const { left, width } = canvas.getBoundingClientRect();
    const times = [];
    for (const [across, fires] of moves) {
      const mouse = { bubbles: true, isPrimary: true, pointerType: "mouse", clientX: left + across * width };
      await new Promise((resolve) => request((atMs) => {
        times.push(atMs);
        // As a browser does, it hands over the pointer's move at the start of the frame.
        if (across) canvas.dispatchEvent(new PointerEvent(fires ? "pointerdown" : "pointermove", mouse));
        resolve(frame());
      }));
    }
    return times.slice(1).map((atMs, index) => atMs - times[index]);
  };`;

/** Gives the time between frames, and with `isTraced` the script of each. */
async function measure(browser, levels, device, { slowdown = 1, isTraced = false }) {
  const context = await browser.newContext({ ...device, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(PACE_FRAMES);
  const session = await context.newCDPSession(page);
  const slowTo = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  const play = (moves) => page.evaluate((all) => window.play(all), moves);
  const [gapsMs, scripts] = [[], []];
  for (const { saved, moves, score } of levels) {
    await openSavedGauntlet(page, saved, process.env.TILECADE_SITE);
    await play(Array(30).fill([]));
    // A key press also lets the page make sound.
    await page.keyboard.press("p");
    await play([[]]);
    if (isTraced) await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await slowTo(slowdown);
    gapsMs.push(...(await play(moves)));
    await slowTo(1);
    if (isTraced) {
      // This event spans a frame's script: ticks, sound, drawing, and the microtasks in which Preact renders.
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const frames = traceEvents.filter(
        ({ name, dur }) => name === "FireAnimationFrame" && dur !== undefined,
      );
      if (frames.length < moves.length)
        throw new Error(`Only ${frames.length} of ${moves.length} frames were traced.`);
      scripts.push(...frames);
    }
    const shown = await page.locator(".game-info dd").first().textContent();
    if (shown !== formatCount(score))
      throw new Error(`The page played another game: ${shown}, not ${score}.`);
  }
  await context.close();
  return { gapsMs, scripts };
}

/** The median, 99th percentile and longest of durations in microseconds, as milliseconds. */
function spread(durations) {
  const sorted = durations.toSorted((first, second) => first - second);
  const [median, high, longest] = [0.5, 0.99, 1].map(
    (share) => sorted[Math.ceil(share * sorted.length) - 1] / 1000,
  );
  return {
    high,
    text: `${median.toFixed(2)} ms (median), ${high.toFixed(2)} ms (99th percentile), ${longest.toFixed(2)} ms (longest)`,
  };
}

function report(target, isMet) {
  console.log(`  target: ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

const levels = wildestLevels();
for (const { saved, moves, eventsPerSecond } of levels) {
  const build = saved.state.build.map(({ id, count }) => `${id} x${count}`).join(", ");
  console.log(`${moves.length} frames at ${Math.round(eventsPerSecond)} events a second: ${build}`);
}

const stopServing = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
try {
  for (const device of [DESKTOP, PHONE]) {
    const { scripts } = await measure(browser, levels, device, { isTraced: true });
    const elapsed = spread(scripts.map(({ dur }) => dur));
    console.log(
      `Script time of ${scripts.length} frames at ${device.viewport.width}x${device.viewport.height}`,
    );
    console.log(`  on the processor: ${spread(scripts.map(({ dur, tdur = dur }) => tdur)).text}`);
    console.log(`  by the clock: ${elapsed.text}`);
    report(`at most ${TARGET_MS} ms at the 99th percentile`, elapsed.high <= TARGET_MS);
  }
  const { gapsMs } = await measure(browser, levels, PHONE, { slowdown: 4 });
  const onTime = gapsMs.filter((gapMs) => gapMs < LATE_MS).length / gapsMs.length;
  console.log(
    `On time at 390x844, with the processor slowed four times: ${(100 * onTime).toFixed(1)}% of frames`,
  );
  report(`at least ${100 * TARGET_ON_TIME}%`, onTime >= TARGET_ON_TIME);
} finally {
  await browser.close();
  await stopServing();
}
