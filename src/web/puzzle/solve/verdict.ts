import type { Board } from "../../../puzzle/board/board.ts";
import { GOAL_NAMES, type GoalName, goalBoard } from "../../../puzzle/board/goal.ts";
import { isSolvable, mendingSwap, otherGoalsOf } from "../../../puzzle/board/solvability.ts";
import { numberTwins } from "../../../puzzle/picture/twins.ts";
import type { Sighting } from "./entry.stored.ts";
import type { Puzzle } from "./typed.ts";

export type Verdict =
  | { readonly kind: "solved" }
  /** `starts` are the ways to number tiles that look the same, the most promising first. */
  | { readonly kind: "solvable"; readonly starts: readonly Board[] }
  | {
      readonly kind: "impossible";
      readonly swap: readonly [number, number];
      readonly goals: readonly GoalName[];
    };

const isSame = (first: Board, second: Board): boolean =>
  first.tiles.every((tile, cell) => tile === second.tiles[cell]);

export const nameOfGoal = (goal: Board): GoalName | undefined =>
  GOAL_NAMES.find((name) => isSame(goal, goalBoard(name, goal)));

export function verdictOn({ board, goal, kind }: Puzzle, sighting: Sighting | undefined): Verdict {
  const starts = numberTwins(board, goal, sighting?.twins ?? []).filter((start) => isSolvable(start, goal));
  if (starts.some((start) => isSame(start, goal))) return { kind: "solved" };
  if (starts.length > 0) return { kind: "solvable", starts };
  // With nothing in doubt, the reader's second thoughts are no better than any other swap.
  const doubted = sighting?.swaps.find(
    (tiles) => kind === "picture" || tiles.some((tile) => sighting.unsure.includes(tile)),
  );
  return {
    kind: "impossible",
    swap: doubted ?? mendingSwap(board, goal),
    goals: kind === "picture" ? [] : otherGoalsOf(board, goal),
  };
}
