import { afterEach, describe, expect, it, vi } from "vitest";
import { InputError } from "../../core/errors.ts";
import { isSolved, solvedBoard } from "../board/board.ts";
import { applyMoves } from "../board/parse-moves.ts";
import { shuffle } from "../board/shuffle.ts";
import { parseBoard } from "../notation/notation.ts";
import { solve } from "./solve.ts";

const LARGE = shuffle({ width: 8, height: 8 }, "large");

/** A clock that moves only when progress is reported. */
function clockOf(msPerReport) {
  let nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  return { now: () => nowMs, tick: () => (nowMs += msPerReport) };
}

afterEach(() => vi.restoreAllMocks());

describe("solve", () => {
  it.each([
    ["1 2 3/4 5 6/0 7 8", { moves: "L2", stm: 2, mtm: 1, optimal: true, lowerBound: 2 }],
    ["1 2 3 4/5 6 7 0/9 10 11 8", { moves: "U" }],
    ["1 2 3/4 5 6/7 8 0/10 11 9", { moves: "U" }],
    ["1 2 3 4/0 5 6 7/9 10 11 8/13 14 15 12", { moves: "L3U2", stm: 5, mtm: 2 }],
    ["1 2/3 0", { moves: "", stm: 0, mtm: 0, optimal: true, lowerBound: 0 }],
  ])("solves %s", async (text, expected) => {
    expect(await solve(parseBoard(text))).toMatchObject(expected);
  });

  it("writes a count of two digits", async () => {
    const board = applyMoves(solvedBoard({ width: 100, height: 11 }), "D10R99");
    expect(await solve(board)).toMatchObject({ moves: "L99U10", optimal: true });
  });

  it("gives a large board a second", async () => {
    const clock = clockOf(100);
    expect(await solve(LARGE, { onProgress: clock.tick })).toMatchObject({ optimal: false });
    expect(clock.now()).toBe(1000);
  });

  it("goes on until a 4x4 is proved, however long that takes", async () => {
    const { tick } = clockOf(60_000);
    const board = shuffle({ width: 4, height: 4 }, "patient");
    expect(await solve(board, { onProgress: tick })).toMatchObject({ optimal: true });
  });

  it("leaves the building of tables out of its time", async () => {
    let nowMs = 0;
    vi.spyOn(performance, "now").mockImplementation(() => nowMs++);
    const reports = { search: 0, tables: 0 };
    const board = shuffle({ width: 3, height: 4 }, "tables");
    const { ms } = await solve(board, { timeMs: Infinity, onProgress: ({ stage }) => reports[stage]++ });
    expect(reports.tables).toBeGreaterThan(10);
    expect(ms).toBe(reports.search + 1);
  });

  it("answers even with no time at all", async () => {
    const { moves } = await solve(LARGE, { timeMs: 0 });
    expect(isSolved(applyMoves(LARGE, moves))).toBe(true);
  });

  it("lets events run, and answers an abort with the best so far", async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    const onProgress = vi.fn();
    const solution = await solve(LARGE, { timeMs: Infinity, signal: controller.signal, onProgress });
    expect(solution).toMatchObject(onProgress.mock.lastCall[0].best);
    expect(isSolved(applyMoves(LARGE, solution.moves))).toBe(true);
  });

  it.each([-1, Number.NaN])("refuses a time of %d", async (timeMs) => {
    await expect(solve(LARGE, { timeMs })).rejects.toThrow(InputError);
  });
});
