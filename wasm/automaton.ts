// Many move sequences do the same as a shorter or earlier one. This finds all such sequences up to a length,
// and builds an automaton that offers only the moves that complete none of them (Taylor and Korf 1993).

import { cellCount, MOVES, NOWHERE, neighbour } from "./small-grid";

// A state of the automaton is a list of up to four edges. An edge holds, from the top: the address of the
// next state, how many edges that has (3 bits), the move (2 bits), and the cell that the gap goes to (4 bits).

/** An edge that leads to no state. */
// @inline
export function edgeOf(move: i32, cell: i32): u32 {
  return (move << 4) | cell;
}

// @inline
export function edgeAt(state: usize, index: i32): u32 {
  return load<u32>(state + 4 * index);
}

// @inline
export function edgeCountOf(edge: u32): i32 {
  return (edge >> 6) & 7;
}

// @inline
export function cellOfEdge(edge: u32): i32 {
  return edge & 15;
}

// @inline
export function moveOfEdge(edge: u32): i32 {
  return (edge >> 4) & 3;
}

// @inline
export function stateAfter(edge: u32): usize {
  return edge >> 9;
}

const BUCKET_BITS = 16;
/** Sequences grow no longer once there are this many. On 4x4 that is at 11 moves; longer ones gain little. */
const ENOUGH_SEQUENCES = 1 << 16;

/** A sequence of moves, from the gap's cell `start`, that nothing earlier matches. */
@unmanaged
class Sequence {
  /** Four bits a cell: where its tile was at the start. */
  origins: u64;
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

  /** Its four extensions are stored right after it. Null stands for a move that is illegal or redundant. */
  extension(move: i32): Sequence | null {
    return load<Sequence | null>(changetype<usize>(this) + 4 * move, offsetof<Sequence>() + 1);
  }

  setExtension(move: i32, sequence: Sequence): void {
    store<Sequence>(changetype<usize>(this) + 4 * move, sequence, offsetof<Sequence>() + 1);
  }
}

/** Works through the sequences shortest first, a slice at a time. */
export class AutomatonBuilder {
  private buckets: StaticArray<Sequence | null> = new StaticArray<Sequence | null>(1 << BUCKET_BITS);
  private roots: StaticArray<Sequence | null> = new StaticArray<Sequence | null>(cellCount);
  private head: Sequence | null = null;
  private tail: Sequence | null = null;
  private count: i32 = 0;
  isDone: bool = false;

  constructor() {
    for (let cell = 0; cell < cellCount; cell++) {
      const root = this.add(0xfedcba9876543210, cell, cell)!;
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
      this.isDone = !next || (next.length > sequence.length && this.count >= ENOUGH_SEQUENCES);
      if (this.isDone) this.writeEdges();
    }
  }

  private extend(sequence: Sequence, move: i32): void {
    const gap = neighbour(sequence.gap, move);
    if (gap === NOWHERE) return;
    const suffix = sequence.length === 0 ? this.roots[gap] : sequence.suffix!.extension(move);
    if (!suffix) return;

    const from = <u64>gap * 4;
    const to = <u64>sequence.gap * 4;
    const change = ((sequence.origins >> from) ^ (sequence.origins >> to)) & 15;
    const longer = this.add(sequence.origins ^ (change << from) ^ (change << to), sequence.start, gap);
    if (!longer) {
      giveState(sequence);
      return;
    }
    longer.parent = sequence;
    longer.suffix = suffix;
    longer.length = sequence.length + 1;
    sequence.setExtension(move, longer);
  }

  /** Queues a new sequence, or returns null when an earlier one has the same effect. */
  private add(origins: u64, start: i32, gap: i32): Sequence | null {
    const bucket = <i32>(((origins + start) * 0x9e3779b97f4a7c15) >> (64 - BUCKET_BITS));
    let other = this.buckets[bucket];
    while (other) {
      if (other.origins === origins && other.start === start) return null;
      other = other.nextInBucket;
    }
    const sequence = changetype<Sequence>(heap.alloc(offsetof<Sequence>() + 1 + 4 * MOVES));
    sequence.origins = origins;
    sequence.start = <u8>start;
    sequence.gap = <u8>gap;
    sequence.nextInBucket = this.buckets[bucket];
    this.buckets[bucket] = sequence;
    if (this.tail) this.tail!.nextInQueue = sequence;
    this.tail = sequence;
    this.count++;
    return sequence;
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
let freeState = memory.data(STATE_BYTES * ENOUGH_SEQUENCES, 64);

function edgeTo(sequence: Sequence, move: i32): u32 {
  if (sequence.state === 0) return edgeTo(sequence.suffix!, move);
  let edgeCount = 0;
  for (let next = 0; next < MOVES; next++) edgeCount += i32(sequence.extension(next) !== null);
  return <u32>((sequence.state << 9) | (edgeCount << 6) | edgeOf(move, sequence.gap));
}

function giveState(sequence: Sequence | null): void {
  if (!sequence || sequence.state !== 0) return;
  sequence.state = freeState;
  freeState += STATE_BYTES;
  giveState(sequence.parent);
}
