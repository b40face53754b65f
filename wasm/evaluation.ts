// The board that the beam search works on, and how it judges a move.
//
// A cell is `row << 7 | column`, counted from 1, so that a border of closed cells surrounds the board.
// A tile is named by its home cell. The tiles "in focus" are those that the present stage must send home.

const ROW = 128;
const COLUMN_BITS = ROW - 1;
const ROW_BITS = COLUMN_BITS * ROW;
const CELLS = ROW * ROW;

export const tileAt = changetype<StaticArray<u16>>(memory.data(2 * CELLS, 64));
export const isOpen = changetype<StaticArray<u8>>(memory.data(CELLS, 64));
export const isInFocus = changetype<StaticArray<u8>>(memory.data(CELLS, 64));
const cellOf = changetype<StaticArray<u16>>(memory.data(2 * CELLS, 64));
const weightOf = changetype<StaticArray<u16>>(memory.data(2 * CELLS, 64));
/** By a tile's rows and columns from home: for other tiles, then for those in focus. */
const costs = changetype<StaticArray<i32>>(memory.data(8 * CELLS, 64));
const focus = changetype<StaticArray<u16>>(memory.data(2 * CELLS, 64));

let focusCount = 0;
let gapCost = 0;
let focusConflictCost = 0;
let otherConflictCost = 0;

export function putTile(cell: i32, tile: i32): void {
  tileAt[cell] = <u16>tile;
  cellOf[tile] = <u16>cell;
  isOpen[cell] = 1;
}

export function setWeight(tile: i32, weight: i32): void {
  weightOf[tile] = <u16>weight;
}

export function setDistanceCosts(rows: i32, columns: i32, inFocus: i32, other: i32): void {
  costs[rows * ROW + columns] = other;
  costs[CELLS + rows * ROW + columns] = inFocus;
}

export function setCosts(gapStep: i32, focusConflict: i32, otherConflict: i32): void {
  gapCost = gapStep;
  focusConflictCost = focusConflict;
  otherConflictCost = otherConflict;
}

export function addToFocus(tile: i32): void {
  isInFocus[tile] = 1;
  focus[focusCount++] = <u16>tile;
}

export function clearFocus(): void {
  while (focusCount > 0) isInFocus[focus[--focusCount]] = 0;
}

export function close(cell: i32): void {
  isOpen[cell] = 0;
}

/** How far `move` takes the gap. Tiles go up, down, left and right in moves 0 to 3. */
// @inline
export function stepOf(move: i32): i32 {
  return select(1, ROW, move & 2) * (1 - 2 * (move & 1));
}

/** Slides the tile in `from` into `gap`, and returns the new gap. */
// @inline
export function slide(from: i32, gap: i32): i32 {
  const tile = tileAt[from];
  tileAt[gap] = tile;
  cellOf[tile] = <u16>gap;
  return from;
}

// @inline
export function distance(first: i32, second: i32): i32 {
  return abs((first & COLUMN_BITS) - (second & COLUMN_BITS)) + abs((first >> 7) - (second >> 7));
}

export function focusDistance(): i32 {
  let sum = 0;
  for (let index = 0; index < focusCount; index++) sum += distance(focus[index], cellOf[focus[index]]);
  return sum;
}

// @inline
function distanceCost(tile: i32, cell: i32): i32 {
  const offset = abs((tile >> 7) - (cell >> 7)) * ROW + abs((tile & COLUMN_BITS) - (cell & COLUMN_BITS));
  return costs[<i32>isInFocus[tile] * CELLS + offset];
}

/** What it adds to the board's cost to slide `tile` from `from` to `to`. */
// @inline
export function costOfSlide(tile: i32, from: i32, to: i32): i32 {
  const cost = (distanceCost(tile, to) - distanceCost(tile, from)) * weightOf[tile];
  const isVertical = ((from ^ to) & COLUMN_BITS) === 0;
  const lineBits = select(ROW_BITS, COLUMN_BITS, isVertical);
  const along = select(1, ROW, isVertical);
  if (((tile ^ to) & lineBits) === 0) return cost + conflictCost(tile, to, along, lineBits);
  if (((tile ^ from) & lineBits) === 0) return cost - conflictCost(tile, from, along, lineBits);
  return cost;
}

/** Two tiles conflict when they are in their own row or column but in the wrong order: one must step aside. */
function conflictCost(tile: i32, cell: i32, along: i32, lineBits: i32): i32 {
  let conflicts = 0;
  let inFocus = 0;
  for (let other = cell + along; isOpen[other]; other += along) {
    const rival = <i32>tileAt[other];
    const conflict = i32(((rival ^ tile) & lineBits) === 0) & i32(rival < tile);
    conflicts += conflict;
    inFocus += conflict & isInFocus[rival];
  }
  for (let other = cell - along; isOpen[other]; other -= along) {
    const rival = <i32>tileAt[other];
    const conflict = i32(((rival ^ tile) & lineBits) === 0) & i32(rival > tile);
    conflicts += conflict;
    inFocus += conflict & isInFocus[rival];
  }
  inFocus *= isInFocus[tile];
  return inFocus * focusConflictCost + (conflicts - inFocus) * otherConflictCost;
}

/** Draws the gap to the nearest stray tile in focus, as it will be once `tile` has slid from `from` to `to`. */
// @inline
export function costOfGap(tile: i32, from: i32, to: i32): i32 {
  if (gapCost === 0) return 0;
  let nearest = 2 * ROW;
  for (let index = 0; index < focusCount; index++) {
    const home = <i32>focus[index];
    const cell = select(to, <i32>cellOf[home], home === tile);
    nearest = min(nearest, select(nearest, distance(cell, from), cell === home));
  }
  return nearest * gapCost;
}
