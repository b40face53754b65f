import { t } from "../../../core/words.ts";
import { type Board, type Cell, columnOf, GAP, rowOf } from "../../../puzzle/board/board.ts";
import { type TileKind, tileLabel } from "../../../puzzle/board/labels.ts";
import { applySlides } from "../../../puzzle/board/moves.ts";
import { parseMoves } from "../../../puzzle/board/parse-moves.ts";
import { cellsMovedBy, type Direction, type Slide } from "../../../puzzle/board/slide.ts";
import type { Metric } from "../../../puzzle/solver/problem/solution.ts";

/** One thing for the hand to do. */
export interface Step {
  readonly direction: Direction;
  /** The tile to push, which is the furthest from the gap, and where it is. */
  readonly tile: number;
  readonly cell: Cell;
}

/** A step is one tile, or for the fewest taps a whole slide. */
export function slidesOf(moves: string, metric: Metric): Slide[] {
  const slides = parseMoves(moves);
  return metric === "mtm"
    ? slides
    : slides.flatMap(({ direction, count }) =>
        Array.from({ length: count }, () => ({ direction, count: 1 })),
      );
}

/** Throws when a slide cannot be made. */
export function stepsOf(start: Board, slides: readonly Slide[]): Step[] {
  let board = start;
  return slides.map((slide) => {
    const cell = cellsMovedBy(board, slide)?.at(-1) ?? 0;
    const tile = board.tiles[cell] ?? GAP;
    board = applySlides(board, [slide]);
    return { direction: slide.direction, tile, cell };
  });
}

/** A piece of a picture has no name, so it goes by its place. */
export function wordsFor({ direction: way, tile, cell }: Step, board: Board, kind: TileKind): string {
  if (kind !== "picture") {
    return t("Slide {tile} {way, select, U {up} D {down} L {left} other {right}}", {
      tile: tileLabel(tile, kind),
      way,
    });
  }
  return t("Row {row}, column {column}: {way, select, U {up} D {down} L {left} other {right}}", {
    row: rowOf(board, cell) + 1,
    column: columnOf(board, cell) + 1,
    way,
  });
}
