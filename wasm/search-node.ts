// The records of the optimal search.
//
// A board has two sides: itself, and its mirror image, which is as far from solved if the board is square.
// On each side, every tile belongs to one of up to three groups.

import { cellOfEdge, moveOfEdge } from "./automaton";
import { MOST_GROUPS } from "./patterns";
import { Slide } from "./small-grid";

export const PLAIN = 0;
export const MIRRORED = 1;
export const MOVES_IN_OPENING = 32;

@unmanaged
export class Node {
  /** Four bits a cell: its tile's group on each side. The gap's are 0. */
  tiles: u64;
  /** The first moves of the way here, two bits each. */
  opening: u64;
  /** The edge of the automaton that led here. */
  edge: u32;
  /** For each side: how many more moves may lead away from home before the bound passes the length sought. */
  slacks: u16;
  depth: u16;
  /** The positions of the three groups on both sides, two in each. */
  private positions01: u64;
  private positions23: u64;
  private positions45: u64;

  @inline addTile(side: i32, group: i32, cell: i32): void {
    this.tiles |= (<u64>group) << (<u64>(4 * cell + 2 * side));
  }

  /** The group of the tile that `edge` would move. */
  @inline groupMovedBy(side: i32, edge: u32): i32 {
    return (<i32>(this.tiles >> <u64>(4 * cellOfEdge(edge))) >> (2 * side)) & 3;
  }

  @inline tilesAfter(edge: u32): u64 {
    return this.tiles ^ (((this.tiles >> <u64>(4 * cellOfEdge(edge))) & 15) * stepOf(edge).cells);
  }

  @inline openingAfter(edge: u32): u64 {
    const move = moveOfEdge(edge) & -i32(<i32>this.depth < MOVES_IN_OPENING);
    return this.opening | ((<u64>move) << (<u64>(2 * <i32>this.depth)));
  }

  @inline slack(side: i32): i32 {
    return load<i8>(changetype<usize>(this) + side, offsetof<Node>("slacks"));
  }

  @inline setSlack(side: i32, slack: i32): void {
    store<i8>(changetype<usize>(this) + side, slack, offsetof<Node>("slacks"));
  }

  @inline position(side: i32, group: i32): u32 {
    return load<u32>(
      changetype<usize>(this) + 4 * (side * MOST_GROUPS + group),
      offsetof<Node>("positions01"),
    );
  }

  @inline setPosition(side: i32, group: i32, position: u32): void {
    store<u32>(
      changetype<usize>(this) + 4 * (side * MOST_GROUPS + group),
      position,
      offsetof<Node>("positions01"),
    );
  }

  @inline copyPositions(other: Node): void {
    this.positions01 = other.positions01;
    this.positions23 = other.positions23;
    this.positions45 = other.positions45;
  }
}

/** A move that is being weighed. Successive loops fill in its fields. */
@unmanaged
export class Candidate {
  parent: Node;
  edge: u32;
  // For each side: the position of the moved tile's group, and the slack after the move.
  positions: u64;
  slacks: u16;
  // For the side in hand: the gap's cell, where the tables keep that position, and what they say.
  gap: u8;
  entry: u32;
  word: u32;

  @inline slack(side: i32): i32 {
    return load<i8>(changetype<usize>(this) + side, offsetof<Candidate>("slacks"));
  }

  @inline setSlack(side: i32, slack: i32): void {
    store<i8>(changetype<usize>(this) + side, slack, offsetof<Candidate>("slacks"));
  }

  @inline position(side: i32): u32 {
    return load<u32>(changetype<usize>(this) + 4 * side, offsetof<Candidate>("positions"));
  }

  @inline setPosition(side: i32, position: u32): void {
    store<u32>(changetype<usize>(this) + 4 * side, position, offsetof<Candidate>("positions"));
  }
}

/** What a move from a given cell does, whatever the board. */
@unmanaged
export class Step {
  /** The lowest of the four bits of the two cells that swap. */
  cells: u64;

  /** One for each side is stored right after the fields. */
  @inline slide(side: i32): Slide {
    return changetype<Slide>(changetype<usize>(this) + offsetof<Step>() + side * offsetof<Slide>());
  }
}

const STEP_BYTES = offsetof<Step>() + 2 * offsetof<Slide>();
const steps = memory.data(64 * STEP_BYTES, 64);

// @inline
export function stepOf(edge: u32): Step {
  return changetype<Step>(steps + (edge & 63) * STEP_BYTES);
}
