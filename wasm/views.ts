// The groups of tiles, whose distances add up to a lower bound, and the building of their tables.

import { TableBuilder } from "./patterns";
import { MIRRORED, MOST_GROUPS, PLAIN } from "./search-node";
import { cellCount, isSquare, MOST_CELLS, mirror } from "./small-grid";

const ZONES_PER_SLICE = 4000;

const mirrorOf = changetype<StaticArray<u8>>(memory.data(MOST_CELLS));
const viewOfTile = changetype<StaticArray<u8>>(memory.data(2 * MOST_CELLS));
const tableOfTile = changetype<StaticArray<usize>>(memory.data(8 * MOST_CELLS));
const builders: TableBuilder[] = [];

/** Each has a bit for the home of each of its tiles. */
export const groups: i32[] = [];

export function addGroup(homes: i32): void {
  groups.push(homes);
}

// @inline
export function cellOn(side: i32, cell: i32): i32 {
  return side === PLAIN ? cell : mirrorOf[cell];
}

// @inline
export function viewOf(side: i32, tile: i32): i32 {
  return viewOfTile[side * MOST_CELLS + tile];
}

// @inline
export function tableOf(side: i32, tile: i32): usize {
  return tableOfTile[side * MOST_CELLS + tile];
}

/** Builds for a few milliseconds. Returns the fraction done, which is 1 only at the end. */
export function buildTablesSlice(): f64 {
  if (builders.length === 0 || builders[builders.length - 1].isDone) startTable(builders.length);
  const builder = builders[builders.length - 1];
  builder.advance(ZONES_PER_SLICE);
  return (builders.length - 1 + (builder.isDone ? 1 : 0.99 * builder.fraction)) / groups.length;
}

function startTable(group: i32): void {
  const builder = new TableBuilder(groups[group]);
  builders.push(builder);
  // An oblong has no mirror image, so it stands in for its own.
  for (let cell = 0; cell < cellCount; cell++) mirrorOf[cell] = <u8>(isSquare ? mirror(cell) : cell);
  for (let side = PLAIN; side <= MIRRORED; side++) {
    for (let homes = groups[group]; homes !== 0; homes &= homes - 1) {
      const index = side * MOST_CELLS + cellOn(side, ctz(homes));
      viewOfTile[index] = <u8>(side * MOST_GROUPS + group);
      tableOfTile[index] = builder.table;
    }
  }
}
