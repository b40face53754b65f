import { createRandom, nextBelow } from "../../core/random.ts";
import { type Board, checkSize, isSolved, type Size, swapTiles } from "./board.ts";
import { isSolvable } from "./solvability.ts";

/** Deals a board. Every solvable position but the solved one is equally likely; a seed repeats its deal. */
export function shuffle({ width, height }: Size, seed: string, goal?: Board): Board {
  checkSize({ width, height });
  const random = createRandom(seed);
  for (;;) {
    const tiles: number[] = [];
    for (let tile = 0; tile < width * height; tile++) {
      const cell = nextBelow(random, tile + 1);
      tiles.push(tiles[cell] ?? tile);
      tiles[cell] = tile;
    }
    const dealt = { width, height, tiles };
    // Swapping a fixed pair matches unsolvable positions one to one with solvable ones, so no bias creeps in.
    const board = isSolvable(dealt, goal) ? dealt : swapTiles(dealt, 1, 2);
    if (goal ? `${board.tiles}` !== `${goal.tiles}` : !isSolved(board)) return board;
  }
}
