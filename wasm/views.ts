// The groups of tiles, whose distances add up to a lower bound, and how each side of the board sees them.

import { edgeOf } from "./automaton";
import { homePosition, TableBuilder } from "./patterns";
import { MIRRORED, Node, PLAIN, stepOf } from "./search-node";
import { cellCount, MOVES, mirror, NOWHERE, neighbour } from "./small-grid";

const ZONES_PER_SLICE = 4000;

/** Each has a bit for the home of each of its tiles. */
const groups: i32[] = [];
const builders: TableBuilder[] = [];

export function addGroup(homes: i32): void {
  groups.push(homes);
}

/** Builds for a few milliseconds. Returns the fraction done, which is 1 only at the end. */
export function buildTablesSlice(): f64 {
  if (builders.length === 0 || builders[builders.length - 1].isDone) {
    builders.push(new TableBuilder(builders.length, groups[builders.length]));
  }
  const builder = builders[builders.length - 1];
  builder.advance(ZONES_PER_SLICE);
  return (builders.length - 1 + (builder.isDone ? 1 : 0.99 * builder.fraction)) / groups.length;
}

export function prepareSteps(): void {
  for (let from = 0; from < cellCount; from++) {
    for (let move = 0; move < MOVES; move++) {
      const to = neighbour(from, move ^ 1);
      if (to === NOWHERE) continue;
      const step = stepOf(edgeOf(move, from));
      step.cells = ((<u64>1) << (<u64>(4 * from))) | ((<u64>1) << (<u64>(4 * to)));
      for (let side = PLAIN; side <= MIRRORED; side++)
        step.slide(side).set(cellOn(side, from), cellOn(side, to));
    }
  }
}

export function makeSolved(node: Node): void {
  node.tiles = 0;
  for (let side = PLAIN; side <= MIRRORED; side++) {
    for (let group = 0; group < groups.length; group++) {
      node.setPosition(side, group, homePosition(group, groups[group]));
      for (let homes = groups[group]; homes !== 0; homes &= homes - 1)
        node.addTile(side, group, cellOn(side, ctz(homes)));
    }
  }
}

function cellOn(side: i32, cell: i32): i32 {
  return side === PLAIN ? cell : mirror(cell);
}
