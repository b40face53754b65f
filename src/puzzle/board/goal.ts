import { InputError } from "../../core/errors.ts";
import { t } from "../../core/words.ts";
import { type Board, type Cell, formatSize, GAP, type Size } from "./board.ts";

export const GOAL_NAMES = ["blank-last", "blank-first", "snail", "snake"] as const;

/** Games finish at 1 2 3 ... with the gap last. Papers put the gap first, and many courses wind the tiles inwards. */
export type GoalName = (typeof GOAL_NAMES)[number];

export const isGoalName = (goal: unknown): goal is GoalName => GOAL_NAMES.some((name) => name === goal);

/** Each lists the cells of tile 1, tile 2 and so on, and last the gap's. */
const ROUTES: Readonly<Record<GoalName, (rows: Cell[][]) => Cell[]>> = {
  "blank-last": (rows) => rows.flat(),
  "blank-first": (rows) => [...rows.flat().slice(1), 0],
  snake: (rows) => rows.flatMap((row, index) => (index % 2 === 0 ? row : row.toReversed())),
  snail(rows) {
    const cells: Cell[] = [];
    while (rows.length > 0) {
      cells.push(...(rows.shift() ?? []));
      cells.push(...rows.flatMap((row) => row.splice(-1)));
      cells.push(...(rows.pop() ?? []).reverse());
      cells.push(...rows.flatMap((row) => row.splice(0, 1)).reverse());
    }
    return cells;
  },
};

/** The board that a goal stands for on `size`. */
export function goalBoard(goal: GoalName | Board, { width, height }: Size): Board {
  if (!isGoalName(goal)) {
    if (goal.width === width && goal.height === height) return goal;
    throw new InputError(
      t("The goal is {goal}, but the board is {size}.", {
        goal: formatSize(goal),
        size: formatSize({ width, height }),
      }),
    );
  }
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => row * width + column),
  );
  const tiles = new Array<number>(width * height).fill(GAP);
  for (const [index, cell] of ROUTES[goal](rows).slice(0, -1).entries()) tiles[cell] = index + 1;
  return { width, height, tiles };
}

/** For each tile, the gap included, its cell in `goal`. */
export function homesIn(goal: Board): Cell[] {
  const homes = new Array<Cell>(goal.tiles.length).fill(0);
  for (const [cell, tile] of goal.tiles.entries()) homes[tile] = cell;
  return homes;
}
