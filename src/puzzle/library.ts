import { insist, insistOnOptions } from "../core/insist.ts";
import { type Board, checkBoard, type Size, toSize } from "./board/board.ts";
import { type GoalName, goalBoard } from "./board/goal.ts";
import * as moves from "./board/parse-moves.ts";
import * as dealer from "./board/shuffle.ts";
import * as solvability from "./board/solvability.ts";
import { parseGoal } from "./notation/goal.ts";
import * as notation from "./notation/notation.ts";
import { METRICS } from "./solver/problem/solution.ts";
import * as solver from "./solver/solve.ts";

// The public functions. Inside the package types are trusted; here, callers may have no compiler.

// Every host has this, but the core is compiled without any host's types.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };

export interface GoalOptions {
  /** A goal's name, or any board. "blank-last" unless given. */
  readonly goal?: GoalName | Board | (string & {}) | undefined;
}

export interface SolveOptions extends solver.SolveOptions, GoalOptions {}

/** Reads one board, in any common notation. It may not be solvable. */
export function parseBoard(text: string, options: notation.ParseOptions = {}): Board {
  insist(typeof text === "string", "The board must be text", text);
  const { size } = insistOnOptions(options, ["size"]);
  return notation.parseBoard(text, { size: size === undefined ? size : sizeOf(size) });
}

/** Writes a board as "1 2 3/4 5 6/7 0 8". */
export function formatBoard(board: Board | string): string {
  return notation.formatBoard(boardOf(board));
}

export function isSolvable(board: Board | string, options: GoalOptions = {}): boolean {
  const start = boardOf(board);
  return solvability.isSolvable(start, goalOf(insistOnOptions(options, ["goal"]), start));
}

/** Deals a board. Every solvable position but the solved one is equally likely; a seed repeats its deal. */
export function shuffle(size: Size | string, seed?: string | number): Board {
  insist(["undefined", "string", "number"].includes(typeof seed), "The seed must be text or a number", seed);
  return dealer.shuffle(sizeOf(size), String(seed ?? crypto.getRandomValues(new Uint32Array(4))));
}

/** The board after moves such as "D2R3", which name the way that the tiles go. */
export function applyMoves(board: Board | string, text: string): Board {
  insist(typeof text === "string", 'The moves must be text such as "R3U2"', text);
  return moves.applyMoves(boardOf(board), text);
}

/** Finds the shortest solution that time allows. Rejects a board that cannot be solved. */
export async function solve(
  board: Board | string,
  options: SolveOptions = {},
): Promise<solver.TimedSolution> {
  const start = boardOf(board);
  insistOnOptions(options, ["goal", "metric", "optimal", "timeMs", "signal", "onProgress"]);
  const goal = goalOf(options, start);
  const { metric, optimal, timeMs, signal, onProgress } = options;
  insist(timeMs === undefined || typeof timeMs === "number", "timeMs must be a number", timeMs);
  insist(
    signal === undefined || typeof signal?.aborted === "boolean",
    "signal must be an AbortSignal",
    signal,
  );
  insist(!onProgress || typeof onProgress === "function", "onProgress must be a function", onProgress);
  insist(metric === undefined || METRICS.includes(metric), 'The metric must be "stm" or "mtm"', metric);
  insist(optimal === undefined || typeof optimal === "boolean", "optimal must be true or false", optimal);
  return solver.solve(start, { goal, metric, optimal, timeMs, signal, onProgress });
}

function goalOf({ goal = "blank-last" }: GoalOptions, size: Size): Board {
  insist(typeof goal === "string" || hasSides(goal), "The goal must be a name or a board", goal);
  return goalBoard(typeof goal === "string" ? parseGoal(goal, size) : boardOf(goal), size);
}

const hasSides = (size: Size): boolean => typeof size?.width === "number" && typeof size.height === "number";

export function sizeOf(size: Size | string): Size {
  insist(
    typeof size === "string" || hasSides(size),
    'The size must be { width, height } or text such as "4x3"',
    size,
  );
  return toSize(size);
}

function boardOf(board: Board | string): Board {
  if (typeof board === "string") return notation.parseBoard(board);
  insist(
    hasSides(board) && Array.isArray(board.tiles),
    "The board must be { width, height, tiles } or text",
    board,
  );
  checkBoard(board);
  return { width: board.width, height: board.height, tiles: [...board.tiles] };
}
