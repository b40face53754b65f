// One iteration of IDA* on a board of at most 16 cells. src/puzzle/solver/pattern-search.ts drives it.
//
// The tiles are split into groups, whose distances add up to a lower bound. A square board gives a second
// bound through its mirror image. So the search follows up to six views: each group, plain and mirrored.
//
// Taken a node at a time, the search would mostly wait for memory and for mispredicted branches. So it goes
// depth first over batches of nodes, in short loops without branches, whose lookups overlap.

import { AutomatonBuilder, cellOfEdge, edgeAt, edgeCountOf, moveOfEdge, stateAfter } from "./automaton";
import { bitAddressOf, isFurther, prepareMoves, settle, slide, TableBuilder } from "./patterns";
import { cellCount, mirror, MOST_CELLS, MOVES, neighbour, setSize } from "./small-grid";

const MOST_GROUPS = 3;
const MOST_DEPTHS = 256;
const BATCH = 64;
const ZONES_PER_SLICE = 4000;
const SEQUENCES_PER_SLICE = 10000;

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;

/** Tiles are named by their home cells. The positions of the six views are stored right after these fields. */
@unmanaged
class Node {
  /** Four bits a cell. The gap's are 0. */
  tiles: u64;
  parent: Node;
  /** The edge of the automaton that led here. */
  edge: u32;
  // A slack is how many more moves may lead away from home before the bound passes the length sought.
  plainSlack: i32;
  mirroredSlack: i32;

  @inline position(view: i32): i32 {
    return load<i32>(changetype<usize>(this) + 4 * view, offsetof<Node>());
  }

  @inline setPosition(view: i32, position: i32): void {
    store<i32>(changetype<usize>(this) + 4 * view, position, offsetof<Node>());
  }

  @inline tileAt(cell: i32): i32 {
    return <i32>(this.tiles >> <u64>(4 * cell)) & 15;
  }

  @inline copyPositions(other: Node): void {
    const source = changetype<usize>(other);
    const target = changetype<usize>(this);
    store<u64>(target, load<u64>(source, offsetof<Node>()), offsetof<Node>());
    store<u64>(target, load<u64>(source, offsetof<Node>() + 8), offsetof<Node>() + 8);
    store<u64>(target, load<u64>(source, offsetof<Node>() + 16), offsetof<Node>() + 16);
  }
}

/** A move that is being weighed. Its fields are filled in by successive loops. */
@unmanaged
class Candidate {
  parent: Node;
  edge: u32;
  plain: i32;
  mirrored: i32;
  plainAddress: usize;
  mirroredAddress: usize;
  plainByte: i32;
  mirroredByte: i32;

  @inline get plainFurther(): i32 {
    return isFurther(this.plain, this.plainAddress, this.plainByte);
  }

  @inline get mirroredFurther(): i32 {
    return isFurther(this.mirrored, this.mirroredAddress, this.mirroredByte);
  }
}

/** The nodes at one depth, which are stored right after these fields. */
@unmanaged
class Level {
  next: usize;
  end: usize;
}

const NODE_BYTES = offsetof<Node>() + 8 * MOST_GROUPS;
const CANDIDATE_BYTES = offsetof<Candidate>();
const LEVEL_BYTES = offsetof<Level>() + (MOVES - 1) * BATCH * NODE_BYTES;

const mirrorOf = changetype<StaticArray<u8>>(memory.data(MOST_CELLS));
const plainViewOf = changetype<StaticArray<u8>>(memory.data(MOST_CELLS));
const mirroredViewOf = changetype<StaticArray<u8>>(memory.data(MOST_CELLS));
const plainTableOf = changetype<StaticArray<usize>>(memory.data(4 * MOST_CELLS));
const mirroredTableOf = changetype<StaticArray<usize>>(memory.data(4 * MOST_CELLS));
const candidates = memory.data(MOVES * BATCH * CANDIDATE_BYTES, 64);
const kept = changetype<StaticArray<Candidate>>(memory.data(4 * MOVES * BATCH));
const root = changetype<Node>(memory.data(NODE_BYTES, 8));

/** All that a paused search needs lies from here to `stackEnd()`, so searches can take turns. */
export const stack = memory.data(8 + MOST_DEPTHS * LEVEL_BYTES, 64);
export let nodesLeft = 0;

const groups: i32[] = [];
const builders: TableBuilder[] = [];
let automaton: AutomatonBuilder | null = null;
let isSquare = false;
let rootGap = 0;
let plainBound = 0;
let mirroredBound = 0;

export function setUp(columns: i32, rows: i32): void {
  setSize(columns, rows);
  isSquare = columns == rows;
  for (let cell = 0; cell < cellCount; cell++) mirrorOf[cell] = <u8>(isSquare ? mirror(cell) : cell);
  prepareMoves();
  automaton = new AutomatonBuilder();
}

/** `homes` has a bit for each tile of the group. */
export function addGroup(homes: i32): void {
  groups.push(homes);
}

/** Builds for a few milliseconds. Returns the fraction done, which is 1 only at the end. */
export function buildSlice(): f64 {
  if (!automaton!.isDone) {
    automaton!.advance(SEQUENCES_PER_SLICE);
    return 0;
  }
  if (builders.length == 0 || builders[builders.length - 1].isDone) startTable(builders.length);
  const builder = builders[builders.length - 1];
  builder.advance(ZONES_PER_SLICE);
  return (builders.length - 1 + (builder.isDone ? 1 : builder.fraction * 0.99)) / groups.length;
}

function startTable(group: i32): void {
  const builder = new TableBuilder(groups[group]);
  builders.push(builder);
  for (let tiles = groups[group]; tiles != 0; tiles &= tiles - 1) {
    const tile = ctz(tiles);
    plainViewOf[tile] = <u8>group;
    mirroredViewOf[mirrorOf[tile]] = <u8>(MOST_GROUPS + group);
    plainTableOf[tile] = mirroredTableOf[mirrorOf[tile]] = builder.table;
  }
}

/** Tables hold only changes of distance, so a board is set up by walking to it from the solved one. */
export function startSolved(): void {
  rootGap = cellCount - 1;
  root.tiles = 0xfedcba9876543210 & ((<u64>1 << <u64>(4 * rootGap)) - 1);
  for (let group = 0; group < groups.length; group++) {
    root.setPosition(group, groups[group]);
    root.setPosition(MOST_GROUPS + group, groups[group]);
  }
  plainBound = mirroredBound = 0;
}

export function play(move: i32): void {
  const from = neighbour(rootGap, move);
  const tile = root.tileAt(from);
  plainBound += playInView(plainViewOf[tile], plainTableOf[tile], from, rootGap);
  mirroredBound += playInView(mirroredViewOf[tile], mirroredTableOf[tile], mirrorOf[from], mirrorOf[rootGap]);
  root.tiles = moveTile(root.tiles, tile, from, rootGap);
  rootGap = from;
}

function playInView(view: i32, table: usize, from: i32, to: i32): i32 {
  const position = slide(root.position(view), from, to);
  const address = bitAddressOf(table, position, from);
  const further = isFurther(position, address, load<u8>(address >> 3));
  root.setPosition(view, settle(position, further));
  return 2 * further - 1;
}

@inline
function moveTile(tiles: u64, tile: u64, from: i32, to: i32): u64 {
  return tiles ^ (tile << <u64>(4 * from)) ^ (tile << <u64>(4 * to));
}

export function lowerBound(): i32 {
  return max(plainBound, mirroredBound);
}

@inline
function levelAt(depth: i32): Level {
  return changetype<Level>(stack + 8 + depth * LEVEL_BYTES);
}

export function stackEnd(): usize {
  return changetype<usize>(levelAt(load<i32>(stack) + 1));
}

/** Starts to look for a solution of exactly `length` moves. */
export function startIteration(length: i32): void {
  root.edge = automaton!.edgeInto(rootGap);
  root.plainSlack = (length - plainBound) >> 1;
  root.mirroredSlack = (length - mirroredBound) >> 1;
  const level = levelAt(0);
  level.next = changetype<usize>(level) + offsetof<Level>();
  level.end = level.next + NODE_BYTES;
  memory.copy(level.next, changetype<usize>(root), NODE_BYTES);
  store<i32>(stack, 0);
}

export function searchSlice(length: i32, nodes: i32): i32 {
  nodesLeft = nodes;
  for (let depth = load<i32>(stack); depth >= 0; ) {
    const level = levelAt(depth);
    if (level.next == level.end) {
      depth--;
      continue;
    }
    store<i32>(stack, depth);
    if (depth == length) return FOUND;
    if (nodesLeft <= 0) return PAUSED;
    const end = listCandidates(level);
    slideCandidates(end);
    readTables(end);
    fillLevel(levelAt(++depth), keepPromising(end));
  }
  return EXHAUSTED;
}

/** Of the solution just found. */
export function moveFromEnd(index: i32): i32 {
  let node = changetype<Node>(levelAt(load<i32>(stack)).next);
  while (index-- > 0) node = node.parent;
  return moveOfEdge(node.edge);
}

function listCandidates(level: Level): usize {
  const batchEnd = min(level.end, level.next + BATCH * NODE_BYTES);
  let end = candidates;
  for (let address = level.next; address < batchEnd; address += NODE_BYTES) {
    const node = changetype<Node>(address);
    const state = stateAfter(node.edge);
    // Writing all four is quicker than asking how many there are. The needless ones are written over.
    propose(end, node, edgeAt(state, 0));
    propose(end + CANDIDATE_BYTES, node, edgeAt(state, 1));
    propose(end + 2 * CANDIDATE_BYTES, node, edgeAt(state, 2));
    propose(end + 3 * CANDIDATE_BYTES, node, edgeAt(state, 3));
    end += edgeCountOf(node.edge) * CANDIDATE_BYTES;
  }
  nodesLeft -= <i32>((batchEnd - level.next) / NODE_BYTES);
  level.next = batchEnd;
  return end;
}

@inline
function propose(address: usize, parent: Node, edge: u32): void {
  changetype<Candidate>(address).parent = parent;
  changetype<Candidate>(address).edge = edge;
}

function slideCandidates(end: usize): void {
  for (let address = candidates; address < end; address += CANDIDATE_BYTES) {
    const candidate = changetype<Candidate>(address);
    const parent = candidate.parent;
    const from = cellOfEdge(candidate.edge);
    const to = cellOfEdge(parent.edge);
    const tile = parent.tileAt(from);
    const plain = slide(parent.position(plainViewOf[tile]), from, to);
    const mirrored = slide(parent.position(mirroredViewOf[tile]), mirrorOf[from], mirrorOf[to]);
    candidate.plain = plain;
    candidate.mirrored = mirrored;
    candidate.plainAddress = bitAddressOf(plainTableOf[tile], plain, from);
    candidate.mirroredAddress = bitAddressOf(mirroredTableOf[tile], mirrored, mirrorOf[from]);
  }
}

/** These loads miss the cache. In a loop with nothing else, dozens of them are under way at once. */
function readTables(end: usize): void {
  for (let address = candidates; address < end; address += CANDIDATE_BYTES) {
    const candidate = changetype<Candidate>(address);
    candidate.plainByte = load<u8>(candidate.plainAddress >> 3);
    candidate.mirroredByte = load<u8>(candidate.mirroredAddress >> 3);
  }
}

/** Returns how many it has put in `kept`. */
function keepPromising(end: usize): i32 {
  let count = 0;
  for (let address = candidates; address < end; address += CANDIDATE_BYTES) {
    const candidate = changetype<Candidate>(address);
    const plainSlack = candidate.parent.plainSlack - candidate.plainFurther;
    const mirroredSlack = candidate.parent.mirroredSlack - candidate.mirroredFurther;
    kept[count] = candidate;
    count += i32((plainSlack | mirroredSlack) >= 0);
  }
  return count;
}

function fillLevel(level: Level, count: i32): void {
  let free = (level.next = changetype<usize>(level) + offsetof<Level>());
  for (let index = 0; index < count; index++, free += NODE_BYTES) {
    const candidate = kept[index];
    const parent = candidate.parent;
    const plainFurther = candidate.plainFurther;
    const mirroredFurther = candidate.mirroredFurther;
    const from = cellOfEdge(candidate.edge);
    const tile = parent.tileAt(from);
    const node = changetype<Node>(free);
    node.tiles = moveTile(parent.tiles, tile, from, cellOfEdge(parent.edge));
    node.parent = parent;
    node.edge = candidate.edge;
    node.plainSlack = parent.plainSlack - plainFurther;
    node.mirroredSlack = parent.mirroredSlack - mirroredFurther;
    node.copyPositions(parent);
    node.setPosition(plainViewOf[tile], settle(candidate.plain, plainFurther));
    node.setPosition(mirroredViewOf[tile], settle(candidate.mirrored, mirroredFurther));
  }
  level.end = free;
}
