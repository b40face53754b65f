import type { Cell } from "../board/board.ts";
import { assign } from "./assign.ts";

/** Two cells, and how much worse the reading is with their tiles exchanged. Under 1, that is within doubt. */
export interface Swap {
  readonly cells: readonly [Cell, Cell];
  readonly cost: number;
}

/** What one way of reading makes of a board's cells. */
export interface Match {
  /** For each cell, the cell where its tile belongs. */
  readonly homes: readonly Cell[];
  readonly gap: Cell;
  /** Every swap of two tiles, the likeliest first. */
  readonly swaps: readonly Swap[];
  /** Cells that are in doubt for some other reason than a swap. */
  readonly unsure: readonly Cell[];
  /** Other `homes` that fit nearly as well and are more than a swap away, the likeliest first. */
  readonly rivals?: readonly (readonly Cell[])[];
}

/** Gives each cell a home at the least cost. One cell is the gap, and gets the home that is left over. */
export function assignWithGap(
  costs: readonly (readonly number[])[],
  asGap: readonly number[],
  asLeftOver: readonly number[],
): Pick<Match, "homes" | "gap"> {
  const count = costs.length;
  const NEVER = 1e6;
  const columns = assign([...costs.map((row, cell) => [...row, asGap[cell] ?? 0]), [...asLeftOver, NEVER]]);
  const gap = columns.indexOf(count);
  return { homes: columns.slice(0, count).with(gap, columns[count] ?? 0), gap };
}

export const swapped = (cells: readonly Cell[], first: number, second: number): Cell[] =>
  cells.with(first, cells[second] ?? 0).with(second, cells[first] ?? 0);

export function rankSwaps(cells: number, gap: Cell, costOf: (first: Cell, second: Cell) => number): Swap[] {
  const swaps: Swap[] = [];
  for (let second = 0; second < cells; second++)
    for (let first = 0; first < second; first++)
      if (first !== gap && second !== gap)
        swaps.push({ cells: [first, second], cost: costOf(first, second) });
  return swaps.sort((one, other) => one.cost - other.cost);
}

/** For a reading in which each cell's cost depends on its own home alone. `doubt` is the cost that counts as 1. */
export function rankAssignedSwaps(
  costs: readonly (readonly number[])[],
  homes: readonly Cell[],
  gap: Cell,
  doubt: number,
): Swap[] {
  const at = (cell: Cell, placed: Cell): number => costs[cell]?.[homes[placed] ?? 0] ?? 0;
  return rankSwaps(
    homes.length,
    gap,
    (one, other) => (at(one, other) + at(other, one) - at(one, one) - at(other, other)) / doubt,
  );
}
