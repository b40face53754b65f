// What a move costs in Chromium, beside a bare page that only slides one tile and updates one line.
// Needs `npm run build`.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "../scripts/chromium.js";
import { formatBoard, shuffle } from "../src/puzzle/index.ts";
import { startServer } from "../test/support/cli.ts";

const { values } = parseArgs({ options: { moves: { type: "string", default: "64" } } });
const MOVES = Number(values.moves);
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
/** The machine's pace drifts, so the pages take turns, and each figure is the median round's. */
const ROUNDS = 5;

interface Case {
  /** Without `tiles`, it is the bare page. */
  readonly tiles?: "numbers" | "picture";
  readonly side: number;
  readonly perSecond: number;
  readonly preset?: "Speed";
  readonly isHover?: boolean;
  readonly earlierMoves?: number;
}

const FLOOR: Case = { side: 4, perSecond: 8 };
const TARGETS: [string, Case, number][] = [
  ["4x4", { ...FLOOR, tiles: "numbers" }, 1.6],
  ["20x20 picture", { ...FLOOR, side: 20, tiles: "picture" }, 2.5],
];
const FAST: Case = { side: 20, tiles: "numbers", perSecond: 30, preset: "Speed" };

/** The gap circles the board's rim, from the top left corner. A key names the way the tile goes, which is back. */
function stepOf(move: number, side: number): { key: string; cell: number } {
  const last = side - 1;
  const along = (move % last) + 1;
  const sides = [
    { key: "ArrowLeft", cell: along },
    { key: "ArrowUp", cell: along * side + last },
    { key: "ArrowRight", cell: last * side + last - along },
    { key: "ArrowDown", cell: (last - along) * side },
  ];
  return sides[Math.floor(move / last) % 4];
}

function dealWithGapFirst(side: number): string {
  for (let seed = 0; ; seed++) {
    const board = shuffle({ width: side, height: side }, String(seed));
    if (board.tiles[0] === 0) return formatBoard(board).replaceAll(" ", ",");
  }
}

/** Event Timing runs from the key to the frame on screen. It rounds to 8 ms, and leaves out what is under 16. */
const PROBE = `window.painted = [];
  addEventListener("keydown", ({ timeStamp }) => (window.firstAtMs ??= timeStamp), true);
  new PerformanceObserver((list) => painted.push(...list.getEntriesByName("keydown")))
    .observe({ type: "event", durationThreshold: 16 });`;

/** Plays a first visit. Nothing is warmed up, so the first move pays for all that it starts. */
async function measure({ tiles, side, perSecond, preset, isHover, earlierMoves = 0 }: Case, slowdown = 1) {
  const page = await browser.newPage({ ...(!preset && PHONE), serviceWorkers: "block" });
  if (preset) {
    await page.goto(`${server.url}#/puzzle`);
    await page
      .getByRole("radio", { name: preset })
      .or(page.getByRole("button", { name: preset }))
      .click();
  }
  if (tiles) {
    await page.goto(`${server.url}#/puzzle?board=${dealWithGapFirst(side)}&tiles=${tiles}`);
    await page
      .locator(`.board ${tiles === "picture" ? ".has-picture" : ""} .tile >> nth=${side * side - 1}`)
      .waitFor();
  } else await page.goto(new URL("bare-board.html", import.meta.url).href);
  const box = isHover && (await page.getByRole("grid").boundingBox());
  await page.evaluate(`for (let move = 0; move < ${earlierMoves}; move++)
    dispatchEvent(new KeyboardEvent("keydown", { key: move % 2 ? "ArrowRight" : "ArrowLeft" }));`);
  await sleep(1000);
  await page.evaluate(PROBE);

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const threadMs = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const beforeMs = await threadMs();
  // Inputs are sent on time, without waiting for the page to take the last one.
  const sent: Promise<unknown>[] = [];
  const startMs = performance.now();
  for (let move = 0; move < MOVES; move++) {
    await sleep(Math.max(0, startMs + (move * 1000) / perSecond - performance.now()));
    const { key, cell } = stepOf(move, side);
    if (box) {
      const x = box.x + (((cell % side) + 0.5) * box.width) / side;
      const y = box.y + ((Math.floor(cell / side) + 0.5) * box.height) / side;
      sent.push(session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y }));
    } else {
      for (const type of ["rawKeyDown", "keyUp"] as const)
        sent.push(session.send("Input.dispatchKeyEvent", { type, key, code: key }));
    }
  }
  await Promise.all(sent);
  await sleep(300);
  const perMoveMs = ((await threadMs()) - beforeMs) / MOVES;

  const counted = Number(await page.locator(".stat", { hasText: "Moves" }).locator("dd").textContent());
  const reported: number[] = await page.evaluate("painted.map(({ duration }) => duration)");
  const firstMs: number = await page.evaluate(
    "painted.find(({ startTime }) => startTime === firstAtMs)?.duration ?? 16",
  );
  await page.close();
  const paintedMs = Array.from({ length: MOVES }, (_, move) => reported[move] ?? 16).sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => paintedMs[Math.floor(share * (MOVES - 1))]);
  return { lost: earlierMoves + MOVES - counted, perMoveMs, toFrame: `${median}, ${high}, ${firstMs}` };
}

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
try {
  const rows: Record<string, object> = {};
  const cases = [["Bare page", FLOOR, 1] as const, ...TARGETS];
  const rounds: Awaited<ReturnType<typeof measure>>[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([]);
    for (const [, each] of cases) rounds[round].push(await measure(each));
  }
  const medianOf = (figureOf: (round: (typeof rounds)[number]) => number): number =>
    rounds.map(figureOf).sort((a, b) => a - b)[ROUNDS >> 1];
  for (const [index, [name, each, target]] of cases.entries()) {
    const slowed = await measure(each, SLOWDOWN);
    rows[name] = {
      lost: rounds.reduce((lost, round) => lost + round[index].lost, slowed.lost),
      "thread ms a move": medianOf((round) => round[index].perMoveMs).toFixed(1),
      "times the floor": medianOf((round) => round[index].perMoveMs / round[0].perMoveMs).toFixed(2),
      target,
      [`key to frame ms, slowed ${SLOWDOWN} times (median, 95%, first)`]: slowed.toFrame,
    };
  }
  console.log(`${MOVES} moves at ${FLOOR.perSecond} a second, at 390x844.`);
  console.table(rows);

  console.log(`${MOVES} moves on 20x20 in Speed at ${FAST.perSecond} a second. None may be lost.`);
  for (const [name, each] of Object.entries({
    "By hover": { ...FAST, isHover: true },
    "By keys, after 10,000 moves": { ...FAST, earlierMoves: 10_000 },
  })) {
    const { lost, perMoveMs } = await measure(each);
    console.log(`${name}: ${lost} lost, ${perMoveMs.toFixed(1)} ms of the thread a move.`);
  }
} finally {
  await browser.close();
  await server.stop();
}
