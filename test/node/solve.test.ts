import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { isSolved } from "../../src/puzzle/board/board.ts";
import { applyMoves, formatBoard, shuffle, solve } from "../../src/puzzle/index.ts";
import { CLI, tilecade } from "../support/cli.ts";
import { playInTerminal } from "../support/pty.ts";

const EASY = "1 2 3/4 5 6/0 7 8";
const IMPOSSIBLE = "1 2 3/4 5 6/8 7 0";
const deal = (size, count) => Array.from({ length: count }, (_, seed) => formatBoard(shuffle(size, seed)));
const objectsIn = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const isAnswered = ({ board, moves }) => isSolved(applyMoves(board, moves));

describe("one board", () => {
  it.each([
    [[EASY]],
    [EASY.split(" ")],
    [EASY.split("/")],
    [["R2", "--size", "3x3"]],
    [[], EASY],
    [["--file", "-"], Buffer.from(`\ufeff${EASY}\r\n`, "utf16le")],
  ])("is taken from %j", (args, input?) => {
    expect(tilecade(["solve", ...args], input)).toEqual({
      status: 0,
      stdout: "2 moves (optimal): L2\n",
      stderr: "",
    });
  });

  it("may start with a dash for its gap", () => {
    expect(tilecade(["solve", "- 2/1 3"]).stdout).toBe("2 moves (optimal): UL\n");
  });

  it("is solved towards the gap first when asked", () => {
    const paper = "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15";
    expect(tilecade(["solve", paper]).stderr).toContain("use --goal blank-first");
    expect(objectsIn(tilecade(["solve", paper, "--goal", "blank-first", "--json"]).stdout)).toMatchObject([
      { board: paper, moves: "R", optimal: true },
    ]);
  });

  it("is solved towards the snail when asked, in either metric", () => {
    const course = "2 8 3/1 6 4/7 0 5";
    expect(tilecade(["solve", course]).stderr).toContain("use --goal snail");
    expect(tilecade(["solve", course, "--goal", "snail", "--metric", "mtm"]).stdout).toBe(
      "4 multi-tile moves (optimal): D2RUL\n",
    );
  });

  it("gets a true answer and a lower bound however short the time", () => {
    const [answer] = objectsIn(tilecade(["solve", ...deal("12x9", 1), "--time", "0", "--json"]).stdout);
    expect([isAnswered(answer), answer.optimal, answer.lowerBound < answer.stm]).toEqual([true, false, true]);
  });

  it.each(JSON.parse(readFileSync("test/samples/boards.json", "utf8")).filter((sample) => sample.exit))(
    "exits with $exit for $name",
    ({ input, exit }) => {
      expect(tilecade(["solve", input])).toEqual({
        status: exit,
        stdout: "",
        stderr: expect.stringMatching(/^.+\.\n$/),
      });
    },
  );

  it.each([
    [[EASY, "--file", "-"], "not both"],
    [["--file", "no-such-file"], "no such file"],
    [["package.json"], "--file package.json"],
    [[EASY, "--time", "soon"], "number of seconds"],
    [[EASY, "--goal", "middle"], "blank-last, blank-first"],
    [[EASY, "--goal", "1 2/3 0"], "The goal is 2x2, but the board is 3x3."],
    [[EASY, "--metric", "qtm"], "stm, mtm"],
    [[EASY, "--jsno"], "unknown option '--jsno'"],
  ])("refuses %j", (args, cause) => {
    expect(tilecade(["solve", ...args])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("a batch", () => {
  it("goes on after bad boards, and exits with the worst", () => {
    const { status, stdout } = tilecade(["solve", "--json"], `${IMPOSSIBLE}\n1 2/3 \u009b\n${EASY}\n`);
    expect(objectsIn(stdout)).toEqual([
      { board: IMPOSSIBLE, error: "This board cannot be solved. Swapping tiles 7 and 8 would fix it." },
      { board: "1 2/3 \ufffd", error: expect.stringMatching(/^Line 2: .* is not a tile/) },
      {
        board: EASY,
        moves: "L2",
        stm: 2,
        mtm: 1,
        optimal: true,
        lowerBound: 2,
        ms: expect.any(Number),
        nodes: expect.any(Number),
      },
    ]);
    expect(status).toBe(2);
    expect(tilecade(["solve"], `${IMPOSSIBLE}\n${EASY}`)).toEqual({
      status: 1,
      stdout: "Line 2: 2 moves (optimal): L2\n",
      stderr: expect.stringMatching(/^Line 1: This board cannot be solved/),
    });
  });

  it("keeps the input's order when a slow board comes first", () => {
    const boards = [...deal("8x8", 1), ...deal("3x2", 600)];
    const answers = objectsIn(tilecade(["solve", "--json", "--time", "0.3"], boards.join("\n")).stdout);
    expect(answers.map(({ board }) => board)).toEqual(boards);
    expect(answers.every(isAnswered)).toBe(true);
  });

  it("stops quietly when its pipe closes", () => {
    const command = `"${process.execPath}" "${CLI}" solve --time 0.1 | head -1`;
    const piped = spawnSync("sh", ["-c", command], { input: deal("6x6", 5000).join("\n"), encoding: "utf8" });
    expect(piped).toMatchObject({ stdout: expect.stringMatching(/^Line 1: .+\n$/), stderr: "" });
  });

  it("goes on when only the pipe of its messages closes", () => {
    const command = `{ "${process.execPath}" "${CLI}" solve 2>&1 >&3 | head -1 >&2; } 3>&1`;
    const piped = spawnSync("sh", ["-c", command], {
      input: `${"1 2/3\n".repeat(5000)}${EASY}`,
      encoding: "utf8",
    });
    expect(piped.stdout).toBe("Line 5001: 2 moves (optimal): L2\n");
  });

  it("prints the best so far of the boards under way on Ctrl-C", async () => {
    const boards = [EASY, ...deal("9x9", 200)];
    const child = spawn(process.execPath, [CLI, "solve", "--json", "--time", "600"]);
    child.stdin.end(boards.join("\n"));
    let stdout = "";
    child.stdout.on("data", (text) => (stdout += text)).once("data", () => child.kill("SIGINT"));
    const [status] = await once(child, "close");
    const answers = objectsIn(stdout);
    expect(answers.length).toBeGreaterThan(1);
    expect(answers.map(({ board }) => board)).toEqual(boards.slice(0, answers.length));
    expect([status, answers.every(isAnswered), answers.length < boards.length]).toEqual([130, true, true]);
  });

  it("hears Ctrl-C during a long run of bad boards", async () => {
    const child = spawn(process.execPath, [CLI, "solve"], { stdio: ["pipe", "ignore", "pipe"] });
    child.stdin.end("1 2/3 3\n".repeat(200_000));
    let messages = "";
    child.stderr.on("data", (text) => (messages += text)).once("data", () => child.kill("SIGINT"));
    expect(await once(child, "close")).toEqual([130, null]);
    expect(messages).not.toContain("Line 200000");
  });
});

describe("with --optimal", () => {
  function useCache() {
    const home = mkdtempSync(join(tmpdir(), "tilecade-cache-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    return { folder: join(home, "tilecade"), env: { ...process.env, XDG_CACHE_HOME: home } };
  }

  it("proves on all cores what one core proves, and builds only the tables that are missing or damaged", async () => {
    const { folder, env } = useCache();
    const board = formatBoard(shuffle("3x6", "team 20"));
    const { stm, nodes } = await solve(board, { optimal: true });
    // Fewer would be searched before any other thread is called.
    expect(nodes).toBeGreaterThan(1e6);
    const prove = async () => {
      const child = spawn(process.execPath, [CLI, "solve", board, "--optimal", "--json"], { env });
      const answer = JSON.parse(await text(child.stdout));
      expect([answer.stm, answer.optimal, isAnswered(answer)]).toEqual([stm, true, true]);
    };
    await Promise.all([prove(), prove()]);

    const [damaged, whole] = readdirSync(folder).map((name) => join(folder, name));
    const before = [statSync(damaged).size, statSync(whole).birthtimeMs];
    truncateSync(damaged, 1000);
    await prove();
    expect([statSync(damaged).size, statSync(whole).birthtimeMs]).toEqual(before);
  });

  it("shows the tables being built, and on Ctrl-C gives the best answer so far", async () => {
    const args = ["solve", ...deal("5x5", 1), "--optimal"];
    const terminal = playInTerminal(args, {
      columns: 1000,
      env: { XDG_CACHE_HOME: useCache().env.XDG_CACHE_HOME },
    });
    await terminal.waitFor("building tables");
    terminal.type("\u0003");
    await terminal.waitFor(/^\d+ moves \(at least \d+ are needed\): \w+\nStopped/);
  });
});

describe("in a terminal", () => {
  it("shows a bar, and on Ctrl-C swaps it for the best answer so far", async () => {
    const [board] = deal("6x6", 1);
    const terminal = playInTerminal(["solve", board, "--time", "600"], { columns: 1000 });
    await terminal.waitFor(/░ 0:\d\d {2}best \d+ moves, at least \d+/);
    terminal.type("\u0003");
    await terminal.waitFor("best answer so far");
    const [, moves] = /^\d+ moves \(at least \d+ are needed\): (\w+)\n/.exec(terminal.screen());
    expect(isAnswered({ board, moves })).toBe(true);
  });

  it("counts a batch's boards, and leaves only the answers", async () => {
    const terminal = playInTerminal(["solve", ...deal("6x6", 2), "--time", "2"], { columns: 1000 });
    await terminal.waitFor("0 of 2 boards");
    expect(await terminal.ended()).toEqual({ status: 0, isRestored: true });
    expect(terminal.screen().trim()).toMatch(/^Line 1: .+\nLine 2: .+[UDLR\d]$/);
  });
});
