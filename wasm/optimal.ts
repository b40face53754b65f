// One iteration of IDA* on a board of at most 16 cells. src/puzzle/solver/pattern-search.ts drives it.
//
// Taken a node at a time, the search would mostly wait for memory and for mispredicted branches. So it goes
// depth first over batches of nodes, in short loops without branches, whose lookups overlap.

import { AutomatonBuilder, edgeAt, edgeCountOf, edgeOf, stateAfter } from "./automaton";
import { prepareOrders } from "./orders";
import { entryOf, isNearer, positionAfter, settle, wordAround } from "./patterns";
import { Candidate, MIRRORED, MOVES_IN_OPENING, Node, PLAIN, stepOf } from "./search-node";
import { cellCount, MOVES, neighbour, setSize } from "./small-grid";
import { buildTablesSlice, makeSolved, prepareSteps } from "./views";

export { addGroup } from "./views";

/** No board of 16 cells needs as many moves. */
const MOST_DEPTHS = 256;
const BATCH = 32;
/** Below this depth, sorting costs more than it saves. */
const DEEPEST_SORTED = 16;
const SEQUENCES_PER_SLICE = 5000;

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
const UNKNOWN = -1;

const NODE_BYTES = offsetof<Node>();
const CANDIDATE_BYTES = offsetof<Candidate>();

const batch = memory.data(BATCH * NODE_BYTES, 64);
const candidates = memory.data(MOVES * BATCH * CANDIDATE_BYTES, 64);
const kept = changetype<StaticArray<Candidate>>(memory.data(4 * MOVES * BATCH));
const root = changetype<Node>(memory.data(NODE_BYTES, 8));
const rootBounds = changetype<StaticArray<i32>>(memory.data(8));
let rootGap = 0;
let automaton: AutomatonBuilder | null = null;

/**
 * The nodes still to be expanded, with the deepest on top. It is all that a paused search needs, so searches
 * can take turns.
 */
export const stack = memory.data(MOST_DEPTHS * (MOVES - 1) * BATCH * NODE_BYTES, 64);
export let top = stack;
export let nodesLeft = 0;

export function setUp(columns: i32, rows: i32): void {
  setSize(columns, rows);
  prepareOrders();
  prepareSteps();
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
  makeSolved(root);
  rootBounds[PLAIN] = rootBounds[MIRRORED] = 0;
}

export function play(move: i32): void {
  rootGap = neighbour(rootGap, move);
  const edge = edgeOf(move, rootGap);
  for (let side = PLAIN; side <= MIRRORED; side++) {
    const group = root.groupMovedBy(side, edge);
    const slide = stepOf(edge).slide(side);
    const position = positionAfter(root.position(side, group), slide);
    const entry = entryOf(position, slide.from);
    const nearer = isNearer(position, entry, wordAround(entry));
    root.setPosition(side, group, settle(position, nearer));
    rootBounds[side] += 1 - 2 * nearer;
  }
  root.tiles = root.tilesAfter(edge);
}

export function lowerBound(): i32 {
  return max(rootBounds[PLAIN], rootBounds[MIRRORED]);
}

/** Starts to look for a solution of exactly `length` moves. */
export function startIteration(length: i32): void {
  root.edge = automaton!.edgeInto(rootGap);
  for (let side = PLAIN; side <= MIRRORED; side++) root.setSlack(side, (length - rootBounds[side]) >> 1);
  memory.copy(stack, changetype<usize>(root), NODE_BYTES);
  top = stack + NODE_BYTES;
}

export function searchSlice(length: i32, nodes: i32): i32 {
  for (nodesLeft = nodes; top > stack; ) {
    const depth = <i32>topNode().depth;
    if (depth === length) return FOUND;
    if (nodesLeft <= 0) return PAUSED;
    const count = keepPromising(listCandidates(popBatch()));
    if (count > BATCH && depth < DEEPEST_SORTED) sortKept(count);
    pushKept(count);
  }
  return EXHAUSTED;
}

/** Of the solution just found. Only its first moves are known, and the rest are UNKNOWN. */
export function moveAt(index: i32): i32 {
  const node = topNode();
  return index < min(<i32>node.depth, MOVES_IN_OPENING)
    ? <i32>(node.opening >> <u64>(2 * index)) & 3
    : UNKNOWN;
}

// @inline
function topNode(): Node {
  return changetype<Node>(top - NODE_BYTES);
}

/** Moves nodes from the stack to `batch`, and returns where they end. Mixing depths keeps every batch full. */
function popBatch(): usize {
  const bytes = min(top - stack, BATCH * NODE_BYTES);
  top -= bytes;
  memory.copy(batch, top, bytes);
  nodesLeft -= <i32>(bytes / NODE_BYTES);
  return batch + bytes;
}

/** Lists the moves from the nodes in `batch`, and returns how many there are. */
function listCandidates(batchEnd: usize): i32 {
  let end = candidates;
  for (let address = batch; address < batchEnd; address += NODE_BYTES) {
    const node = changetype<Node>(address);
    const state = stateAfter(node.edge);
    // Writing all four is quicker than asking how many there are. The needless ones are written over.
    propose(end, node, edgeAt(state, 0));
    propose(end + CANDIDATE_BYTES, node, edgeAt(state, 1));
    propose(end + 2 * CANDIDATE_BYTES, node, edgeAt(state, 2));
    propose(end + 3 * CANDIDATE_BYTES, node, edgeAt(state, 3));
    end += edgeCountOf(node.edge) * CANDIDATE_BYTES;
  }
  return <i32>((end - candidates) / CANDIDATE_BYTES);
}

// @inline
function propose(address: usize, parent: Node, edge: u32): void {
  changetype<Candidate>(address).parent = parent;
  changetype<Candidate>(address).edge = edge;
}

/** Returns how many of the candidates it has put in `kept`. */
function keepPromising(count: i32): i32 {
  return sift(MIRRORED, sift(PLAIN, count));
}

/** The plain side weighs every candidate, and the mirrored side only those that the plain one has kept. */
// @inline
function candidateFor(side: i32, index: i32): Candidate {
  return side === PLAIN ? changetype<Candidate>(candidates + index * CANDIDATE_BYTES) : kept[index];
}

/** Keeps the candidates that have slack enough on one side, and returns how many. */
// @inline
function sift(side: i32, count: i32): i32 {
  // Each step waits for the loads of the last. In loops of their own, those of many candidates overlap.
  for (let index = 0; index < count; index++) slideTile(side, candidateFor(side, index));
  for (let index = 0; index < count; index++) findEntry(side, candidateFor(side, index));
  for (let index = 0; index < count; index++) readEntry(candidateFor(side, index));
  let keptCount = 0;
  for (let index = 0; index < count; index++) {
    const candidate = candidateFor(side, index);
    kept[keptCount] = candidate;
    keptCount += i32(updateSlack(side, candidate) >= 0);
  }
  return keptCount;
}

// @inline
function slideTile(side: i32, candidate: Candidate): void {
  const parent = candidate.parent;
  const position = parent.position(side, parent.groupMovedBy(side, candidate.edge));
  const slide = stepOf(candidate.edge).slide(side);
  candidate.setPosition(side, positionAfter(position, slide));
  candidate.gap = <u8>slide.from;
}

// @inline
function findEntry(side: i32, candidate: Candidate): void {
  candidate.entry = entryOf(candidate.position(side), candidate.gap);
}

// @inline
function readEntry(candidate: Candidate): void {
  candidate.word = wordAround(candidate.entry);
}

// @inline
function updateSlack(side: i32, candidate: Candidate): i32 {
  const position = candidate.position(side);
  const nearer = isNearer(position, candidate.entry, candidate.word);
  const slack = candidate.parent.slack(side) - 1 + nearer;
  candidate.setPosition(side, settle(position, nearer));
  candidate.setSlack(side, slack);
  return slack;
}

/** At each depth, puts the moves with the most slack on top. They are the likeliest to reach the goal. */
function sortKept(count: i32): void {
  for (let sorted = 1; sorted < count; sorted++) {
    const candidate = kept[sorted];
    const urgency = urgencyOf(candidate);
    let index = sorted;
    for (; index > 0 && urgencyOf(kept[index - 1]) > urgency; index--) kept[index] = kept[index - 1];
    kept[index] = candidate;
  }
}

// @inline
function urgencyOf(candidate: Candidate): i32 {
  return ((<i32>candidate.parent.depth) << 8) + candidate.slack(PLAIN) + candidate.slack(MIRRORED);
}

function pushKept(count: i32): void {
  let free = top;
  for (let index = 0; index < count; index++, free += NODE_BYTES) {
    const candidate = kept[index];
    const parent = candidate.parent;
    const edge = candidate.edge;
    const plainGroup = parent.groupMovedBy(PLAIN, edge);
    const mirroredGroup = parent.groupMovedBy(MIRRORED, edge);
    const node = changetype<Node>(free);
    node.tiles = parent.tilesAfter(edge);
    node.opening = parent.openingAfter(edge);
    node.depth = parent.depth + 1;
    node.edge = edge;
    node.slacks = candidate.slacks;
    node.copyPositions(parent);
    node.setPosition(PLAIN, plainGroup, candidate.position(PLAIN));
    node.setPosition(MIRRORED, mirroredGroup, candidate.position(MIRRORED));
  }
  top = free;
}
