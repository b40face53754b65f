// Many move sequences do the same as a shorter or earlier one. This finds all such sequences up to a length,
// and builds an automaton that offers only the moves that complete none of them (Taylor and Korf 1993).

import { allocate } from "../stack";
import { cellCount, MOVES, NOWHERE, neighbour } from "./grid";

// A state of the automaton is a list of up to four edges. An edge holds, from the top: the address of the
// next state, how many edges that has (3 bits), the move (2 bits), and the cell that the gap goes to (5 bits).

// @inline
export function edgeAt(state: usize, index: i32): u32 {
  return load<u32>(state + 4 * index);
}

// @inline
export function edgeCountOf(edge: u32): u32 {
  return (edge >> 7) & 7;
}

// @inline
export function cellOfEdge(edge: u32): u32 {
  return edge & 31;
}

// @inline
export function moveOfEdge(edge: u32): u32 {
  return (edge >> 5) & 3;
}

/** A step is a move and its cell. */
export const STEPS = 1 << 7;

// @inline
export function stepOfEdge(edge: u32): u32 {
  return edge & (STEPS - 1);
}

export function stepTo(cell: u32, move: u32): u32 {
  return (move << 5) | cell;
}

// @inline
export function stateAfter(edge: u32): usize {
  return edge >> 10;
}

const CELL_BITS: u64 = 5;
const CELLS_PER_WORD = 12;

/** A sequence of moves, from the gap's cell `start`, that nothing earlier matches. */
@unmanaged
class Sequence {
  /** For twelve cells each: where its tile was at the start, xor the cell itself. */
  lowOrigins: u64;
  highOrigins: u64;
  parent: Sequence | null;
  /** The same without its first move. */
  suffix: Sequence | null;
  nextInBucket: Sequence | null;
  nextInQueue: Sequence | null;
  /** Its state in the automaton. Only beginnings of redundant sequences need one. */
  state: usize;
  start: u8;
  gap: u8;
  length: u8;
  /** Where the tile in the 25th cell was, in the same way. */
  lastOrigin: u8;

  originAt(cell: i32): i32 {
    if (cell === 2 * CELLS_PER_WORD) return this.lastOrigin ^ cell;
    const word = cell < CELLS_PER_WORD ? this.lowOrigins : this.highOrigins;
    return (<i32>(word >> (CELL_BITS * (cell % CELLS_PER_WORD))) & 31) ^ cell;
  }

  changeOrigin(cell: i32, change: i32): void {
    const bits = (<u64>change) << (CELL_BITS * (cell % CELLS_PER_WORD));
    if (cell < CELLS_PER_WORD) this.lowOrigins ^= bits;
    else if (cell < 2 * CELLS_PER_WORD) this.highOrigins ^= bits;
    else this.lastOrigin ^= <u8>change;
  }

  /** Its four extensions are stored right after it. Null stands for a move that is illegal or redundant. */
  extension(move: i32): Sequence | null {
    return load<Sequence | null>(changetype<usize>(this) + 4 * move, offsetof<Sequence>());
  }

  setExtension(move: i32, sequence: Sequence): void {
    store<Sequence>(changetype<usize>(this) + 4 * move, sequence, offsetof<Sequence>());
  }
}

/** Works through the sequences shortest first, a slice at a time. */
export class AutomatonBuilder {
  private buckets: StaticArray<Sequence | null>;
  /** The record that the next sequence will get. */
  private spare: Sequence = allocateSequence();
  private roots: StaticArray<Sequence | null> = new StaticArray<Sequence | null>(cellCount);
  private head: Sequence | null = null;
  private tail: Sequence | null = null;
  private count: i32 = 0;
  isDone: bool = false;

  /** Sequences grow no longer once there are `enough`, a power of two. */
  constructor(private enough: i32) {
    this.buckets = changetype<StaticArray<Sequence | null>>(allocate(4 * enough));
    for (let cell = 0; cell < cellCount; cell++) {
      const root = this.spare;
      root.start = root.gap = <u8>cell;
      this.add(root);
      giveState(root);
      this.roots[cell] = root;
    }
    this.head = this.roots[0];
  }

  /** The edge by which a search starts. */
  edgeInto(gap: i32): u32 {
    return edgeTo(this.roots[gap]!, 0);
  }

  advance(sequences: i32): void {
    for (; sequences > 0 && !this.isDone; sequences--) {
      const sequence = this.head!;
      for (let move = 0; move < MOVES; move++) this.extend(sequence, move);
      const next = sequence.nextInQueue;
      this.head = next;
      this.isDone = !next || (next.length > sequence.length && this.count >= this.enough);
      if (this.isDone) this.writeEdges();
    }
  }

  private extend(sequence: Sequence, move: i32): void {
    const gap = neighbour(sequence.gap, move);
    if (gap === NOWHERE) return;
    const suffix = sequence.length === 0 ? this.roots[gap] : sequence.suffix!.extension(move);
    if (!suffix) return;

    const longer = this.spare;
    const change = sequence.originAt(gap) ^ sequence.originAt(sequence.gap);
    longer.lowOrigins = sequence.lowOrigins;
    longer.highOrigins = sequence.highOrigins;
    longer.lastOrigin = sequence.lastOrigin;
    longer.changeOrigin(gap, change);
    longer.changeOrigin(sequence.gap, change);
    longer.start = sequence.start;
    longer.gap = <u8>gap;
    if (!this.add(longer)) {
      giveState(sequence);
      return;
    }
    longer.parent = sequence;
    longer.suffix = suffix;
    longer.length = sequence.length + 1;
    sequence.setExtension(move, longer);
  }

  /** Queues the spare `sequence`, unless an earlier one has the same effect. */
  private add(sequence: Sequence): bool {
    const low = sequence.lowOrigins;
    const high = sequence.highOrigins;
    const hash = ((low + sequence.start) * 0x9e3779b97f4a7c15 + high) * 0xbf58476d1ce4e5b9;
    const bucket = <i32>(hash >> <u64>(64 - ctz(this.enough)));
    for (let other = this.buckets[bucket]; other; other = other!.nextInBucket) {
      if (other.lowOrigins === low && other.highOrigins === high && other.start === sequence.start)
        return false;
    }
    this.spare = allocateSequence();
    sequence.nextInBucket = this.buckets[bucket];
    this.buckets[bucket] = sequence;
    if (this.tail) this.tail!.nextInQueue = sequence;
    this.tail = sequence;
    this.count++;
    return true;
  }

  private writeEdges(): void {
    for (let sequence = this.roots[0]; sequence !== this.head; sequence = sequence!.nextInQueue) {
      let edge = sequence!.state;
      for (let move = 0; move < MOVES && edge !== 0; move++) {
        const next = sequence!.extension(move);
        if (!next) continue;
        store<u32>(edge, edgeTo(next, move));
        edge += 4;
      }
    }
  }
}

// States lie side by side, away from the sequences, so that the search finds them in the cache.
const STATE_BYTES = 4 * MOVES;
/** An edge has room for addresses below 4 MB. The longest sequences that are asked for fill a fraction of this. */
let freeState = memory.data(3 << 20, 64);

function allocateSequence(): Sequence {
  return changetype<Sequence>(heap.alloc(offsetof<Sequence>() + 4 * MOVES));
}

function edgeTo(sequence: Sequence, move: i32): u32 {
  if (sequence.state === 0) return edgeTo(sequence.suffix!, move);
  let edgeCount = 0;
  for (let next = 0; next < MOVES; next++) edgeCount += i32(sequence.extension(next) !== null);
  return <u32>((sequence.state << 10) | (edgeCount << 7) | stepTo(sequence.gap, move));
}

function giveState(sequence: Sequence | null): void {
  if (!sequence || sequence.state !== 0) return;
  sequence.state = freeState;
  freeState += STATE_BYTES;
  giveState(sequence.parent);
}
