// One stage of the beam search: it sends the tiles in focus home. src/puzzle/solver/beam-workbench.ts drives it.
//
// Each step extends the cheapest leaves by one move. Leaves count as the same when the gap and the tiles in
// focus are in the same cells. Only the cheaper of the two is kept, and none is extended twice, so a beam
// that is caught in a dip of the cost fills it and flows on.

import {
  costOfGap,
  costOfSlide,
  distance,
  focusDistance,
  isInFocus,
  isOpen,
  slide,
  stepOf,
  tileAt,
} from "./evaluation";
import {
  addNode,
  allocateTree,
  clearTree,
  gap,
  hasRoomFor,
  linkTo,
  putGap,
  ROOT,
  trace,
  walkTo,
} from "./move-tree";

export { addToFocus, clearFocus, close, putTile, setCosts, setDistanceCosts, setWeight } from "./evaluation";
export { putGap, trail } from "./move-tree";

const MOVES = 4;
const MOST_BUCKETS = 2048;
const DROPPED = i32.MAX_VALUE;
const EXTENDED = -1;

const RUNNING = 0;
const ARRIVED = 1;
const STUCK = 2;

@unmanaged
class Leaf {
  link: i32;
  /** Of the tiles, counted from that of the root. */
  cost: i32;
  /** The cost with the gap's added. It decides which leaves live. */
  rank: i32;
  hash: u32;
  /** The steps between the tiles in focus and their homes. */
  distance: i32;
}

/** An entry of the table that finds repeated positions. A newer entry pushes out an older one. */
@unmanaged
class Sighting {
  hash: u32;
  /** The leaf's serial number, or EXTENDED. */
  serial: i32;
}

const LEAF_BYTES = offsetof<Leaf>();
const leavesInBucket = changetype<StaticArray<i32>>(memory.data(4 * MOST_BUCKETS, 64));

let beamWidth = 0;
let patience = 0;
let sightings: usize = 0;
let sightingShift = 0;

// The present generation of leaves. It is extended from `cursor` on, into the next one.
let leaves: usize = 0;
let leavesEnd: usize = 0;
let cursor: usize = 0;
let highestKept = 0;
let highestTied = 0;
let tiesLeft = 0;

let children: usize = 0;
let childCount = 0;
let firstSerial = 1;
let bestRank = 0;
let bestLink = 0;
let worstRank = 0;
let arrivedRank = 0;
let arrivedLink = 0;

let recordRank = 0;
let recordLink = 0;
let stepsSinceRecord = 0;

/** After a stage has ended: how many moves it has left in the trail, and made on the board. */
export let trailLength = 0;
export let workLeft = 0;

export function allocate(widestBeam: i32, treeNodes: i32): void {
  const bytes = ((MOVES - 1) * widestBeam + MOVES) * LEAF_BYTES;
  leaves = heap.alloc(bytes);
  children = heap.alloc(bytes);
  sightingShift = clz(6 * widestBeam + 4096);
  sightings = heap.alloc(offsetof<Sighting>() << (32 - sightingShift));
  allocateTree(treeNodes);
}

export function play(move: i32): void {
  putGap(slide(gap + stepOf(move), gap));
}

/** The stage gives up after `mostIdleSteps` steps without a new lowest rank. Some tile in focus must be astray. */
export function startStage(width: i32, mostIdleSteps: i32): void {
  beamWidth = width;
  patience = mostIdleSteps;
  recordRank = DROPPED;
  clearTree();
  startGeneration();
  // The root borrows the place of a leaf. A hash of its own makes the sightings of earlier stages meaningless.
  const root = changetype<Leaf>(leaves);
  root.cost = 0;
  root.hash = hashOf(0, firstSerial);
  root.distance = focusDistance();
  extend(root, ROOT, -1);
  cursor = leavesEnd;
}

export function advance(work: i32): i32 {
  for (workLeft = work; workLeft > 0; ) {
    if (cursor < leavesEnd) {
      extendLeaves();
      continue;
    }
    if (arrivedRank !== DROPPED) return endStage(addNode(arrivedLink), ARRIVED);
    if (childCount === 0) return giveUp();
    stepsSinceRecord++;
    if (bestRank < recordRank) {
      recordRank = bestRank;
      recordLink = bestLink;
      stepsSinceRecord = 0;
    }
    if (stepsSinceRecord > patience || !hasRoomFor(beamWidth + 1)) return giveUp();
    const parents = leaves;
    cursor = leaves = children;
    leavesEnd = leaves + childCount * LEAF_BYTES;
    children = parents;
    chooseSurvivors();
    startGeneration();
  }
  return RUNNING;
}

function giveUp(): i32 {
  return endStage(recordRank === DROPPED ? ROOT : addNode(recordLink), STUCK);
}

function endStage(node: i32, outcome: i32): i32 {
  walkTo(node);
  trailLength = trace(node);
  return outcome;
}

function startGeneration(): void {
  // Serial numbers wrap long after the sightings that bear them are pushed out.
  firstSerial = ((firstSerial + childCount) & 0x3fffffff) + 1;
  childCount = 0;
  bestRank = arrivedRank = DROPPED;
  worstRank = i32.MIN_VALUE;
}

/** Finds the rank that `beamWidth` leaves stay under, from a histogram: sorting would spoil their order. */
function chooseSurvivors(): void {
  const lowest = bestRank;
  const shift = 32 - clz((worstRank - lowest) / min(MOST_BUCKETS, 2 * beamWidth + 32));
  const lastBucket = (worstRank - lowest) >> shift;
  for (let bucket = 0; bucket <= lastBucket; bucket++) leavesInBucket[bucket] = 0;
  for (let address = leaves, end = leavesEnd; address < end; address += LEAF_BYTES) {
    const rank = changetype<Leaf>(address).rank;
    if (rank !== DROPPED) leavesInBucket[(rank - lowest) >> shift]++;
  }
  let bucket = 0;
  let places = beamWidth;
  while (bucket < lastBucket && leavesInBucket[bucket] < places) places -= leavesInBucket[bucket++];
  highestKept = lowest + (bucket << shift) - 1;
  highestTied = highestKept + (1 << shift);
  tiesLeft = places;
}

function extendLeaves(): void {
  let address = cursor;
  for (const end = leavesEnd; address < end && workLeft > 0; address += LEAF_BYTES) {
    const leaf = changetype<Leaf>(address);
    if (leaf.rank > highestTied || (leaf.rank > highestKept && tiesLeft-- <= 0)) continue;
    const node = addNode(leaf.link);
    walkTo(node);
    extend(leaf, node, (leaf.link & 3) ^ 1);
    workLeft--;
  }
  cursor = address;
}

/** The board must be at `node`. */
function extend(leaf: Leaf, node: i32, moveBack: i32): void {
  remember(leaf.hash, EXTENDED);
  const to = gap;
  for (let move = 0; move < MOVES; move++) {
    const from = to + stepOf(move);
    if (move === moveBack || !isOpen[from]) continue;
    const tile = <i32>tileAt[from];
    // Tiles out of focus all count as tile 0. The cells that they fill also tell where the gap is.
    const focusTile = tile * isInFocus[tile];
    const hash = leaf.hash ^ hashOf(focusTile, from) ^ hashOf(focusTile, to);
    const sighting = sightingOf(hash);
    const twinSerial = select(sighting.serial, 0, sighting.hash === hash);
    if (twinSerial === EXTENDED) continue;

    const link = linkTo(node, move);
    const cost = leaf.cost + costOfSlide(tile, from, to);
    const distanceLeft = leaf.distance + (distance(tile, to) - distance(tile, from)) * isInFocus[tile];
    if (distanceLeft === 0) {
      if (cost < arrivedRank) arrivedLink = link;
      arrivedRank = min(arrivedRank, cost);
      continue;
    }
    const rank = cost + costOfGap(tile, from, to);
    if (<u32>(twinSerial - firstSerial) < <u32>childCount) {
      const twin = childAt(twinSerial - firstSerial);
      if (twin.rank <= rank) continue;
      twin.rank = DROPPED;
    }
    remember(hash, firstSerial + childCount);
    const child = childAt(childCount++);
    child.link = link;
    child.cost = cost;
    child.rank = rank;
    child.hash = hash;
    child.distance = distanceLeft;
    worstRank = max(worstRank, rank);
    if (rank < bestRank) {
      bestRank = rank;
      bestLink = link;
    }
  }
}

// @inline
function childAt(index: i32): Leaf {
  return changetype<Leaf>(children + index * LEAF_BYTES);
}

// @inline
function sightingOf(hash: u32): Sighting {
  return changetype<Sighting>(sightings + (hash >> sightingShift) * offsetof<Sighting>());
}

// @inline
function remember(hash: u32, serial: i32): void {
  const sighting = sightingOf(hash);
  sighting.hash = hash;
  sighting.serial = serial;
}

// @inline
function hashOf(tile: i32, cell: i32): u32 {
  const mixed = <u64>((tile << 14) + cell) * 0x9e3779b97f4a7c15;
  return <u32>(((mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9) >> 32);
}
