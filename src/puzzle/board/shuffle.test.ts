import { expect, it } from "vitest";
import { boardsByDistance } from "../../../test/support/solver.ts";
import { formatBoard, parseBoard } from "../notation/notation.ts";
import { lowerBound } from "../solver/proof/estimate.ts";
import { isSolved, swapTiles } from "./board.ts";
import { shuffleLightly } from "./light-shuffle.ts";
import { shuffle } from "./shuffle.ts";
import { applySlide } from "./slide.ts";
import { isSolvable, mendingSwap } from "./solvability.ts";

it.each([
  [2, 2],
  [3, 2],
  [2, 3],
  [4, 2],
  [2, 4],
])("knows exactly which %ix%i boards can be solved", (width, height) => {
  const isMisjudged = (board) => {
    const broken = swapTiles(board, 1, 3);
    return !isSolvable(board) || isSolvable(broken) || !isSolvable(swapTiles(broken, ...mendingSwap(broken)));
  };
  expect(boardsByDistance({ width, height }).flat().filter(isMisjudged)).toEqual([]);
});

it.each(["1 2 3 4/5 6 7 0/9 10 11 8", "1 2 3/4 5 6/7 8 0/10 11 9"])("solves %s with U", (text) => {
  expect(isSolvable(parseBoard(text))).toBe(true);
  expect(isSolved(applySlide(parseBoard(text), { direction: "U", count: 1 }))).toBe(true);
});

it("deals a solvable, unsolved board on every width and height", () => {
  for (let width = 2; width <= 20; width++) {
    for (let height = 2; height <= 20; height++) {
      const board = shuffle({ width, height }, "every size");
      expect(parseBoard(formatBoard(board))).toEqual(board);
      expect([isSolvable(board), isSolved(board)]).toEqual([true, false]);
    }
  }
});

it("deals each of the 359 unsolved 3x2 positions equally often", () => {
  const counts = new Map();
  for (let deal = 0; deal < 359 * 100; deal++) {
    const board = formatBoard(shuffle({ width: 3, height: 2 }, String(deal)));
    counts.set(board, (counts.get(board) ?? 0) + 1);
  }
  const unsolved = boardsByDistance({ width: 3, height: 2 }).slice(1).flat();
  expect([...counts.keys()].sort()).toEqual(unsolved.map(formatBoard).sort());
  // Chi-square with 358 degrees of freedom passes 447 once in a thousand.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(447);
});

it("shuffles lightly to a board that is as far from solved as was asked, and is never solved", () => {
  for (let seed = 0; seed < 40; seed++) {
    expect(lowerBound(shuffleLightly({ width: 3, height: 3 }, 5, String(seed)))).toBe(5);
    expect(lowerBound(shuffleLightly({ width: 5, height: 4 }, 14, String(seed)))).toBeGreaterThanOrEqual(12);
    const smallest = shuffleLightly({ width: 2, height: 2 }, seed, String(seed));
    expect([isSolvable(smallest), isSolved(smallest)]).toEqual([true, false]);
  }
});
