import { type Cell, homeOf } from "../../board/board.ts";
import { MOVES, NOWHERE } from "../problem/grid.ts";
import type { Workbench } from "./workbench.ts";

// A state tells where in the window the gap (lowest) and each tile is, in three bits each.
const BITS = 3;
const PLACE = (1 << BITS) - 1;
const ARRANGED = MOVES;

/** For each state, the first move of its shortest way. Windows come in a few shapes, so each is worked out once. */
const guides = new Map<string, Map<number, number>>();

/** Sends a few `tiles` home by the shortest way that keeps the gap inside a `window` of up to eight cells. */
export function arrange(bench: Workbench, window: readonly Cell[], tiles: readonly number[]): void {
  const pack = (cells: Cell[]): number =>
    cells.reduceRight((state, cell) => (state << BITS) | window.indexOf(cell), 0);
  const exits: number[] = [];
  for (const cell of window) {
    for (let move = 0; move < MOVES; move++) exits.push(window.indexOf(bench.openNeighbour(cell, move)));
  }
  const homes = pack(tiles.map((tile) => homeOf(bench, tile)));
  const name = `${exits} ${homes} ${tiles.length}`;
  const guide = guides.get(name) ?? guideTo(homes, tiles.length, exits);
  guides.set(name, guide);

  let state = pack([bench.gap, ...tiles.map((tile) => bench.cellOf(tile))]);
  for (let move = guide.get(state); move !== ARRANGED; move = guide.get(state)) {
    if (move === undefined) throw new Error("These tiles cannot be arranged.");
    state = after(state, move, tiles.length, exits);
    bench.move(move);
  }
}

/** Breadth first from the arranged states. A map visits what is added while it is walked, so it is the queue too. */
function guideTo(homes: number, tileCount: number, exits: readonly number[]): Map<number, number> {
  const taken = Array.from({ length: tileCount }, (_, tile) => (homes >> (BITS * tile)) & PLACE);
  const guide = new Map<number, number>();
  for (let gap = 0; gap < exits.length / MOVES; gap++) {
    if (!taken.includes(gap)) guide.set((homes << BITS) | gap, ARRANGED);
  }
  for (const state of guide.keys()) {
    for (let move = 0; move < MOVES; move++) {
      const next = after(state, move, tileCount, exits);
      if (next !== NOWHERE && !guide.has(next)) guide.set(next, move ^ 1);
    }
  }
  return guide;
}

/** `exits` has, at `place * MOVES + move`, where in the window that move takes the gap. */
function after(state: number, move: number, tileCount: number, exits: readonly number[]): number {
  const gap = state & PLACE;
  const from = exits[gap * MOVES + move] ?? NOWHERE;
  if (from === NOWHERE) return NOWHERE;
  let next = state ^ gap ^ from;
  for (let shift = BITS; shift <= BITS * tileCount; shift += BITS) {
    if (((state >> shift) & PLACE) === from) next ^= (gap ^ from) << shift;
  }
  return next;
}
