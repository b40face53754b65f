// The shape of a board of at most 16 cells, on which a set of cells fits in 16 bits.

export const MOST_CELLS = 16;
export const MOVES = 4;
export const NOWHERE = -1;

let width = 0;
let isSquare = false;
export let cellCount = 0;
export const cellsBeside = changetype<StaticArray<i32>>(memory.data(4 * MOST_CELLS));

/** A tile's way to the next cell. Its place is how many other tiles of its group come first in reading order. */
@unmanaged
export class Slide {
  from: i32;
  /** A bit for each of the two cells. */
  cells: i32;
  private earlierBefore: i32;
  private earlierAfter: i32;

  set(from: i32, to: i32): void {
    this.from = from;
    this.cells = (1 << from) | (1 << to);
    this.earlierBefore = (1 << from) - 1;
    this.earlierAfter = ((1 << to) - 1) & ~(1 << from);
  }

  @inline placeBefore(filled: i32): i32 {
    return popcnt(filled & this.earlierBefore);
  }

  @inline placeAfter(filled: i32): i32 {
    return popcnt(filled & this.earlierAfter);
  }
}

const slides = memory.data(MOST_CELLS * MOST_CELLS * offsetof<Slide>(), 64);

// @inline
export function slideOf(from: i32, to: i32): Slide {
  return changetype<Slide>(slides + (from * MOST_CELLS + to) * offsetof<Slide>());
}

export function setSize(columns: i32, rows: i32): void {
  width = columns;
  isSquare = columns === rows;
  cellCount = columns * rows;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let move = 0; move < MOVES; move++) {
      const next = neighbour(cell, move);
      if (next === NOWHERE) continue;
      cellsBeside[cell] |= 1 << next;
      slideOf(cell, next).set(cell, next);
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

/** The reflection of `cell` in the main diagonal. An oblong has no mirror image, so it stands in for its own. */
export function mirror(cell: i32): i32 {
  return isSquare ? (cell % width) * width + cell / width : cell;
}
