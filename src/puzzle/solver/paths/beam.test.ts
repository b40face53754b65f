import { describe, expect, it } from "vitest";
import { goalWithGapIn, settle } from "../../../../test/support/solver.ts";
import { parseSize, solvedBoard, swapTiles } from "../../board/board.ts";
import { applyMoves } from "../../board/parse-moves.ts";
import { shuffle } from "../../board/shuffle.ts";
import { isSolvable } from "../../board/solvability.ts";
import { Bounds } from "../problem/bounds.ts";
import { problemOf } from "../problem/problem.ts";
import { METRICS } from "../problem/solution.ts";
import { improveWithBeams } from "./beam.ts";
import { BeamWorkbench, createBeamProgram } from "./beam-workbench.ts";
import { construct } from "./construct.ts";
import { drift } from "./drift.ts";
import { Pace } from "./pace.ts";
import { Polisher } from "./polish.ts";

/** A dealt board with its constructed answer. */
function start(name, { metric = "stm", goal = solvedBoard(parseSize(name)) } = {}) {
  const dealt = shuffle(parseSize(name), "beam");
  const board = isSolvable(dealt, goal) ? dealt : swapTiles(dealt, 1, 2);
  const problem = problemOf(board, goal);
  const bounds = new Bounds(problem, metric, construct(problem), 0);
  const expectShorterThan = (length) => {
    expect(bounds.solution[metric]).toBeLessThan(length);
    expect(applyMoves(board, bounds.solution.moves)).toEqual(goal);
  };
  return { bounds, constructed: bounds.solution[metric], expectShorterThan };
}

describe.each(METRICS)("polishing in %s", (metric) => {
  it.each([
    ["5x5", 24],
    ["5x5", 12],
    ["7x3", 1],
  ])("shortens a constructed answer on %s, with the gap's home in cell %i", (name, cell) => {
    const goal = goalWithGapIn(parseSize(name), cell);
    const { bounds, constructed, expectShorterThan } = start(name, { metric, goal });
    settle(new Polisher(bounds, new Pace(bounds)).polish(300_000));
    expectShorterThan(0.9 * constructed);
  });
});

it.each(["14x14", "3x40"])("a drift brings the tiles of %s near home, and wastes few moves", (name) => {
  const { bounds } = start(name);
  const pace = new Pace(bounds);
  pace.startRun(100, 100);
  const bench = new BeamWorkbench(bounds.problem, createBeamProgram(bounds, 100, 100_000), pace);
  const homes = [...bench.tiles.keys()].slice(0, -1);
  const strayBefore = bench.totalStrayOf(homes);
  expect(settle(drift(bench, "stm", pace))).toBe(true);
  expect(bench.totalStrayOf(homes)).toBeLessThan(3 * homes.length);
  expect(bench.length).toBeLessThan(2.5 * (strayBefore - bench.totalStrayOf(homes)));
});

describe("with a time limit", () => {
  it("keeps the stages that it has finished when time ends without warning", () => {
    const { bounds, constructed, expectShorterThan } = start("30x30");
    settle(improveWithBeams(bounds, () => (bounds.nodes < 1_600_000 ? 200 : 0)));
    expectShorterThan(0.95 * constructed);
  });

  it("constructs the lines that it cannot afford, and spends its time on the rest", () => {
    const { bounds, constructed, expectShorterThan } = start("40x40");
    const timeLeftMs = () => 130 - bounds.nodes / 8000;
    settle(improveWithBeams(bounds, timeLeftMs));
    expectShorterThan(0.9 * constructed);
    expect(timeLeftMs()).toBeGreaterThan(0);
    expect(timeLeftMs()).toBeLessThan(40);
  });
});
