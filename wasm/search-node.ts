// The records of the optimal search. Tiles are named by their home cells.
//
// A board has two sides: itself, and its mirror image, which is as far from solved if the board is square.
// A view is one group of tiles on one side.

export const PLAIN = 0;
export const MIRRORED = 1;
export const MOST_GROUPS = 3;

@unmanaged
export class Node {
  /** Four bits a cell. The gap's are 0. */
  tiles: u64;
  parent: Node;
  /** The edge of the automaton that led here. */
  edge: u32;
  // A slack is how many more moves may lead away from home before the bound passes the length sought.
  plainSlack: i32;
  mirroredSlack: i32;
  /** The positions of the six views, two in each. */
  private views01: u64;
  private views23: u64;
  private views45: u64;

  @inline tileAt(cell: i32): i32 {
    return <i32>(this.tiles >> <u64>(4 * cell)) & 15;
  }

  @inline tilesAfter(from: i32, to: i32): u64 {
    const tile = <u64>this.tileAt(from);
    return this.tiles ^ (tile << (<u64>(4 * from))) ^ (tile << (<u64>(4 * to)));
  }

  @inline position(view: i32): i32 {
    return load<i32>(changetype<usize>(this) + 4 * view, offsetof<Node>("views01"));
  }

  @inline setPosition(view: i32, position: i32): void {
    store<i32>(changetype<usize>(this) + 4 * view, position, offsetof<Node>("views01"));
  }

  @inline copyPositions(other: Node): void {
    this.views01 = other.views01;
    this.views23 = other.views23;
    this.views45 = other.views45;
  }
}

/** A move that is being weighed. Successive loops fill in its fields. */
@unmanaged
export class Candidate {
  parent: Node;
  edge: u32;
  // For the moved tile's group on each side: its position, where its table keeps that, and what the table says.
  plain: i32;
  mirrored: i32;
  plainAddress: usize;
  mirroredAddress: usize;
  plainByte: u8;
  mirroredByte: u8;
  plainFurther: u8;
  mirroredFurther: u8;
}

/** The nodes at one depth that are still to be expanded. They are stored right after these fields. */
@unmanaged
export class Level {
  next: usize;
  end: usize;
}
