import type { Board } from "../board/board.ts";
import { applySlides } from "../board/moves.ts";
import { countTileMoves } from "../board/slide.ts";
import type { TimedSlide } from "../play/attempt.ts";
import { taughtWay } from "./method.ts";
import { shortestThrough } from "./shortest.ts";
import { type Stage, splitSolve, stagesOf } from "./stages.ts";

export type Grade = "great" | "good" | "long";

export interface GradedStage {
  readonly stage: Stage;
  readonly moves: number;
  readonly shortest: number;
  readonly grade: Grade;
}

/** As shares of the shortest way. A row-by-row 4x4 at the first is about as short as a top speed-solver plays. */
const GREAT_SHARE = 1.2;
const GOOD_SHARE = 1.6;

/** `taught` is how many moves the method takes. Whoever does as well as their teacher has done well. */
export function gradeOf(moves: number, shortest: number, taught: number): Grade {
  if (moves <= shortest * GREAT_SHARE) return "great";
  return moves <= Math.max(shortest * GOOD_SHARE, taught) ? "good" : "long";
}

/** The moves of a solve that goes row by row, and takes a shortest way through each stage. For boards up to 5x5. */
export function parOf(deal: Board): number {
  let [board, par] = [deal, 0];
  for (const stage of stagesOf(deal, "rows")) {
    const { plan } = shortestThrough(board, stage);
    board = applySlides(board, plan);
    par += countTileMoves(plan);
  }
  return par;
}

/** Each stage of a finished solve against its shortest way. For boards up to 5x5. */
export function gradeStages(deal: Board, slides: readonly TimedSlide[]): GradedStage[] {
  const { method, stages } = splitSolve(deal, slides);
  return stages.map(({ stage, start, moves: { length: moves } }) => {
    const shortest = Math.min(moves, countTileMoves(shortestThrough(start, stage).plan));
    const grade = gradeOf(moves, shortest, taughtWay(start, method, stage.tiles).length);
    return { stage, moves, shortest, grade };
  });
}
