import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  boardsByDistance,
  goalWithGapIn,
  scrambled,
  searchFor,
  settle,
} from "../../../test/support/solver.ts";
import { InputError } from "../../core/errors.ts";
import { solvedBoard, swapTiles } from "../board/board.ts";
import { GOAL_NAMES, goalBoard } from "../board/goal.ts";
import { applySlides } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { shuffle } from "../board/shuffle.ts";
import { countLineMoves, countTileMoves } from "../board/slide.ts";
import { isSolvable } from "../board/solvability.ts";
import { METRICS } from "./problem/solution.ts";
import { search } from "./search.ts";
import { strategyFor } from "./strategies.ts";

const side = (max) => fc.integer({ min: 2, max });
const shapes = fc.oneof(
  fc.record({ width: side(9), height: side(9) }),
  fc.record({ width: fc.constant(2), height: side(40) }),
  fc.record({ width: side(40), height: fc.constant(2) }),
);

const metrics = fc.constantFrom(...METRICS);

function expectToSolve(board, solution, goal = solvedBoard(board), metric = "stm") {
  const slides = parseMoves(solution.moves);
  expect(applySlides(board, slides).tiles.join()).toBe(goal.tiles.join());
  expect([solution.stm, solution.mtm]).toEqual([countTileMoves(slides), countLineMoves(slides)]);
  expect(solution.lowerBound).toBeLessThanOrEqual(solution[metric]);
  expect(solution.optimal).toBe(solution.lowerBound === solution[metric]);
}

describe("search", () => {
  it("yields only true solutions for any shape, goal and metric, each no worse than the last", () => {
    const goals = fc.option(fc.constantFrom(...GOAL_NAMES), { freq: 2 });
    const property = fc.property(shapes, goals, metrics, fc.string(), (size, name, metric, seed) => {
      const goal = goalBoard(name ?? shuffle(size, `goal ${seed}`), size);
      const dealt = shuffle(size, seed);
      const board = isSolvable(dealt, goal) ? dealt : swapTiles(dealt, 1, 2);
      const answers = searchFor(board, 8, { goal, strategy: strategyFor(metric) });
      for (const [index, answer] of answers.entries()) {
        expectToSolve(board, answer, goal, metric);
        expect(answer[metric]).toBeLessThanOrEqual((answers[index - 1] ?? answer)[metric]);
        expect(answer.lowerBound).toBeGreaterThanOrEqual(answers[index - 1]?.lowerBound ?? 0);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  it.each([
    [30, 30],
    [2, 100],
    [100, 2],
  ])("answers %ix%i with its first yield", (width, height) => {
    const board = shuffle({ width, height }, "large");
    expectToSolve(board, search(board).next().value.best);
  });

  describe.each(METRICS)("in %s", (metric) => {
    const strategy = strategyFor(metric);

    it.each([
      [2, 2],
      [2, 3],
      [3, 2],
    ])("proves the true distance on %ix%i, wherever the goal's gap is", (width, height) => {
      for (let cell = 0; cell < width * height; cell++) {
        const goal = goalWithGapIn({ width, height }, cell);
        for (const [distance, boards] of boardsByDistance(goal, metric).entries()) {
          for (const board of boards.slice(0, 3)) {
            const solution = settle(search(board, { goal, strategy }));
            expectToSolve(board, solution, goal, metric);
            expect(solution).toMatchObject({ [metric]: distance, optimal: true });
          }
        }
      }
    });

    it("proves an easy board of any size", () => {
      const sizes = fc.record({ width: side(100), height: side(100) });
      const lengths = fc.nat(metric === "stm" ? 24 : 4);
      const property = fc.property(sizes, lengths, fc.string(), (size, moves, seed) => {
        const goal = goalBoard(GOAL_NAMES[seed.length % GOAL_NAMES.length], size);
        const board = scrambled(size, moves, seed, goal);
        const solution = searchFor(board, 100, { goal, strategy }).at(-1);
        expectToSolve(board, solution, goal, metric);
        expect(solution.optimal).toBe(true);
        expect(solution[metric]).toBeLessThanOrEqual(moves);
      });
      fc.assert(property, { numRuns: 8 });
    });
  });

  it("finds a good 10x10 solution within a few slices", () => {
    const answers = searchFor(shuffle({ width: 10, height: 10 }, "good"), 80);
    expect(answers[0].stm).toBeGreaterThan(1500);
    expect(answers.at(-1).stm).toBeLessThan(1300);
  });

  it("refuses an impossible board with a swap that mends it", () => {
    const board = swapTiles(solvedBoard({ width: 4, height: 4 }), 14, 15);
    expect(() => search(board).next()).toThrow(/Swapping tiles 14 and 15/);
  });

  it.each([
    { width: 2, height: 2, tiles: [1, 2, 0] },
    { width: 2, height: 2, tiles: [1, 1, 3, 0] },
    { width: 2, height: 2, tiles: [1, 2.5, 3, 0] },
    { width: 1, height: 2, tiles: [1, 0] },
  ])("refuses the malformed board %j", (board) => {
    expect(() => search(board).next()).toThrow(InputError);
  });
});
