/**
 * The solver against its targets. Run it on an idle machine:
 *
 *   npm run bench -- --baseline ../shared/bench/baseline.c --data ../shared/data [SECTION...]
 *
 * The sections are 4x4, goals, second, slides, proofs and hardest; without any, all but the last two.
 * --full takes more rounds and boards, and --seed TEXT deals other boards. For proofs and hardest,
 * --cap SECONDS limits each board, and --only 3,7 picks boards by their line.
 * --release CLI.js, the built command of another commit, runs beside the baseline in 4x4.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatBoard, isSolvable, shuffle } from "../dist/puzzle/index.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: "string", default: "../shared/bench/baseline.c" },
    release: { type: "string" },
    data: { type: "string", default: "../shared/data" },
    seed: { type: "string", default: "bench" },
    cap: { type: "string", default: "60" },
    only: { type: "string" },
    full: { type: "boolean", default: false },
  },
});

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const ONE_CORE = spawnSync("taskset", ["-c", "0", "true"]).status === 0 ? ["taskset", "-c", "0"] : [];
const SCRATCH = mkdtempSync(join(tmpdir(), "tilecade-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

const number = (value, decimals = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const meanOf = (answers, key) => sum(answers.map((answer) => answer[key])) / answers.length;
const published = (name) => readFileSync(join(options.data, name), "utf8").trim().split("\n");

function deal(size, count, goal = "blank-last") {
  return Array.from({ length: count }, (_, index) => {
    const board = shuffle(size, `${options.seed} ${index}`);
    const swapped = { ...board, tiles: board.tiles.map((tile) => [0, 2, 1][tile] ?? tile) };
    return formatBoard(isSolvable(board, { goal }) ? board : swapped);
  });
}

function report(figure, value, most) {
  console.log(
    `${figure}\n    target: at most ${most.toLocaleString("en-US")}: ${value <= most ? "met" : "MISSED"}`,
  );
  if (value > most) process.exitCode = 1;
}

/** Runs a cold process that takes boards and prints lines of JSON. */
function run([file, ...args], boards) {
  const startMs = performance.now();
  const { status, stdout, stderr } = spawnSync(file, args, {
    input: `${boards.join("\n")}\n`,
    encoding: "utf8",
    maxBuffer: 1e8,
    env: { ...process.env, XDG_CACHE_HOME: SCRATCH },
  });
  if (status !== 0) throw new Error(`${file} failed: ${stderr}`);
  const lines = stdout.trim().split("\n");
  return { wholeMs: performance.now() - startMs, stderr, answers: lines.map((line) => JSON.parse(line)) };
}

function solve(boards, flags = [], prefix = ONE_CORE, cli = CLI) {
  const command = [...prefix, process.execPath, "--import", TELL_PEAK, cli, "solve", "--json", ...flags];
  const { wholeMs, stderr, answers } = run(command, boards);
  const megabytes = (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6;
  return { wholeMs, megabytes, answers, searchMs: sum(answers.map(({ ms }) => ms)) };
}

function buildTables(size, flags = []) {
  const folder = join(SCRATCH, "tilecade");
  rmSync(folder, { recursive: true, force: true });
  const { wholeMs, megabytes } = solve(deal(size, 1), ["--optimal", "--time", "0.2", ...flags], []);
  const bytes = sum(readdirSync(folder).map((name) => statSync(join(folder, name)).size));
  const built = `${number(bytes / 1e6)} MB, built in ${number(wholeMs / 1000, 1)} s and ${number(megabytes)} MB`;
  report(`Large tables for ${[size, ...flags].join(" ")}: ${built}`, wholeMs / 1000, 120);
}

function race(name, native, boards) {
  const rounds = Array.from({ length: options.full ? 7 : 3 }, () => {
    const { wholeMs, answers } = run([...ONE_CORE, native], boards);
    const theirs = { wholeMs, ...answers.pop() };
    const ours = { usual: solve(boards), optimal: solve(boards, ["--optimal"]) };
    if (options.release) ours.release = solve(boards, [], ONE_CORE, options.release);
    for (const side of Object.values(ours)) {
      if (side.answers.some(({ stm }, index) => stm !== answers[index]))
        throw new Error(`${name}: lengths differ.`);
    }
    return { theirs, ...ours };
  });
  for (const [what, side, key, target] of [
    ["search", "usual", "searchMs", 0.8],
    ["cold process", "usual", "wholeMs", 0.45],
    ["search with --optimal", "optimal", "searchMs", 0.3],
  ]) {
    const msOf = (who) => number(median(rounds.map((round) => round[who][key])));
    const ratio = median(rounds.map((round) => round[side][key] / round.theirs[key]));
    report(
      `${name}, ${what}: ${number(ratio, 2)}x (${msOf(side)} ms, native ${msOf("theirs")} ms)`,
      ratio,
      target,
    );
  }
  if (!options.release) return;
  const ratio = median(rounds.map(({ usual, release }) => usual.searchMs / release.searchMs));
  report(`${name}, search against the release's: ${number(ratio, 2)}x`, ratio, 1);
}

/** Proves each board of a published set in a process of its own, on all cores. Returns how many were proved. */
function proveEach(set) {
  const lengths = published(`${set}.lengths.txt`).map(Number);
  const boards = published(`${set}.boards.txt`);
  const lines = options.only?.split(",").map(Number) ?? boards.map((_, index) => index + 1);
  const proved = lines.filter((line) => {
    const { answers, megabytes, wholeMs } = solve(
      [boards[line - 1]],
      ["--optimal", "--time", options.cap],
      [],
    );
    const [{ stm, optimal, lowerBound, nodes }] = answers;
    if (stm < lengths[line - 1] || lowerBound > lengths[line - 1])
      throw new Error(`${set} #${line} is wrong.`);
    const cost = `${number(nodes / 1e6)} million nodes, ${number(wholeMs / 1000, 1)} s, ${number(megabytes)} MB`;
    console.log(`${set} #${line}: ${stm} moves, ${optimal ? "proved" : `at least ${lowerBound}`}; ${cost}`);
    return optimal;
  });
  console.log(`${set}: ${proved.length} proved of ${lines.length} tried, with ${options.cap} s each`);
  return proved.length;
}

const SECTIONS = {
  "4x4"() {
    const native = join(SCRATCH, "baseline");
    execFileSync("cc", ["-O3", "-march=native", options.baseline, "-o", native], { stdio: "inherit" });
    buildTables("4x4");
    race("korf100", native, published("korf100.boards.txt"));
    race("100 fresh 4x4", native, deal("4x4", 100));
  },

  goals() {
    const gapOnEdge = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";
    const timeOf = (goal) => solve(deal("4x4", 500, goal), ["--goal", goal]).searchMs;
    const usualMs = timeOf("blank-last");
    for (const goal of ["snake", "snail", gapOnEdge]) {
      console.log(
        `500 fresh 4x4 towards ${goal}: ${number(timeOf(goal) / usualMs, 2)}x the usual goal's time`,
      );
    }
  },

  second() {
    const count = options.full ? 50 : 10;
    for (const [name, boards, target] of [
      ["korf-felner50", published("korf-felner50.boards.txt"), 103.5],
      [`${count} fresh 10x10`, deal("10x10", count), 1030],
      [`${count} fresh 20x20`, deal("20x20", count), 9100],
      [`${count} fresh 3x100`, deal("3x100", count), 30_000],
      ["3 fresh 100x100", deal("100x100", 3), 2_300_000],
    ]) {
      const { answers } = solve(boards);
      const length = meanOf(answers, "stm");
      report(`${name}: ${number(length, 1)} moves in ${number(meanOf(answers, "ms"))} ms`, length, target);
    }
  },

  slides() {
    const mtm = ["--metric", "mtm"];
    for (const size of ["4x4", "5x5", "10x10", "20x20"]) {
      const [aimed, counted] = [mtm, []].map((flags) => meanOf(solve(deal(size, 5), flags).answers, "mtm"));
      const saving = `${number(100 * (1 - aimed / counted))}% fewer than ${number(counted, 1)}`;
      console.log(`5 fresh ${size}: ${number(aimed, 1)} multi-tile moves, ${saving} without --metric mtm`);
    }
    buildTables("4x4", mtm);
    const { answers, megabytes } = solve(deal("4x4", options.full ? 101 : 31), ["--optimal", ...mtm], []);
    const seconds = answers.map(({ ms }) => ms / 1000);
    const spread = `median ${number(median(seconds), 2)} s, longest ${number(Math.max(...seconds), 1)} s`;
    report(
      `${answers.length} fresh 4x4 proved in mtm: ${spread}, ${number(megabytes)} MB`,
      median(seconds),
      10,
    );
  },

  proofs() {
    buildTables("5x5");
    const unproved = 50 - proveEach("korf-felner50");
    report(`korf-felner50: ${unproved} not proved`, unproved, 35);
  },

  hardest() {
    buildTables("4x4");
    proveEach("hardest17");
  },
};

const chosen = positionals.length > 0 ? positionals : ["4x4", "goals", "second", "slides"];
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown)
  throw new Error(`There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(", ")}.`);
console.log(`${cpus()[0].model}, Node ${process.version}, load average ${number(loadavg()[0], 1)}`);
if (ONE_CORE.length === 0) console.log("There is no taskset here, so processes are not held to one core.");
for (const name of chosen) SECTIONS[name]();
