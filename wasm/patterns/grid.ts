// The shape of a board of at most 25 cells, on which a set of cells fits in one number.

export const MOST_CELLS = 25;
export const MOVES = 4;
export const NOWHERE = -1;

let width = 0;
export let cellCount = 0;
/** A link joins two cells that are side by side. */
export let linkCount = 0;
export const cellsBeside = changetype<StaticArray<i32>>(memory.data(4 * MOST_CELLS));

export function setSize(columns: i32, rows: i32): void {
  width = columns;
  cellCount = columns * rows;
  linkCount = 2 * cellCount - columns - rows;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let move = 0; move < MOVES; move++) {
      const next = neighbour(cell, move);
      if (next !== NOWHERE) cellsBeside[cell] |= 1 << next;
    }
  }
}

/** Where `move` takes a gap that is in `cell`. Tiles go up, down, left and right in moves 0 to 3. */
export function neighbour(cell: i32, move: i32): i32 {
  if (move === 0) return cell + width < cellCount ? cell + width : NOWHERE;
  if (move === 1) return cell >= width ? cell - width : NOWHERE;
  if (move === 2) return cell % width < width - 1 ? cell + 1 : NOWHERE;
  return cell % width > 0 ? cell - 1 : NOWHERE;
}

/** The links within rows come first. */
export function linkBetween(one: i32, other: i32): i32 {
  const first = min(one, other);
  return abs(one - other) === 1 ? first - first / width : linkCount - (cellCount - width) + first;
}
