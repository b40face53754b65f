import { describe, expect, it } from "vitest";
import { applyMoves, formatBoard, InputError, isSolvable, parseBoard, shuffle, solve } from "./index.ts";

const PAPER = "1 2 6 3/4 5 0 7/8 9 10 11/12 13 14 15";

it("takes a board as an object or as text", async () => {
  const board = parseBoard("1 2 3 0 4 5", { size: "3x2" });
  expect(board).toEqual({ width: 3, height: 2, tiles: [1, 2, 3, 0, 4, 5] });
  for (const given of [board, "a b c/_ d e"]) {
    expect(await solve(given)).toMatchObject({ moves: "L2", stm: 2, mtm: 1, optimal: true, lowerBound: 2 });
    expect(formatBoard(applyMoves(given, "L2"))).toBe("1 2 3/4 5 0");
  }
});

it("deals afresh without a seed, and the same with one", () => {
  expect(shuffle("5x5")).not.toEqual(shuffle("5x5"));
  expect(shuffle("5x4", 7)).toEqual(shuffle({ width: 5, height: 4 }, "7"));
});

describe("the goal with the gap first", () => {
  it("is solved in the board's own directions, progress included", async () => {
    const goal = "blank-first";
    expect([isSolvable(PAPER), isSolvable(PAPER, { goal })]).toEqual([false, true]);
    expect((await solve(PAPER, { goal })).moves).toBe("DR2");

    const board = shuffle("5x5", "paper");
    const reported = new Set();
    const { moves } = await solve(board, {
      goal,
      timeMs: 20,
      onProgress: ({ best }) => reported.add(best.moves),
    });
    expect(reported.size).toBeGreaterThan(0);
    for (const found of [moves, ...reported])
      expect(applyMoves(board, found).tiles).toEqual([...Array(25).keys()]);
  });

  it("names a swap in the board's own numbers", async () => {
    await expect(solve("0 2 1/3 4 5/6 7 8", { goal: "blank-first" })).rejects.toThrow(
      /tiles 1 and 2 would fix it\.$/,
    );
  });

  it("is mentioned only where it would help", async () => {
    await expect(solve(PAPER)).rejects.toThrow("with the gap first");
    await expect(solve("1 2/3 0", { goal: "blank-first" })).rejects.toThrow("with the gap last");
    await expect(solve("1 2 3/4 5 6/8 7 0")).rejects.toThrow(/tiles 7 and 8 would fix it\.$/);
  });
});

it.each([
  [() => parseBoard([1, 2, 3, 0]), "The board must be text, but it is an array."],
  [() => solve("1 2 3 0", { heuristic: "x" }), 'There is no option "heuristic"'],
  [() => isSolvable("1 2 3 0", { target: "snail" }), 'There is no option "target"'],
  [() => parseBoard("1 2 3 0", { width: 2 }), 'There is no option "width"'],
  [() => parseBoard("1 2 3 0", "2x2"), "The options must be like"],
  [() => parseBoard("1 2 3 0", { size: 2 }), "The size must be"],
  [() => formatBoard(), "or text, but it is undefined."],
  [
    () =>
      isSolvable([
        [1, 2],
        [3, 0],
      ]),
    "but it is an array.",
  ],
  [() => isSolvable({ width: 2, height: 2, tiles: [1, 1, 2, 0] }), "from 0 to 3, once each."],
  [() => isSolvable({ width: 2, height: 2, tiles: ["1", "2", "3", "0"] }), "from 0 to 3, once each."],
  [() => isSolvable({ width: 2, height: 2, tiles: Array(4) }), "from 0 to 3, once each."],
  [() => isSolvable({ width: 1e9, height: 2, tiles: [] }), "from 2 to 100"],
  [() => isSolvable("1 2/3 0", { goal: "first" }), 'but it is "first".'],
  [() => shuffle(4, 3), "The size must be"],
  [() => shuffle("4x4", { seed: "a" }), "The seed must be"],
  [() => applyMoves("1 2/3 0", ["R"]), "The moves must be text"],
  [() => solve(null), "but it is null."],
  [() => solve("1 2/0 3", { timeMs: "5" }), "timeMs must be a number"],
  [() => solve("1 2/0 3", { signal: new AbortController() }), "signal must be an AbortSignal"],
  [() => solve("1 2/0 3", { onProgress: true }), "onProgress must be a function"],
])("says what is wrong with %s", async (call, message) => {
  const attempt = (async () => call())();
  await expect(attempt).rejects.toThrow(InputError);
  await expect(attempt).rejects.toThrow(message);
});
