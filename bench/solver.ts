/**
 * The solver against its targets. Run it on an idle machine:
 *
 *   npm run bench -- --baseline ../shared/bench/baseline.c --data ../shared/data [SECTION...]
 *
 * The sections are 4x4, 5x5, large, huge and hardest; without any, all but hardest.
 * --full takes more rounds and boards, --cap SECONDS limits each hardest board, --seed TEXT deals other boards.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatBoard, parseBoard, shuffle, solve } from "../dist/puzzle/index.js";
import { prepareTables, tablesFor } from "../dist/puzzle/solver/pattern-tables.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: "string", default: "../shared/bench/baseline.c" },
    data: { type: "string", default: "../shared/data" },
    seed: { type: "string", default: "bench" },
    cap: { type: "string", default: "Infinity" },
    full: { type: "boolean", default: false },
  },
});

const OURS = [process.execPath, fileURLToPath(new URL("solver-process.js", import.meta.url))];
const ONE_CORE = spawnSync("taskset", ["-c", "0", "true"]).status === 0 ? ["taskset", "-c", "0"] : [];

const number = (value, decimals = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const published = (name) => readFileSync(join(options.data, name), "utf8").trim().split("\n");
const deal = (side, count) =>
  Array.from({ length: count }, (_, index) =>
    formatBoard(shuffle({ width: side, height: side }, `${options.seed} ${index}`)),
  );

function report(figure, target, isMet) {
  console.log(`${figure}\n    target: ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

function runProcess(command, boards) {
  const [file, ...args] = [...ONE_CORE, ...command];
  const startMs = performance.now();
  const output = execFileSync(file, args, { input: `${boards.join("\n")}\n`, encoding: "utf8" });
  const wholeMs = performance.now() - startMs;
  const lines = output.trim().split("\n");
  return { wholeMs, ...JSON.parse(lines.pop()), lengths: lines.map(Number) };
}

function race(name, native, boards) {
  const rounds = Array.from({ length: options.full ? 7 : 3 }, () => ({
    theirs: runProcess([native], boards),
    ours: runProcess(OURS, boards),
  }));
  if (rounds.some(({ ours, theirs }) => ours.lengths.join() !== theirs.lengths.join())) {
    throw new Error(`The lengths on ${name} differ from the baseline's.`);
  }
  for (const [what, key, target] of [
    ["search", "searchMs", 1],
    ["cold process", "wholeMs", 0.65],
  ]) {
    const msOf = (side) => number(median(rounds.map((round) => round[side][key])));
    const ratio = median(rounds.map(({ ours, theirs }) => ours[key] / theirs[key]));
    const figure = `${name}, ${what}: ${number(ratio, 2)}x native (${msOf("ours")} ms, native ${msOf("theirs")} ms)`;
    report(figure, `at most ${target}x`, ratio <= target);
  }
}

async function solveEach(boards, timeMs) {
  const solutions = [];
  for (const board of boards) solutions.push(await solve(parseBoard(board), { timeMs }));
  return solutions;
}

const meanLength = async (boards) => mean((await solveEach(boards, 1000)).map(({ stm }) => stm));

const SECTIONS = {
  "4x4"() {
    const folder = mkdtempSync(join(tmpdir(), "tilecade-bench-"));
    try {
      const native = join(folder, "baseline");
      execFileSync("cc", ["-O3", "-march=native", options.baseline, "-o", native], { stdio: "inherit" });
      race("korf100", native, published("korf100.boards.txt"));
      race("100 fresh 4x4", native, deal(4, 100));
    } finally {
      rmSync(folder, { recursive: true });
    }
    const size = { width: 4, height: 4 };
    const startMs = performance.now();
    Array.from(prepareTables(size));
    const megabytes = tablesFor(size).program.memory.buffer.byteLength / 1e6;
    const figure = `4x4 tables: ${number(megabytes)} MB with all scratch space, built in ${number(performance.now() - startMs)} ms`;
    report(figure, "at most 64 MB", megabytes <= 64);
  },

  async "5x5"() {
    const optimum = mean(published("korf-felner50.lengths.txt").map(Number));
    const length = await meanLength(published("korf-felner50.boards.txt"));
    const figure = `korf-felner50, 1 s a board: mean ${number(length, 2)}, ${number(100 * (length / optimum - 1), 1)}% over optimal`;
    report(figure, "within 7%", length <= 1.07 * optimum);
  },

  async large() {
    const count = options.full ? 50 : 10;
    for (const [side, target] of [
      [10, 1200],
      [20, 11_500],
    ]) {
      const length = await meanLength(deal(side, count));
      const figure = `${count} fresh ${side}x${side}, 1 s a board: mean ${number(length)}`;
      report(figure, `at most ${number(target)}`, length <= target);
    }
  },

  huge() {
    // The process's start and the reading of the board count towards the 30 seconds.
    const { lengths, wholeMs, peakBytes } = runProcess([...OURS, "29000"], deal(100, 1));
    const figure = `A fresh 100x100: ${number(lengths[0])} moves in ${number(wholeMs / 1000, 1)} s and ${number(peakBytes / 1e6)} MB`;
    report(
      figure,
      "at most 2,000,000, 30 s and 1 GB",
      lengths[0] <= 2e6 && wholeMs <= 30e3 && peakBytes <= 1e9,
    );
  },

  async hardest() {
    const seconds = [];
    let proved = 0;
    for (const [index, board] of published("hardest17.boards.txt").entries()) {
      const before = process.cpuUsage();
      const [{ stm, optimal, lowerBound }] = await solveEach([board], 1000 * Number(options.cap));
      const { user, system } = process.cpuUsage(before);
      seconds.push((user + system) / 1e6);
      if (optimal && stm === 80) proved++;
      const verdict = optimal ? "proved" : `at least ${lowerBound}`;
      console.log(`hardest17 #${index + 1}: ${stm} moves, ${verdict}, ${number(seconds.at(-1), 1)} s`);
    }
    const spread = `mean ${number(mean(seconds), 1)} s, longest ${number(Math.max(...seconds), 1)} s`;
    console.log(`hardest17: ${proved} of ${seconds.length} proved at 80 moves; processor time: ${spread}`);
  },
};

const chosen = positionals.length > 0 ? positionals : ["4x4", "5x5", "large", "huge"];
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown)
  throw new Error(`There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(", ")}.`);
console.log(`${cpus()[0].model}, Node ${process.version}, load average ${number(loadavg()[0], 1)}`);
if (ONE_CORE.length === 0) console.log("There is no taskset here, so processes are not held to one core.");
for (const name of chosen) await SECTIONS[name]();
