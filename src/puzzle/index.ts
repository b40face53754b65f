export { InputError } from "../core/errors.ts";
export type { Board, Size } from "./board.ts";
export type { Goal } from "./goal.ts";
export type { GoalOptions, SolveOptions } from "./library.ts";
export { applyMoves, formatBoard, isSolvable, parseBoard, shuffle, solve } from "./library.ts";
export type { ParseOptions } from "./notation.ts";
export type { Progress, Solution } from "./solver/search.ts";
export type { TimedSolution } from "./solver/solve.ts";
