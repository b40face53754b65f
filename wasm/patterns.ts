// Pattern tables: for a group of up to six tiles, how many moves of those tiles it takes to send them home.
//
// A group's position is a zone and an order. A move changes the distance by exactly one, so a single bit of
// it tells up from down, and that bit is all that a table keeps. The breadth-first search that fills a table
// holds a zone's 720 orders as one block of bits, and maps whole blocks at a time.

import { ORDERS, reorder, reorderingOf } from "./orders";
import { cellCount, cellsBeside, Slide, slideOf } from "./small-grid";
import { endOfZones, filledOf, firstZone, MOST_ZONES, numberZones, pocketOf, zoneOf } from "./zones";

export const MOST_GROUPS = 3;
const BLOCK_BYTES = 96;
/** A table has a row for each order. Most moves keep the order, so they stay near in memory. */
const ROW_BYTES = MOST_ZONES / 8;
const ROWS_PER_GROUP = 1 << 10;
const tables = memory.data(MOST_GROUPS * ROWS_PER_GROUP * ROW_BYTES, 64);

// A position is packed as: its distance modulo 4 (2 bits), its group (4), its order (10), its filled cells (16).

const ONE_MOVE: u32 = 1 << 30;

export function homePosition(group: i32, homes: i32): u32 {
  return (group << 26) | homes;
}

/** The position after `slide`, on the guess that it leads away from home. */
// @inline
export function positionAfter(position: u32, slide: Slide): u32 {
  const reordering = reorderingOf(slide.placeBefore(position), slide.placeAfter(position));
  const order = reorder((position >> 16) & 0x3ff, reordering);
  return (((position & ~(0x3ff << 16)) ^ slide.cells) + ONE_MOVE) | (order << 16);
}

/** Which bit of the tables stands for a position. */
// @inline
export function entryOf(position: u32, gap: i32): u32 {
  return ((position >> 16) & 0x3fff) * MOST_ZONES + zoneOf(position & 0xffff, gap);
}

/** The 32 bits around an entry. */
// @inline
export function wordAround(entry: u32): u32 {
  return load<u32>(4 * (entry >> 5), tables);
}

/** Of a position fresh from `positionAfter`: 1 when the guess was wrong and it is nearer home, or else 0. */
// @inline
export function isNearer(position: u32, entry: u32, word: u32): i32 {
  return ((word >> entry) ^ (position >> 31)) & 1;
}

/** Corrects the distance of a position fresh from `positionAfter`. */
// @inline
export function settle(position: u32, nearer: i32): u32 {
  return position - nearer * 2 * ONE_MOVE;
}

function allocateZeroed(bytes: i32): usize {
  return changetype<usize>(new StaticArray<u8>(bytes));
}

const freshOrders = changetype<StaticArray<u16>>(memory.data(2 * ORDERS));

/** Fills one table, a slice at a time. */
export class TableBuilder {
  private table: usize = 0;
  private orderCount: i32 = 1;
  private seen: usize = 0;
  private frontier: usize = 0;
  private nextFrontier: usize = 0;
  private distance: i32 = 0;
  private zone: i32 = 0;
  private reached: i32 = 0;
  private reachedBefore: i32 = 0;
  isDone: bool = false;

  constructor(group: i32, homes: i32) {
    for (let count = popcnt(homes); count > 1; count--) this.orderCount *= count;
    numberZones(popcnt(homes));
    this.table = tables + group * ROWS_PER_GROUP * ROW_BYTES;
    this.zone = firstZone;
    const bytes = (endOfZones - firstZone) * BLOCK_BYTES;
    this.seen = allocateZeroed(bytes);
    this.frontier = allocateZeroed(bytes);
    this.nextFrontier = allocateZeroed(bytes);
    setBit(this.blockIn(this.frontier, zoneOf(homes, cellCount - 1)), 0);
  }

  get fraction(): f64 {
    return this.isDone ? 1 : <f64>this.reached / <f64>((endOfZones - firstZone) * this.orderCount);
  }

  advance(zones: i32): void {
    for (; zones > 0 && !this.isDone; zones--) {
      this.visit(this.zone);
      if (++this.zone < endOfZones) continue;
      const emptied = this.frontier;
      this.frontier = this.nextFrontier;
      this.nextFrontier = emptied;
      this.zone = firstZone;
      this.distance++;
      this.isDone = this.reached === this.reachedBefore;
      this.reachedBefore = this.reached;
    }
  }

  @inline private blockIn(blocks: usize, zone: i32): usize {
    return blocks + (zone - firstZone) * BLOCK_BYTES;
  }

  /** Records the orders of `zone` that are first reached at this distance, and passes them on. */
  private visit(zone: i32): void {
    const freshCount = this.keepFresh(zone);
    if (freshCount === 0) return;
    this.reached += freshCount;
    if (this.distance & 2) {
      for (let index = 0; index < freshCount; index++)
        setBit(this.table + ROW_BYTES * freshOrders[index], zone);
    }
    for (let tiles = <i32>filledOf[zone]; tiles !== 0; tiles &= tiles - 1) {
      const from = ctz(tiles);
      for (let gaps = cellsBeside[from] & pocketOf[zone]; gaps !== 0; gaps &= gaps - 1) {
        this.passOn(zone, slideOf(from, ctz(gaps)), freshCount);
      }
    }
  }

  /** Leaves only unseen orders in the zone's frontier, and lists them. From now on they count as seen. */
  private keepFresh(zone: i32): i32 {
    const frontier = this.blockIn(this.frontier, zone);
    const seen = this.blockIn(this.seen, zone);
    let freshCount = 0;
    for (let byte = 0; byte < BLOCK_BYTES; byte += 8) {
      let fresh = load<u64>(frontier + byte) & ~load<u64>(seen + byte);
      store<u64>(frontier + byte, fresh);
      include(seen + byte, fresh);
      for (; fresh !== 0; fresh &= fresh - 1) freshOrders[freshCount++] = <u16>(8 * byte + <i32>ctz(fresh));
    }
    return freshCount;
  }

  private passOn(zone: i32, slide: Slide, freshCount: i32): void {
    const filled = <i32>filledOf[zone];
    const source = this.blockIn(this.frontier, zone);
    const target = this.blockIn(this.nextFrontier, zoneOf(filled ^ slide.cells, slide.from));
    if (slide.placeBefore(filled) === slide.placeAfter(filled)) {
      for (let byte = 0; byte < BLOCK_BYTES; byte += 8) include(target + byte, load<u64>(source + byte));
    } else {
      const reordering = reorderingOf(slide.placeBefore(filled), slide.placeAfter(filled));
      for (let index = 0; index < freshCount; index++)
        setBit(target, reorder(freshOrders[index], reordering));
    }
  }
}

// @inline
function setBit(bits: usize, index: i32): void {
  store<u8>(bits + (index >> 3), <i32>load<u8>(bits + (index >> 3)) | (1 << (index & 7)));
}

// @inline
function include(address: usize, bits: u64): void {
  store<u64>(address, load<u64>(address) | bits);
}
