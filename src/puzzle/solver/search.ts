import { type Board, checkBoard, type Size, solvedBoard } from "../board/board.ts";
import { checkSolvable } from "../board/solvability.ts";
import { improveWithBeams } from "./paths/beam.ts";
import { construct } from "./paths/construct.ts";
import { Bounds, type Method, WORK_PER_SLICE } from "./problem/bounds.ts";
import { problemOf, type Shape } from "./problem/problem.ts";
import type { Metric, Solution } from "./problem/solution.ts";
import { lowerBound } from "./proof/estimate.ts";
import { patternPlan } from "./proof/pattern-tables.ts";
import { proveWithoutTables } from "./proof/plain-search.ts";
import { proveWithTables, smallTables } from "./proof/table-search.ts";
import type { Tables } from "./proof/tables.ts";
import { smallViews } from "./proof/views.ts";

export type { Solution };
export { lowerBound };

export interface Progress {
  /** What the slice of work that has just ended was spent on. */
  readonly stage: "tables" | "search";
  readonly best: Solution;
  /** The positions generated so far. */
  readonly nodes: number;
  /** How much of the stage is done, from 0 to 1, where that is known. */
  readonly fraction?: number;
}

/** How lengths are counted and proved. It is a value so that a page's bundle holds only the one that it uses. */
export interface Strategy {
  readonly metric: Metric;
  lowerBound(board: Board): number;
  proveWithoutTables(bounds: Bounds): Method;
  tablesFor(shape: Shape): Tables | undefined;
  /** The prover's work for each unit of the beams', when it has no tables. From 1 up, it never gives up. */
  effortWithoutTables(best: Solution): number;
}

export const SINGLE_TILE: Strategy = {
  metric: "stm",
  lowerBound,
  proveWithoutTables,
  tablesFor: smallTables(patternPlan(smallViews, 1 << 16)),
  // A proof is in reach only when the solution is short, or nearly meets the bound.
  effortWithoutTables({ stm, lowerBound }) {
    if (lowerBound <= 50 || stm - lowerBound <= 12) return 1;
    return lowerBound <= 200 ? 1 / 20 : 0;
  },
};

export interface SearchOptions {
  /** Of the board's size. */
  readonly goal?: Board;
  readonly strategy?: Strategy;
  /** A host that will stop at a set time can say how much is left, and the beams will be sized to fill it. */
  readonly timeLeftMs?: () => number;
}

/** Whether boards of this size are searched until the answer is proved, unless a time is given. */
export function isAlwaysProved({ width, height }: Size, metric: Metric = "stm"): boolean {
  return width * height <= 12 || (width === 4 && height === 4 && metric === "stm");
}

/** Builds the tables for the usual goal on `size`, if it has any and they are not built, and yields the fraction done. */
export function* prepareTables(size: Size): Generator<number, void> {
  const goal = solvedBoard(size);
  yield* SINGLE_TILE.tablesFor(problemOf(goal, goal))?.build() ?? [];
}

/** Enough for the first beams on a small board, so that a good answer never waits for tables. */
const WORK_BEFORE_TABLES = 5000;
/** Enough to prove an easy board before any beam is set up. */
const PROVERS_HEAD_START = 2000;
/** From a higher bound that head start next to never ends in a proof, and only delays the tables. */
const FARTHEST_WITHOUT_TABLES = 30;
/** Enough to prove most 4x4 boards, once there are tables. */
const HEAD_START_WITH_TABLES = 20_000;

/**
 * Yields a solution at once, and then the best so far after every few milliseconds of work. Returns when
 * that is proved shortest or nothing is left to try, which on a large board takes minutes. To cancel, stop
 * asking. The first step throws an InputError if the board is malformed or cannot be solved.
 */
export function* search(
  board: Board,
  options: SearchOptions = {},
): Generator<Progress, Solution & { readonly nodes: number }> {
  checkBoard(board);
  const { goal = solvedBoard(board), strategy = SINGLE_TILE, timeLeftMs } = options;
  checkSolvable(board, goal);
  const problem = problemOf(board, goal);
  const bounds = new Bounds(problem, strategy.metric, construct(problem), strategy.lowerBound(problem));
  yield progressOf(bounds);

  const tables = bounds.solution.optimal ? undefined : strategy.tablesFor(problem);
  // With tables the beams get only a share of the time.
  const improver = improveWithBeams(bounds, tables ? undefined : timeLeftMs);
  if (!tables) {
    const prover = strategy.proveWithoutTables(bounds);
    yield* share(bounds, prover, improver, PROVERS_HEAD_START, strategy.effortWithoutTables);
  } else {
    if (!tables.isBuilt) {
      if (bounds.solution.lowerBound <= FARTHEST_WITHOUT_TABLES)
        yield* run(bounds, strategy.proveWithoutTables(bounds), PROVERS_HEAD_START);
      yield* run(bounds, improver, WORK_BEFORE_TABLES);
      for (const fraction of bounds.solution.optimal ? [] : tables.build()) {
        yield { ...progressOf(bounds), stage: "tables", fraction };
      }
    }
    yield* share(bounds, proveWithTables(tables, bounds), improver, HEAD_START_WITH_TABLES, effortWithTables);
  }
  return { ...bounds.solution, nodes: bounds.nodes };
}

const progressOf = ({ solution, nodes }: Bounds): Progress => ({ stage: "search", best: solution, nodes });

/** A beam that hits on the optimum saves the prover its last iteration. Far from a proof, the answer matters too. */
function effortWithTables({ stm, mtm, lowerBound }: Solution): number {
  return stm > 80 || mtm > 1.3 * lowerBound ? 6 : 60;
}

/** Runs both methods by turns. The improver may end; a prover with a fair chance then goes on alone. */
function* share(
  bounds: Bounds,
  prover: Method,
  improver: Method,
  headStart: number,
  effortOf: (best: Solution) => number,
): Generator<Progress, void> {
  let proversCredit = headStart;
  let unreportedWork = 0;
  try {
    while (!bounds.solution.optimal) {
      const isProversTurn = proversCredit > 0;
      const { value, done } = (isProversTurn ? prover : improver).next();
      const work = done ? 0 : value;
      const effort = effortOf(bounds.solution);
      if (done && effort < 1) return;
      proversCredit += isProversTurn ? -work : done ? Number.POSITIVE_INFINITY : work * effort;
      unreportedWork += work;
      // A new best is reported at once.
      if (unreportedWork < WORK_PER_SLICE / 2 && work > 0) continue;
      unreportedWork = 0;
      yield progressOf(bounds);
    }
  } finally {
    // It may have other threads at work.
    prover.return();
  }
}

function* run(bounds: Bounds, method: Method, work: number): Generator<Progress, void> {
  for (let left = work; left > 0 && !bounds.solution.optimal; ) {
    left -= method.next().value ?? left;
    yield progressOf(bounds);
  }
}
