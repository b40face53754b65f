import { createRandom, nextBelow } from "../../core/random.ts";
import {
  type Board,
  columnOf,
  GAP,
  gapOf,
  homeOf,
  isSolved,
  rowOf,
  type Size,
  solvedBoard,
} from "./board.ts";
import { applySlide, DIRECTIONS, type Direction, OPPOSITE, STEP } from "./slide.ts";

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
