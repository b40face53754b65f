import { createRandom, nextBelow } from "../../core/random.ts";
import {
  type Board,
  checkSize,
  columnOf,
  GAP,
  gapOf,
  homeOf,
  isSolved,
  rowOf,
  type Size,
  solvedBoard,
  swapTiles,
} from "./board.ts";
import { applySlide, DIRECTIONS, type Direction, OPPOSITE, STEP } from "./slide.ts";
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

/** Deals a board at most `moves` from solved. Each move takes a tile further from home, wherever one can. */
export function shuffleLightly(size: Size, moves: number, seed: string): Board {
  const random = createRandom(seed);
  let board = solvedBoard(size);
  let last: Direction | undefined;
  for (let made = 0; made < moves || isSolved(board); made++) {
    const gap = gapOf(board);
    const ways = DIRECTIONS.flatMap((direction) => {
      const next = OPPOSITE[direction] !== last && applySlide(board, { direction, count: 1 });
      if (!next) return [];
      const home = homeOf(size, next.tiles[gap] ?? GAP);
      const { x, y } = STEP[direction];
      const isOutward =
        x * (columnOf(size, gap) - columnOf(size, home)) + y * (rowOf(size, gap) - rowOf(size, home)) > 0;
      return [{ direction, next, isOutward }];
    });
    const outward = ways.filter(({ isOutward }) => isOutward);
    const choices = outward.length > 0 ? outward : ways;
    const way = choices[nextBelow(random, choices.length)];
    if (way) [board, last] = [way.next, way.direction];
  }
  return board;
}
