import { type Board, type Cell, columnOf, GAP, rowOf } from "../../../puzzle/board/board.ts";
import { type TileKind, tileLabel } from "../../../puzzle/board/labels.ts";
import { applySlides, parseMoves } from "../../../puzzle/board/moves.ts";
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

const BY_LABEL: Readonly<Record<Direction, (label: string) => string>> = {
  U: (label) => `Slide ${label} up`,
  D: (label) => `Slide ${label} down`,
  L: (label) => `Slide ${label} left`,
  R: (label) => `Slide ${label} right`,
};

const BY_PLACE: Readonly<Record<Direction, (row: number, column: number) => string>> = {
  U: (row, column) => `Row ${row}, column ${column}: up`,
  D: (row, column) => `Row ${row}, column ${column}: down`,
  L: (row, column) => `Row ${row}, column ${column}: left`,
  R: (row, column) => `Row ${row}, column ${column}: right`,
};

/** A piece of a picture has no name, so it goes by its place. */
export function wordsFor({ direction, tile, cell }: Step, board: Board, kind: TileKind): string {
  if (kind !== "picture") return BY_LABEL[direction](tileLabel(tile, kind));
  return BY_PLACE[direction](rowOf(board, cell) + 1, columnOf(board, cell) + 1);
}
