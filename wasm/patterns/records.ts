// The records of the search. It sees a board in four views at once, one in each 32-bit lane of a vector. A view
// splits the tiles into up to four groups, whose distances add up to a lower bound.

import { cellOfEdge, STEPS, stepOfEdge } from "./automaton";
import { MOST_CELLS } from "./grid";

export const GROUPS = 4;
export const MOVES_IN_OPENING: u32 = 32;
export const VECTOR_BYTES = 16;

/** What the search knows of one tile's group. After the fields come its masks, and then its slides. */
@unmanaged
export class Tile {
  table: v128;
  blockBytes: v128;
  /** A 1 in the group's byte of a node's distances. */
  unit: v128;

  /** The lanes in which the tile is in that group have every bit set. */
  @inline maskAt(group: u32): usize {
    return changetype<usize>(this) + offsetof<Tile>() + group * VECTOR_BYTES;
  }

  /** Where the slide of zone 0 is kept, for the step that `edge` makes. */
  @inline slidesAt(edge: u32): usize {
    return this.maskAt(GROUPS) + stepOfEdge(edge) * VECTOR_BYTES;
  }
}

const TILE_BYTES = offsetof<Tile>() + (GROUPS + STEPS) * VECTOR_BYTES;
const tiles = memory.data(MOST_CELLS * TILE_BYTES, 64);

// @inline
export function tileWithHome(home: u32): Tile {
  return changetype<Tile>(tiles + home * TILE_BYTES);
}

/** After the fields comes the home of each cell's tile. The second cache line has a position for each group. */
@unmanaged
export class Node {
  /** A byte for each group. */
  distances: v128;
  /** The first moves of the way here, two bits each. */
  opening: u64;
  /** The edge of the automaton that led here. */
  edge: u32;
  depth: u32;

  @inline homeAt(cell: u32): u32 {
    return load<u8>(changetype<usize>(this) + cell, offsetof<Node>());
  }

  @inline setHomeAt(cell: u32, home: u32): void {
    store<u8>(changetype<usize>(this) + cell, home, offsetof<Node>());
  }

  /** A position is a zone, and below it an order. */
  @inline positionAt(group: u32): usize {
    return changetype<usize>(this) + 64 + group * VECTOR_BYTES;
  }

  @inline get gap(): u32 {
    return cellOfEdge(this.edge);
  }
}

export const NODE_BYTES = 128;

/** A move that is being weighed. */
@unmanaged
export class Candidate {
  /** What is to be looked up next, and then what was found there. */
  lookup: v128;
  /** Of the moved tile's group: before the move, and then after it. */
  position: v128;
  distances: v128;
  parent: Node;
  edge: u32;
  tile: Tile;
  urgency: i32;
}

export const CANDIDATE_BYTES = offsetof<Candidate>();

/** Each view's lower bound. */
// @inline
export function boundsOf(distances: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(distances));
}

/** The lower a node's bounds are, the likelier it is to lead to the goal. */
export function promiseOf(distances: v128): i32 {
  const bounds = boundsOf(distances);
  const pairs = i64x2.extract_lane(bounds, 0) + i64x2.extract_lane(bounds, 1);
  return -(<i32>(pairs + (pairs >> 32)));
}
