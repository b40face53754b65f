import { type Board, columnOf, rowOf, swapTiles } from "../board/board.ts";
import { homesIn } from "../board/goal.ts";
import { isSolvable } from "../board/solvability.ts";
import { assign } from "./assign.ts";
import { sum } from "./figures.ts";

/**
 * Pieces that look the same may take each other's homes. Gives the solvable ways to number them that leave the
 * least distance to travel, the least first. `twins` are sets of tiles.
 */
export function numberTwins(board: Board, goal: Board, twins: readonly (readonly number[])[]): Board[] {
  const homes = homesIn(goal);
  const stepsHome = (cell: number, tile: number): number =>
    Math.abs(rowOf(board, cell) - rowOf(board, homes[tile] ?? 0)) +
    Math.abs(columnOf(board, cell) - columnOf(board, homes[tile] ?? 0));
  const tiles = [...board.tiles];
  for (const set of twins) {
    const cells = set.map((tile) => board.tiles.indexOf(tile));
    // A little more for long journeys, so that tiles keep their order and need not pass each other.
    const costs = cells.map((cell) =>
      set.map((tile) => stepsHome(cell, tile) * (1 + stepsHome(cell, tile) / 1000)),
    );
    for (const [index, chosen] of assign(costs).entries()) tiles[cells[index] ?? 0] = set[chosen] ?? 0;
  }
  const withOneSwap = (from: Board): Board[] =>
    twins.flatMap((set) =>
      set.flatMap((tile, index) => set.slice(0, index).map((other) => swapTiles(from, tile, other))),
    );
  const byDistance = (boards: Board[]): Board[] =>
    boards
      .map((each) => ({ each, steps: sum(each.tiles.map((tile, cell) => tile && stepsHome(cell, tile))) }))
      .sort((one, other) => one.steps - other.steps)
      .map(({ each }) => each);
  const nearest = { ...board, tiles };
  const [second, ...rest] = byDistance(withOneSwap(nearest));
  if (!second) return [board];
  if (!isSolvable(nearest, goal)) return [second, ...rest];
  const others = withOneSwap(second).filter((other) =>
    other.tiles.some((tile, cell) => tile !== tiles[cell]),
  );
  return [nearest, ...byDistance(others)];
}
