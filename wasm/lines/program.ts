// One iteration of IDA* in multi-tile moves, on up to 16 cells. src/puzzle/solver/proof/line-tables.ts sets it up.
//
// A node holds the board in both frames: `along`, in which its next move follows a row, and `across`, in which
// that move follows a column. Only `across` changes, and it is the child's `along`.

import {
  allocate,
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
import { Frame, gapDown, gapUp, LABEL_BITS, TILE_BITS } from "./sequences";
import { startBuilding } from "./table-builder";

export { allocateWorkspace, nodesLeft, setTop, stack, top, useWorkspace } from "../stack";
export { buildSlice } from "./table-builder";

const SLIDE_BITS = 5;
const SLIDES_IN_OPENING: u32 = 12;
const FRAME_BYTES = 64;
const NODE_BYTES = 64;

@unmanaged
class Node {
  alongLabels: u64;
  alongTiles: u64;
  acrossLabels: u64;
  acrossTiles: u64;
  /** The first slides of the way here. */
  opening: u64;
  /** Which frame is `along`: 0 for the board as it is, 1 for the transposed one. */
  frame: u32;
  // The gap, in that frame.
  row: u32;
  column: u32;
  depth: u32;
  /** Where its table keeps the node, and then what it says. */
  entry: usize;
  moves: u32;
}

const frames = memory.data(2 * FRAME_BYTES, 64);
const root = changetype<Node>(memory.data(NODE_BYTES, 16));

// @inline
function frameAt(index: u32): Frame {
  return changetype<Frame>(frames + index * FRAME_BYTES);
}

/** `labels` are those of the goal's tiles in reading order, the first lowest. Returns the size of its table. */
export function setFrame(index: u32, width: u32, height: u32, gapHome: u32, labels: u64): u32 {
  const frame = frameAt(index);
  frame.width = width;
  frame.height = height;
  frame.gapHome = gapHome;
  frame.labels = labels;
  frame.tiles = 0xedcba9876543210 & ((1 << (TILE_BITS * (width * height - 1))) - 1);
  frame.numberSequences();
  return frame.sequenceCount * height;
}

export function allocateTable(bytes: u32): usize {
  // The builder reads sixteen entries at a time.
  return allocate(bytes + 16);
}

export function setTable(index: u32, table: usize): void {
  frameAt(index).table = table;
}

export function startTable(): void {
  startBuilding(frameAt(0));
}

export function nodeBytes(): usize {
  return NODE_BYTES;
}

export function startSolved(gapHome: u32): void {
  root.alongLabels = frameAt(0).labels;
  root.alongTiles = frameAt(0).tiles;
  root.acrossLabels = frameAt(1).labels;
  root.acrossTiles = frameAt(1).tiles;
  root.row = gapHome / frameAt(0).width;
  root.column = gapHome % frameAt(0).width;
}

/** Tiles go up, down, left and right in moves 0 to 3. */
export function play(move: u32): void {
  if (move < 2) turn(root);
  const width = frameAt(root.frame ^ 1).width;
  const gap = root.column * width + root.row;
  const isBack = (move & 1) === 1;
  root.acrossLabels = step(root.acrossLabels, LABEL_BITS, gap, width, isBack);
  root.acrossTiles = step(root.acrossTiles, TILE_BITS, gap, width, isBack);
  root.column += isBack ? -1 : 1;
  if (move < 2) turn(root);
}

export function lowerBound(): u32 {
  if (isSolved(root)) return 0;
  const byRow = load<u8>(frameAt(0).entryOf(root.alongLabels, root.row));
  return min(byRow, load<u8>(frameAt(1).entryOf(root.acrossLabels, root.column)));
}

/** Makes the board that was played to the start of a search, which may go along the row or along the column. */
export function stackRoot(): void {
  copy(stack, changetype<usize>(root), NODE_BYTES);
  copy(stack + NODE_BYTES, changetype<usize>(root), NODE_BYTES);
  turn(changetype<Node>(stack));
  setTop(stack + 2 * NODE_BYTES);
}

export function searchSlice(length: u32, nodes: i32): i32 {
  const batch = stack - SCRATCH_BYTES;
  const children = batch + BATCH_BYTES;
  for (setNodesLeft(nodes); top > stack; ) {
    if (changetype<Node>(top - NODE_BYTES).depth === length) return FOUND;
    if (nodesLeft <= 0) return PAUSED;
    let end = children;
    for (let node = batch, last = popBatch(batch, NODE_BYTES); node < last; node += NODE_BYTES) {
      end = addChildren(changetype<Node>(node), end);
    }
    setNodesLeft(nodesLeft - <i32>((end - children) / NODE_BYTES));
    // In a loop of their own, the loads of many entries overlap.
    for (let node = children; node < end; node += NODE_BYTES) {
      changetype<Node>(node).moves = load<u8>(changetype<Node>(node).entry);
    }
    let free = top;
    for (let node = children; node < end; node += NODE_BYTES) {
      const child = changetype<Node>(node);
      copy(free, node, NODE_BYTES);
      const isKept = child.depth === length ? isSolved(child) : child.depth + child.moves <= length;
      free += u32(isKept) * NODE_BYTES;
    }
    setTop(free);
  }
  return EXHAUSTED;
}

/** Of the node on top: the higher, the sooner it should be tried. */
export function promise(): i32 {
  return -changetype<Node>(top - NODE_BYTES).moves;
}

/** Of the solution just found: `count << 2 | move`. Only its first slides are known, and the rest are UNKNOWN. */
export function slideAt(index: u32): i32 {
  const node = changetype<Node>(top - NODE_BYTES);
  if (index >= min(node.depth, SLIDES_IN_OPENING)) return UNKNOWN;
  return <i32>(node.opening >> <u64>(SLIDE_BITS * index)) & ((1 << SLIDE_BITS) - 1);
}

// @inline
function addChildren(parent: Node, free: usize): usize {
  return addSlides(parent, addSlides(parent, free, false), true);
}

/** Adds a child for each cell on one side of the gap. */
// @inline
function addSlides(parent: Node, free: usize, isBack: bool): usize {
  const frame = frameAt(parent.frame ^ 1);
  const width = frame.width;
  const move = 2 * (parent.frame ^ 1) + u32(isBack);
  const isRemembered = -u32(parent.depth < SLIDES_IN_OPENING);
  let labels = parent.acrossLabels;
  let tiles = parent.acrossTiles;
  let row = parent.column;
  for (let count: u32 = 1; isBack ? row > 0 : row + 1 < frame.height; count++, free += NODE_BYTES) {
    labels = step(labels, LABEL_BITS, row * width + parent.row, width, isBack);
    tiles = step(tiles, TILE_BITS, row * width + parent.row, width, isBack);
    row += isBack ? -1 : 1;
    const child = changetype<Node>(free);
    child.alongLabels = labels;
    child.alongTiles = tiles;
    child.acrossLabels = parent.alongLabels;
    child.acrossTiles = parent.alongTiles;
    const slide = ((count << 2) | move) & isRemembered;
    child.opening = parent.opening | ((<u64>slide) << (<u64>(SLIDE_BITS * parent.depth)));
    child.frame = parent.frame ^ 1;
    child.row = row;
    child.column = parent.row;
    child.depth = parent.depth + 1;
    child.entry = frame.entryOf(labels, row);
  }
  return free;
}

// @inline
function step(sequence: u64, bits: u64, gap: u32, width: u32, isBack: bool): u64 {
  return isBack ? gapUp(sequence, bits, gap, width) : gapDown(sequence, bits, gap, width);
}

function isSolved(node: Node): bool {
  const frame = frameAt(node.frame);
  return node.alongTiles === frame.tiles && node.row * frame.width + node.column === frame.gapHome;
}

/** The same board, with its next move in the other direction. */
function turn(node: Node): void {
  const address = changetype<usize>(node);
  const along = v128.load(address);
  v128.store(address, v128.load(address, 16));
  v128.store(address, along, 16);
  const row = node.row;
  node.row = node.column;
  node.column = row;
  node.frame ^= 1;
}
