import { describe, expect, it, vi } from "vitest";
import { goalWithGapIn, scrambled, settle } from "../../../../test/support/solver.ts";
import { parseSize, solvedBoard } from "../../board/board.ts";
import { applyMoves } from "../../board/parse-moves.ts";
import { shuffle } from "../../board/shuffle.ts";
import { construct } from "../paths/construct.ts";
import { Bounds } from "../problem/bounds.ts";
import { problemOf } from "../problem/problem.ts";
import { strategyFor } from "../strategies.ts";
import { proveWithTables } from "./table-search.ts";

const FOUR = { width: 4, height: 4 };

function start(board, { goal = solvedBoard(board), metric = "stm", hasTables = true } = {}) {
  const strategy = strategyFor(metric);
  const problem = problemOf(board, goal);
  const bounds = new Bounds(problem, metric, construct(problem), strategy.lowerBound(problem));
  if (!hasTables) return { bounds, steps: strategy.proveWithoutTables(bounds) };
  const tables = strategy.tablesFor(problem);
  settle(tables.build());
  return { bounds, tables, steps: proveWithTables(tables, bounds) };
}

function proved(board, options) {
  const { bounds, steps } = start(board, options);
  settle(steps);
  expect(applyMoves(board, bounds.solution.moves)).toEqual(options.goal);
  return bounds.solution[options.metric];
}

describe("the search over tables", () => {
  it.each([
    ["4x4", 15, "stm", 36],
    ["3x3", 4, "stm", 36],
    ["3x3", 1, "stm", 36],
    ["4x3", 5, "stm", 36],
    ["2x5", 0, "stm", 36],
    ["6x2", 8, "stm", 36],
    ["2x8", 15, "stm", 36],
    ["3x3", 4, "mtm", 18],
    ["3x3", 3, "mtm", 18],
    ["4x2", 1, "mtm", 18],
  ])(
    "agrees on %s, with the gap's home in cell %i, with the plain search in %s",
    (name, cell, metric, moves) => {
      const goal = goalWithGapIn(parseSize(name), cell);
      for (let seed = 0; seed < 15; seed++) {
        const board = scrambled(goal, moves, `${seed}`, goal);
        expect(proved(board, { goal, metric })).toBe(proved(board, { goal, metric, hasTables: false }));
      }
    },
  );

  it("gives the same answers when searches take turns", () => {
    const boards = Array.from({ length: 12 }, (_, seed) => shuffle(FOUR, `turns ${seed}`));
    const alone = boards.map((board) => start(board));
    for (const { steps } of alone) settle(steps);

    const together = boards.map((board) => start(board));
    for (let running = together; running.length > 0; ) {
      running = running.filter(({ steps }) => !steps.next().done);
    }
    const solutions = (searches) => searches.map(({ bounds }) => bounds.solution);
    expect(solutions(together)).toEqual(solutions(alone));
  });

  it("needs less than 64 MB for 4x4, scratch space included", () => {
    expect(start(solvedBoard(FOUR)).tables.program.memory.buffer.byteLength).toBeLessThan(64e6);
  });
});

describe("before any table is built", () => {
  function freshSolver() {
    vi.resetModules();
    return import("../search.ts");
  }

  function firstOfTables(steps) {
    for (;;) {
      const { value } = steps.next();
      if (value.stage !== "search") return value;
    }
  }

  it("a good answer comes first, and a search that is dropped leaves its tables to the next", async () => {
    const { search } = await freshSolver();
    const dropped = search(shuffle(FOUR, "dropped"));
    let { fraction } = firstOfTables(dropped);
    while (fraction < 0.5) ({ fraction } = dropped.next().value);
    dropped.return();

    const next = search(shuffle(FOUR, "next"));
    const early = firstOfTables(next);
    expect(early).toMatchObject({ stage: "tables", best: { optimal: false } });
    expect(early.fraction).toBeGreaterThanOrEqual(fraction);
    const { optimal, stm } = settle(next);
    expect(optimal).toBe(true);
    expect(early.best.stm).toBeLessThan(1.3 * stm);
  });
});
