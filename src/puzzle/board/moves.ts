import { InputError } from "../../core/errors.ts";
import { t } from "../../core/words.ts";
import { type Board, columnOf, GAP, gapOf, rowOf } from "./board.ts";
import { type Slide, STEP } from "./slide.ts";

/** Writes "R3U2". Slides in a row that go the same way are joined. */
export function formatMoves(slides: readonly Slide[]): string {
  const words: string[] = [];
  let run = 0;
  for (const [index, { direction, count }] of slides.entries()) {
    run += count;
    if (slides[index + 1]?.direction === direction) continue;
    words.push(run === 1 ? direction : direction + run);
    run = 0;
  }
  return words.join("");
}

/** The board after all of `slides`, at a cost that does not grow with the board. Names a slide that cannot be made. */
export function applySlides(board: Board, slides: readonly Slide[]): Board {
  const { width, height } = board;
  const tiles = [...board.tiles];
  let gap = gapOf(board);
  for (const [index, slide] of slides.entries()) {
    const [column, row] = [columnOf(board, gap), rowOf(board, gap)];
    const room = { U: height - 1 - row, D: row, L: width - 1 - column, R: column }[slide.direction];
    if (slide.count > room) {
      throw new InputError(
        t(
          "Move {number}, {move}, cannot be made: {room, plural, =0 {there is no tile} one {there is only # tile} other {there are only # tiles}} {way, select, U {below} D {above} L {to the right of} other {to the left of}} the gap.",
          { number: index + 1, move: formatMoves([slide]), room, way: slide.direction },
        ),
      );
    }
    const { x, y } = STEP[slide.direction];
    for (let moved = 0; moved < slide.count; moved++) {
      const cell = gap - x - y * width;
      tiles[gap] = tiles[cell] ?? GAP;
      gap = cell;
    }
  }
  tiles[gap] = GAP;
  return { width, height, tiles };
}
