// One iteration of IDA* on a board of at most 16 cells. src/puzzle/solver/pattern-search.ts drives it.
//
// Taken a node at a time, the search would mostly wait for memory and for mispredicted branches. So it goes
// depth first over batches of nodes, in short loops without branches, whose lookups overlap.

import { AutomatonBuilder, cellOfEdge, edgeAt, edgeCountOf, moveOfEdge, stateAfter } from "./automaton";
import { bitAddressOf, isFurther, prepareMoves, settle, slide } from "./patterns";
import { Candidate, Level, MIRRORED, MOST_GROUPS, Node, PLAIN } from "./search-node";
import { cellCount, MOVES, neighbour, setSize } from "./small-grid";
import { buildTablesSlice, cellOn, groups, tableOf, viewOf } from "./views";

export { addGroup } from "./views";

/** No board of 16 cells needs as many moves. */
const MOST_DEPTHS = 256;
const BATCH = 64;
/** Below this depth, sorting costs more than it saves. */
const DEEPEST_SORTED = 16;
const SEQUENCES_PER_SLICE = 5000;

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;

const NODE_BYTES = offsetof<Node>();
const CANDIDATE_BYTES = offsetof<Candidate>();
const LEVEL_BYTES = offsetof<Level>() + (MOVES - 1) * BATCH * NODE_BYTES;

const candidates = memory.data(MOVES * BATCH * CANDIDATE_BYTES, 64);
const kept = changetype<StaticArray<Candidate>>(memory.data(4 * MOVES * BATCH));
const root = changetype<Node>(memory.data(NODE_BYTES, 8));
const rootBounds = changetype<StaticArray<i32>>(memory.data(8));
let rootGap = 0;
let automaton: AutomatonBuilder | null = null;

/** The depth, then the levels. Up to `stackEnd()` it is all that a paused search needs, so searches can take turns. */
export const stack = memory.data(8 + MOST_DEPTHS * LEVEL_BYTES, 64);
export let nodesLeft = 0;

export function setUp(columns: i32, rows: i32): void {
  setSize(columns, rows);
  prepareMoves();
  automaton = new AutomatonBuilder();
}

/** Builds for a few milliseconds. Returns the fraction done, which is 1 only at the end. */
export function buildSlice(): f64 {
  if (automaton!.isDone) return buildTablesSlice();
  automaton!.advance(SEQUENCES_PER_SLICE);
  return 0;
}

/** Tables hold only changes of distance, so a board is set up by playing to it from the solved one. */
export function startSolved(): void {
  rootGap = cellCount - 1;
  root.tiles = 0xfedcba9876543210 & (((<u64>1) << (<u64>(4 * rootGap))) - 1);
  for (let side = PLAIN; side <= MIRRORED; side++) {
    rootBounds[side] = 0;
    for (let group = 0; group < groups.length; group++)
      root.setPosition(side * MOST_GROUPS + group, groups[group]);
  }
}

export function play(move: i32): void {
  const from = neighbour(rootGap, move);
  const tile = root.tileAt(from);
  for (let side = PLAIN; side <= MIRRORED; side++) {
    const position = slide(root.position(viewOf(side, tile)), cellOn(side, from), cellOn(side, rootGap));
    const bitAddress = bitAddressOf(tableOf(side, tile), position, cellOn(side, from));
    const further = isFurther(position, bitAddress, load<u8>(bitAddress >> 3));
    root.setPosition(viewOf(side, tile), settle(position, further));
    rootBounds[side] += 2 * further - 1;
  }
  root.tiles = root.tilesAfter(from, rootGap);
  rootGap = from;
}

export function lowerBound(): i32 {
  return max(rootBounds[PLAIN], rootBounds[MIRRORED]);
}

/** Starts to look for a solution of exactly `length` moves. */
export function startIteration(length: i32): void {
  root.edge = automaton!.edgeInto(rootGap);
  root.plainSlack = (length - rootBounds[PLAIN]) >> 1;
  root.mirroredSlack = (length - rootBounds[MIRRORED]) >> 1;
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
    if (level.next === level.end) {
      depth--;
      continue;
    }
    store<i32>(stack, depth);
    if (depth === length) return FOUND;
    if (nodesLeft <= 0) return PAUSED;
    const end = listCandidates(level);
    locateInTables(end);
    readTables(end);
    const count = keepPromising(end);
    if (count > BATCH && depth < DEEPEST_SORTED) sortKept(count);
    fillLevel(levelAt(++depth), count);
  }
  return EXHAUSTED;
}

export function stackEnd(): usize {
  return changetype<usize>(levelAt(load<i32>(stack) + 1));
}

/** Of the solution just found. */
export function moveFromEnd(index: i32): i32 {
  let node = changetype<Node>(levelAt(load<i32>(stack)).next);
  while (index-- > 0) node = node.parent;
  return moveOfEdge(node.edge);
}

// @inline
function levelAt(depth: i32): Level {
  return changetype<Level>(stack + 8 + depth * LEVEL_BYTES);
}

/** Takes a batch of nodes from `level`, and returns where the list of their moves ends. */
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

// @inline
function propose(address: usize, parent: Node, edge: u32): void {
  changetype<Candidate>(address).parent = parent;
  changetype<Candidate>(address).edge = edge;
}

function locateInTables(end: usize): void {
  for (let address = candidates; address < end; address += CANDIDATE_BYTES) {
    const candidate = changetype<Candidate>(address);
    const parent = candidate.parent;
    const from = cellOfEdge(candidate.edge);
    const to = cellOfEdge(parent.edge);
    const tile = parent.tileAt(from);
    const mirroredFrom = cellOn(MIRRORED, from);
    const plain = slide(parent.position(viewOf(PLAIN, tile)), from, to);
    const mirrored = slide(parent.position(viewOf(MIRRORED, tile)), mirroredFrom, cellOn(MIRRORED, to));
    candidate.plain = plain;
    candidate.mirrored = mirrored;
    candidate.plainAddress = bitAddressOf(tableOf(PLAIN, tile), plain, from);
    candidate.mirroredAddress = bitAddressOf(tableOf(MIRRORED, tile), mirrored, mirroredFrom);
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
    const plainFurther = isFurther(candidate.plain, candidate.plainAddress, candidate.plainByte);
    const mirroredFurther = isFurther(candidate.mirrored, candidate.mirroredAddress, candidate.mirroredByte);
    candidate.plainFurther = <u8>plainFurther;
    candidate.mirroredFurther = <u8>mirroredFurther;
    const parent = candidate.parent;
    kept[count] = candidate;
    count += i32(((parent.plainSlack - plainFurther) | (parent.mirroredSlack - mirroredFurther)) >= 0);
  }
  return count;
}

/** Puts the moves with the most slack first. In the last iteration they are the likeliest to reach the goal. */
function sortKept(count: i32): void {
  for (let sorted = 1; sorted < count; sorted++) {
    const candidate = kept[sorted];
    const slack = slackOf(candidate);
    let index = sorted;
    for (; index > 0 && slackOf(kept[index - 1]) < slack; index--) kept[index] = kept[index - 1];
    kept[index] = candidate;
  }
}

// @inline
function slackOf(candidate: Candidate): i32 {
  return (
    candidate.parent.plainSlack +
    candidate.parent.mirroredSlack -
    candidate.plainFurther -
    candidate.mirroredFurther
  );
}

function fillLevel(level: Level, count: i32): void {
  let free = changetype<usize>(level) + offsetof<Level>();
  level.next = free;
  for (let index = 0; index < count; index++, free += NODE_BYTES) {
    const candidate = kept[index];
    const parent = candidate.parent;
    const from = cellOfEdge(candidate.edge);
    const tile = parent.tileAt(from);
    const node = changetype<Node>(free);
    node.tiles = parent.tilesAfter(from, cellOfEdge(parent.edge));
    node.parent = parent;
    node.edge = candidate.edge;
    node.plainSlack = parent.plainSlack - candidate.plainFurther;
    node.mirroredSlack = parent.mirroredSlack - candidate.mirroredFurther;
    node.copyPositions(parent);
    node.setPosition(viewOf(PLAIN, tile), settle(candidate.plain, candidate.plainFurther));
    node.setPosition(viewOf(MIRRORED, tile), settle(candidate.mirrored, candidate.mirroredFurther));
  }
  level.end = free;
}
