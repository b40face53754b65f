// One iteration of IDA* in single-tile moves. src/puzzle/solver/proof/pattern-tables.ts sets it up.
//
// Taken a node at a time, the search would mostly wait for memory and for mispredicted branches. So it goes
// depth first over batches of nodes, in short loops without branches, whose lookups overlap.

import {
  allocate,
  BATCH,
  BATCH_BYTES,
  copy,
  EXHAUSTED,
  FOUND,
  nodesLeft,
  PAUSED,
  popBatch,
  SCRATCH_BYTES,
  setNodesLeft,
  setTop,
  stack,
  top,
  UNKNOWN,
} from "../stack";
import {
  AutomatonBuilder,
  cellOfEdge,
  edgeAt,
  edgeCountOf,
  moveOfEdge,
  stateAfter,
  stepTo,
} from "./automaton";
import { cellCount, linkBetween, linkCount, MOST_CELLS, MOVES, NOWHERE, neighbour, setSize } from "./grid";
import { findEntry, findSlide, layout, lookUp, settle } from "./lookups";
import { countOrders, prepareOrders, reorderingBytes, reorderings } from "./orders";
import {
  boundsOf,
  CANDIDATE_BYTES,
  Candidate,
  MOVES_IN_OPENING,
  NODE_BYTES,
  Node,
  promiseOf,
  Tile,
  tileWithHome,
} from "./records";
import { listMoreSlides, zonesFor } from "./zones";

export { allocateWorkspace, nodesLeft, setTop, stack, top, useWorkspace } from "../stack";
export { buildSlice, startTable } from "./table-builder";

/** Below this depth, sorting costs more than it saves. */
const DEEPEST_SORTED: u32 = 16;
const SEQUENCES_PER_SLICE = 5000;
/** In the scratch space, the candidates follow the batch, and the list of those that are kept follows them. */
const KEPT_AT = BATCH_BYTES + MOVES * BATCH * CANDIDATE_BYTES;

const solved = changetype<Node>(memory.data(NODE_BYTES, 16));
const root = changetype<Node>(memory.data(NODE_BYTES, 16));
const names = changetype<StaticArray<i32>>(memory.data(4 * MOST_CELLS));
let automaton: AutomatonBuilder | null = null;

export function setUp(columns: i32, rows: i32, mostTiles: i32): void {
  setSize(columns, rows);
  prepareOrders(mostTiles);
  layout.slideBytes = i32x4.splat(4 * linkCount);
  layout.reorderings = i32x4.splat(<i32>reorderings);
  layout.reorderingBytes = i32x4.splat(reorderingBytes);
  layout.orderBits = 32 - clz(countOrders(mostTiles) | 7);
  layout.orderMask = i32x4.splat((1 << layout.orderBits) - 1);
}

export function tableBytes(tiles: i32): i32 {
  return zonesFor(tiles).count * zonesFor(tiles).blockBytes;
}

export function allocateTable(tiles: i32): usize {
  return allocate(tableBytes(tiles));
}

/** Groups that are turned or mirrored copies of each other share a table, so each has its own names for the cells. */
export function nameCell(cell: i32, name: i32): void {
  names[cell] = name;
}

/** `homes`, a bit for each tile, and `gapHome` go by the names that were given last. */
export function addGroup(view: i32, group: i32, table: usize, homes: i32, gapHome: i32): void {
  const zones = zonesFor(popcnt(homes));
  const lane = 4 * view;
  store<u32>(solved.positionAt(group) + lane, zones.filling(homes).zoneOf(gapHome) << layout.orderBits);
  for (let home = 0; home < cellCount; home++) {
    if (!((homes >> names[home]) & 1)) continue;
    solved.setHomeAt(home, home);
    const tile = tileWithHome(home);
    const fields = changetype<usize>(tile) + lane;
    store<u32>(fields, table, offsetof<Tile>("table"));
    store<u32>(fields, zones.blockBytes, offsetof<Tile>("blockBytes"));
    store<u32>(fields, 1 << (8 * group), offsetof<Tile>("unit"));
    store<i32>(tile.maskAt(group) + lane, -1);
    for (let gap = 0; gap < cellCount; gap++) {
      for (let move = 0; move < MOVES; move++) {
        const cell = neighbour(gap, move);
        if (cell === NOWHERE) continue;
        const slides = zones.slideAt(0, linkBetween(names[gap], names[cell]));
        store<u32>(tile.slidesAt(stepTo(cell, move)) + lane, slides);
      }
    }
  }
}

/** Works on the slides and the automaton for a few milliseconds. Returns whether they are ready. */
export function prepareSlice(enoughSequences: i32): bool {
  if (listMoreSlides()) return false;
  if (!automaton) automaton = new AutomatonBuilder(enoughSequences);
  automaton!.advance(SEQUENCES_PER_SLICE);
  return automaton!.isDone;
}

export function nodeBytes(): usize {
  return NODE_BYTES;
}

/** Tables hold only changes of distance, so a board is set up by playing to it from the solved one. */
export function startSolved(gapHome: i32): void {
  copy(changetype<usize>(root), changetype<usize>(solved), NODE_BYTES);
  root.edge = gapHome;
}

export function play(move: i32): void {
  const address = stack - SCRATCH_BYTES;
  propose(address, root, stepTo(neighbour(root.gap, move), move));
  lookUpAll(address, address + CANDIDATE_BYTES);
  settle(changetype<Candidate>(address));
  makeChild(root, changetype<Candidate>(address));
}

export function lowerBound(): i32 {
  const bounds = boundsOf(root.distances);
  const pairs = i32x4.max_s(bounds, i32x4.shuffle(bounds, bounds, 2, 3, 0, 1));
  return max(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

/** Makes the board that was played to the start of a search. */
export function stackRoot(): void {
  const node = changetype<Node>(stack);
  copy(stack, changetype<usize>(root), NODE_BYTES);
  node.edge = automaton!.edgeInto(root.gap);
  node.opening = node.depth = 0;
  setTop(stack + NODE_BYTES);
}

/** Looks for a solution of exactly `length` moves. */
export function searchSlice(length: u32, nodes: i32): i32 {
  const batch = stack - SCRATCH_BYTES;
  const first = batch + BATCH_BYTES;
  const kept = changetype<StaticArray<Candidate>>(batch + KEPT_AT);
  for (setNodesLeft(nodes); top > stack; ) {
    const depth = changetype<Node>(top - NODE_BYTES).depth;
    if (depth === length) return FOUND;
    if (nodesLeft <= 0) return PAUSED;
    const end = listCandidates(batch, popBatch(batch, NODE_BYTES));
    setNodesLeft(nodesLeft - <i32>((end - first) / CANDIDATE_BYTES));
    lookUpAll(first, end);
    let count = 0;
    for (let address = first; address < end; address += CANDIDATE_BYTES) {
      const candidate = changetype<Candidate>(address);
      settle(candidate);
      const movesLeft = i32x4.splat(length - candidate.parent.depth);
      kept[count] = candidate;
      count += i32(i32x4.all_true(i32x4.lt_s(boundsOf(candidate.distances), movesLeft)));
    }
    if (count > BATCH && depth < DEEPEST_SORTED) sort(kept, count);
    let free = top;
    for (let index = 0; index < count; index++, free += NODE_BYTES)
      makeChild(changetype<Node>(free), kept[index]);
    setTop(free);
  }
  return EXHAUSTED;
}

/** Of the node on top: the higher, the sooner it should be tried. */
export function promise(): i32 {
  return promiseOf(changetype<Node>(top - NODE_BYTES).distances);
}

/** Of the solution just found: `count << 2 | move`. Only its first slides are known, and the rest are UNKNOWN. */
export function slideAt(index: u32): i32 {
  const node = changetype<Node>(top - NODE_BYTES);
  if (index >= min(node.depth, MOVES_IN_OPENING)) return UNKNOWN;
  return (1 << 2) | (<i32>(node.opening >> <u64>(2 * index)) & 3);
}

/** Lists the moves from the nodes in `batch`, and returns where they end. */
// @inline
function listCandidates(batch: usize, batchEnd: usize): usize {
  let end = batch + BATCH_BYTES;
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
  return end;
}

// @inline
function propose(address: usize, parent: Node, edge: u32): void {
  changetype<Candidate>(address).parent = parent;
  changetype<Candidate>(address).edge = edge;
}

// @inline
function lookUpAll(first: usize, end: usize): void {
  for (let at = first; at < end; at += CANDIDATE_BYTES) findSlide(changetype<Candidate>(at));
  for (let at = first; at < end; at += CANDIDATE_BYTES) lookUp<u32>(changetype<Candidate>(at));
  for (let at = first; at < end; at += CANDIDATE_BYTES) findEntry(changetype<Candidate>(at));
  for (let at = first; at < end; at += CANDIDATE_BYTES) lookUp<u8>(changetype<Candidate>(at));
}

/** At each depth, puts the most promising moves on top. */
function sort(kept: StaticArray<Candidate>, count: i32): void {
  for (let sorted = 0; sorted < count; sorted++) {
    const candidate = kept[sorted];
    candidate.urgency = (candidate.parent.depth << 10) + promiseOf(candidate.distances);
    let index = sorted;
    for (; index > 0 && kept[index - 1].urgency > candidate.urgency; index--) kept[index] = kept[index - 1];
    kept[index] = candidate;
  }
}

/** The child may take its parent's place. */
// @inline
function makeChild(child: Node, candidate: Candidate): void {
  const parent = candidate.parent;
  const edge = candidate.edge;
  const depth = parent.depth;
  const gap = parent.gap;
  const move = moveOfEdge(edge) & -u32(depth < MOVES_IN_OPENING);
  const opening = parent.opening | ((<u64>move) << (<u64>(2 * depth)));
  const home = parent.homeAt(cellOfEdge(edge));
  v128.store(changetype<usize>(child), v128.load(changetype<usize>(parent), 32), 32);
  v128.store(changetype<usize>(child), v128.load(changetype<usize>(parent), 48), 48);
  child.distances = candidate.distances;
  child.opening = opening;
  child.edge = edge;
  child.depth = depth + 1;
  child.setHomeAt(gap, home);
  const tile = candidate.tile;
  const position = candidate.position;
  setPosition(0, child, parent, tile, position);
  setPosition(1, child, parent, tile, position);
  setPosition(2, child, parent, tile, position);
  setPosition(3, child, parent, tile, position);
}

// @inline
function setPosition(group: u32, child: Node, parent: Node, tile: Tile, moved: v128): void {
  const kept = v128.load(parent.positionAt(group));
  v128.store(child.positionAt(group), v128.bitselect(moved, kept, v128.load(tile.maskAt(group))));
}
