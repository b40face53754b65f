import { InputError } from "../../core/errors.ts";
import { formatList, type Message, msg, t } from "../../core/words.ts";
import { type Board, columnOf, GAP, gapOf, rowOf, solvedBoard, swapTiles } from "./board.ts";
import { GOAL_NAMES, type GoalName, goalBoard, homesIn } from "./goal.ts";
import { type TileKind, tileLabel } from "./labels.ts";

const GOAL_WORDS: Readonly<Record<GoalName, Message>> = {
  "blank-last": msg("the goal with the gap last (1 2 3 ... 0)"),
  "blank-first": msg("the goal with the gap first (0 1 2 ...)"),
  snail: msg("the snail goal (a spiral inwards)"),
  snake: msg("the snake goal (every second row backwards)"),
};

/**
 * A move is one swap and takes the gap one step. So a board can be solved exactly when the swaps
 * that would sort it and the gap's steps from home are both even or both odd, whatever its shape.
 */
export function isSolvable(board: Board, goal: Board = solvedBoard(board)): boolean {
  const stepsTo = (cell: number): number => rowOf(board, cell) + columnOf(board, cell);
  return (countSortingSwaps(board, goal) + stepsTo(gapOf(board)) + stepsTo(gapOf(goal))) % 2 === 0;
}

function countSortingSwaps({ tiles }: Board, goal: Board): number {
  const homes = homesIn(goal);
  const visited = new Uint8Array(tiles.length);
  let cycles = 0;
  for (let start = 0; start < visited.length; start++) {
    if (!visited[start]) cycles++;
    for (let cell = start; !visited[cell]; cell = homes[tiles[cell] ?? GAP] ?? 0) visited[cell] = 1;
  }
  return visited.length - cycles;
}

/** Any two tiles mend an unsolvable board. This picks a pair that sends a tile home, both if it can. */
export function mendingSwap(board: Board, goal: Board = solvedBoard(board)): [number, number] {
  const homes = homesIn(goal);
  const occupantOfHome = (tile: number): number => board.tiles[homes[tile] ?? 0] ?? GAP;
  const strays = board.tiles.filter((tile) => tile !== GAP && ![tile, GAP].includes(occupantOfHome(tile)));
  const stray = strays.findLast((tile) => occupantOfHome(occupantOfHome(tile)) === tile) ?? strays.at(-1);
  if (stray === undefined) return [board.tiles.length - 2, board.tiles.length - 1];
  return [Math.min(stray, occupantOfHome(stray)), Math.max(stray, occupantOfHome(stray))];
}

/**
 * The named goals that a board may have been meant for, when it cannot reach `goal`. Half of all boards reach any
 * one goal, so a board that is plainly `goal` with two tiles swapped is not taken for a winding one.
 */
export function otherGoalsOf(board: Board, goal: Board = solvedBoard(board)): GoalName[] {
  const isSame = (first: Board, second: Board): boolean =>
    first.tiles.every((tile, cell) => tile === second.tiles[cell]);
  const isOneSwapAway = isSame(swapTiles(board, ...mendingSwap(board, goal)), goal);
  return GOAL_NAMES.filter((name) => {
    const isUnlikely = isOneSwapAway && (name === "snail" || name === "snake");
    return (isUnlikely ? isSame : isSolvable)(board, goalBoard(name, board));
  });
}

export interface ExplainOptions {
  readonly goal?: Board;
  /** What the tiles are called. */
  readonly kind?: TileKind;
}

/** Why `board` cannot reach its goal, what would mend it, and which named goals it does reach. */
export function explainUnsolvable(board: Board, { goal, kind = "numbers" }: ExplainOptions = {}): string {
  const [first = "", second = ""] = mendingSwap(board, goal).map((tile) => tileLabel(tile, kind));
  const advice = t("This board cannot be solved. Swapping tiles {first} and {second} would fix it.", {
    first,
    second,
  });
  const others = otherGoalsOf(board, goal).map((name) => t(GOAL_WORDS[name]));
  return others.length === 0
    ? advice
    : `${advice} ${t("As it stands, it is solvable only towards {goals}.", { goals: formatList(others, "disjunction") })}`;
}

export function checkSolvable(board: Board, goal: Board = solvedBoard(board)): void {
  if (!isSolvable(board, goal)) throw new InputError(explainUnsolvable(board, { goal }));
}
