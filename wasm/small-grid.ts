// The shape of a board of at most 16 cells, on which a set of cells fits in 16 bits.

export const MOST_CELLS = 16;
export const MOVES = 4;
export const NOWHERE = -1;

let width = 0;
export let isSquare = false;
export let cellCount = 0;

export function setSize(columns: i32, rows: i32): void {
  width = columns;
  isSquare = columns === rows;
  cellCount = columns * rows;
}

/** Where `move` takes a gap that is in `cell`. Tiles go up, down, left and right in moves 0 to 3. */
export function neighbour(cell: i32, move: i32): i32 {
  if (move === 0) return cell + width < cellCount ? cell + width : NOWHERE;
  if (move === 1) return cell >= width ? cell - width : NOWHERE;
  if (move === 2) return cell % width < width - 1 ? cell + 1 : NOWHERE;
  return cell % width > 0 ? cell - 1 : NOWHERE;
}

/** The reflection of `cell` in the main diagonal of a square board. */
export function mirror(cell: i32): i32 {
  return (cell % width) * width + cell / width;
}
