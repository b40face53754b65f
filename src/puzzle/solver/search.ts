import { InputError } from "../../core/errors.ts";
import { type Board, checkSize, GAP, homeOf, type Size } from "../board.ts";
import { explainUnsolvable, isSolvable } from "../solvability.ts";
import { construct } from "./construct.ts";
import { distanceBetween } from "./grid.ts";
import { type Solution, solutionOf } from "./solution.ts";

export type { Solution };

export interface Progress {
  /** What the slice of work that has just ended was spent on. */
  readonly stage: "tables" | "search";
  readonly best: Solution;
  /** How much of the stage is done, from 0 to 1, where that is known. */
  readonly fraction?: number;
}

/** Whether boards of this size are searched until the answer is proved, unless a time is given. */
export function isAlwaysProved({ width, height }: Size): boolean {
  return width * height <= 12 || (width === 4 && height === 4);
}

/** Builds the tables for `size`, if it has any and they are not built yet. Yields the fraction done. */
export function* prepareTables(_size: Size): Generator<number, void> {
  yield 1;
}

export function* search(board: Board): Generator<Progress, Solution> {
  checkBoard(board);
  const distances = board.tiles.map((tile, cell) =>
    tile === GAP ? 0 : distanceBetween(board, cell, homeOf(board, tile)),
  );
  const best = solutionOf(
    construct(board),
    distances.reduce((sum, distance) => sum + distance),
  );
  yield { stage: "search", best };
  return best;
}

function checkBoard(board: Board): void {
  checkSize(board);
  const cells = board.width * board.height;
  const present = new Set(board.tiles);
  if (board.tiles.length !== cells || board.tiles.some((_, tile) => !present.has(tile))) {
    throw new InputError(`A board of ${cells} cells must hold each number from 0 to ${cells - 1} once.`);
  }
  if (!isSolvable(board)) throw new InputError(explainUnsolvable(board));
}
