import { type Board, columnOf, rowOf, type Size } from "../../../puzzle/board/board.ts";

/** Draws the pieces of `flat`, a picture of the board `from`, as they lie in `to`. */
export function drawArranged(context: CanvasDrawImage, flat: ImageBitmap, from: Board, to: Board): void {
  const side = flat.width / from.width;
  const placeOf = (size: Size, cell: number) =>
    [columnOf(size, cell) * side, rowOf(size, cell) * side, side, side] as const;
  for (const [cell, tile] of to.tiles.entries())
    context.drawImage(flat, ...placeOf(from, from.tiles.indexOf(tile)), ...placeOf(to, cell));
}
