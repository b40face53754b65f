import { createRandom, nextBelow } from "../../src/core/random.ts";
import { type Board, type Size, solvedBoard } from "../../src/puzzle/board/board.ts";
import { goalBoard } from "../../src/puzzle/board/goal.ts";
import { applyMoves } from "../../src/puzzle/board/parse-moves.ts";
import { applySlide, DIRECTIONS, OPPOSITE } from "../../src/puzzle/board/slide.ts";
import type { Metric } from "../../src/puzzle/solver/problem/solution.ts";
import { type SearchOptions, type Solution, search } from "../../src/puzzle/solver/search.ts";
import { strategyFor } from "../../src/puzzle/solver/strategies.ts";

export function settle<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The different answers that a search gives in its first `slices`. */
export function searchFor(board: Board, slices: number, options?: SearchOptions): Solution[] {
  const answers = new Set<Solution>();
  const steps = search(board, options);
  for (let slice = 0; slice < slices; slice++) {
    const step = steps.next();
    answers.add(step.done ? step.value : step.value.best);
    if (step.done) break;
  }
  return [...answers];
}

/** The goal after random moves, none of which undoes the one before. */
export function scrambled(size: Size, moves: number, seed: string, goal: Board = solvedBoard(size)): Board {
  const random = createRandom(seed);
  let board = goal;
  for (let made = 0, back = ""; made < moves; ) {
    const direction = DIRECTIONS[nextBelow(random, DIRECTIONS.length)];
    const next = direction !== back && applySlide(board, { direction, count: 1 });
    if (next) [board, back, made] = [next, OPPOSITE[direction], made + 1];
  }
  return board;
}

/** Every position within `depth` moves of `goal`, by a breadth-first search that shares no code with the solver. */
export function boardsByDistance(
  goal: Board | Size,
  metric: Metric = "stm",
  depth = Number.POSITIVE_INFINITY,
): Board[][] {
  const seen = new Set<string>();
  const isNew = (board?: Board): board is Board =>
    board !== undefined && seen.size < seen.add(board.tiles.join()).size;
  const longest = metric === "stm" ? 1 : Math.max(goal.width, goal.height) - 1;
  const slides = DIRECTIONS.flatMap((direction) =>
    Array.from({ length: longest }, (_, index) => ({ direction, count: index + 1 })),
  );
  const layers: Board[][] = [];
  for (
    let layer = [("tiles" in goal) ? goal : solvedBoard(goal)].filter(isNew);
    layer.length > 0 && layers.push(layer) <= depth;
  ) {
    layer = layer.flatMap((board) => slides.map((slide) => applySlide(board, slide)).filter(isNew));
  }
  return layers;
}

/** The goal whose tiles are in order round a gap in `cell`. */
export function goalWithGapIn({ width, height }: Size, cell: number): Board {
  return { width, height, tiles: solvedBoard({ width, height }).tiles.slice(0, -1).toSpliced(cell, 0, 0) };
}

/** The length of the proved answer, or undefined if there is none or it does not arrive. */
export function provedLength(board, goal = goalBoard("blank-last", board), strategy = strategyFor("stm")) {
  const solution = settle(search(board, { goal, strategy }));
  const arrives = applyMoves(board, solution.moves).tiles.join() === goal.tiles.join();
  return solution.optimal && arrives ? solution[strategy.metric] : undefined;
}
