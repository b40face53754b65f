// Pattern tables: for a group of up to six tiles, how many moves of those tiles it takes to send them home.
//
// A group's position is a zone (the cells that it fills, and the pocket of other cells that the gap is in)
// and an order (which tile is where, in reading order). A move changes the distance by exactly one, so a
// single bit of it tells up from down, and that bit is all that a table keeps. The breadth-first search
// that fills a table holds a zone's 720 orders as one block of bits, and maps whole blocks at a time.

import { cellCount, MOST_CELLS, MOVES, NOWHERE, neighbour } from "./small-grid";

const MOST_TILES = 6;
const ORDERS = 720;
const BLOCK_BYTES = 96;
/** The most are 20,482, on 2x8. */
const MOST_ZONES = 41 * 512;
/** A table has a row for each order. Most moves keep the order, so they stay near in memory. */
const ROW_BYTES = MOST_ZONES / 8;

/** For a set of filled cells: its index in `zonesOf`. The detour keeps that table small enough for the cache. */
const indexOf = changetype<StaticArray<u16>>(memory.data(2 << MOST_CELLS, 64));
/** The first zone of a set of filled cells (top 16 bits), and for each cell its pocket's number (3 bits). */
const zonesOf = changetype<StaticArray<u64>>(memory.data(8 << MOST_CELLS, 64));
let setCount = 0;
/** At `(from * MOST_TILES + to) * ORDERS + order`: the order after the tile in place `from` goes to place `to`. */
const reordered = changetype<StaticArray<u16>>(memory.data(2 * MOST_TILES * MOST_TILES * ORDERS, 64));
const cellsBeside = changetype<StaticArray<i32>>(memory.data(4 * MOST_CELLS));

/** Zones are counted among those that fill as many cells. */
// @inline
function zoneOf(filled: i32, gap: i32): i32 {
  const zones = zonesOf[indexOf[filled]];
  return <i32>(zones >> 48) + (<i32>(zones >> <u64>(3 * gap)) & 7);
}

/** The place in reading order of the tile in `cell`, within its group. */
// @inline
function placeOf(filled: i32, cell: i32): i32 {
  return popcnt(filled & ((1 << cell) - 1));
}

// @inline
function reorderingOf(filled: i32, from: i32, to: i32): i32 {
  return (placeOf(filled, from) * MOST_TILES + placeOf(filled ^ (1 << from), to)) * ORDERS;
}

// A position is packed as: its distance modulo 4 (2 bits), its order (10 bits), its filled cells (16 bits).

/** The position after the tile in `from` slides to `to`. Its distance is still the old one. */
// @inline
export function slide(position: i32, from: i32, to: i32): i32 {
  const filled = position & 0xffff;
  const order = <i32>reordered[reorderingOf(filled, from, to) + ((position >> 16) & 0x3ff)];
  return (position & (3 << 26)) | (order << 16) | (filled ^ (1 << from) ^ (1 << to));
}

/** Where `table` keeps a position: an address, counted in bits. */
// @inline
export function bitAddressOf(table: usize, position: i32, gap: i32): usize {
  return 8 * table + ((position >> 16) & 0x3ff) * MOST_ZONES + zoneOf(position & 0xffff, gap);
}

/** Of a position fresh from `slide`: 1 when the slide led away from home, 0 when it led towards it. */
// @inline
export function isFurther(position: i32, bitAddress: usize, byte: i32): i32 {
  return ~((byte >> (<i32>bitAddress & 7)) ^ (((position >> 26) + 1) >> 1)) & 1;
}

/** Brings the distance of a position fresh from `slide` up to date. */
// @inline
export function settle(position: i32, further: i32): i32 {
  return (position + ((2 * further - 1) << 26)) & 0xfffffff;
}

export function prepareMoves(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    for (let move = 0; move < MOVES; move++) {
      const next = neighbour(cell, move);
      if (next !== NOWHERE) cellsBeside[cell] |= 1 << next;
    }
  }
  for (let digits = 0; digits < 1 << (3 * MOST_TILES); digits++) {
    if (!isOrder(digits)) continue;
    for (let from = 0; from < MOST_TILES; from++) {
      for (let to = 0; to < MOST_TILES; to++) {
        reordered[(from * MOST_TILES + to) * ORDERS + rankOf(digits)] = <u16>(
          rankOf(moveDigit(digits, from, to))
        );
      }
    }
  }
}

// While `reordered` is filled in, an order is spelled out as six octal digits.

function digitAt(digits: i32, place: i32): i32 {
  return (digits >> (3 * place)) & 7;
}

function isOrder(digits: i32): bool {
  let present = 0;
  for (let place = 0; place < MOST_TILES; place++) present |= 1 << digitAt(digits, place);
  return present === (1 << MOST_TILES) - 1;
}

function moveDigit(digits: i32, from: i32, to: i32): i32 {
  const rest = (digits & ((1 << (3 * from)) - 1)) | ((digits >> (3 * from + 3)) << (3 * from));
  return (
    (rest & ((1 << (3 * to)) - 1)) |
    (digitAt(digits, from) << (3 * to)) |
    ((rest >> (3 * to)) << (3 * to + 3))
  );
}

/** The sorted order has rank 0, and the orders of a smaller group come first, so all groups share one numbering. */
function rankOf(digits: i32): i32 {
  let rank = 0;
  for (let place = MOST_TILES - 1; place > 0; place--) {
    rank *= place + 1;
    for (let earlier = 0; earlier < place; earlier++)
      rank += i32(digitAt(digits, earlier) > digitAt(digits, place));
  }
  return rank;
}

function pocketAround(cell: i32, filled: i32): i32 {
  let pocket = 0;
  for (let edge = 1 << cell; edge !== 0; edge &= ~(pocket | filled)) {
    pocket |= edge & -edge;
    edge |= cellsBeside[ctz(edge)];
  }
  return pocket;
}

function allocateZeroed(bytes: i32): usize {
  return changetype<usize>(new StaticArray<u8>(bytes));
}

const freshOrders = changetype<StaticArray<u16>>(memory.data(2 * ORDERS));

/** Fills one table, a slice at a time. */
export class TableBuilder {
  table: usize = 0;
  private zoneCount: i32 = 0;
  private filledOf: StaticArray<u16> = new StaticArray<u16>(MOST_ZONES);
  private pocketOf: StaticArray<u16> = new StaticArray<u16>(MOST_ZONES);
  private orderCount: i32 = 1;
  private seen: usize = 0;
  private frontier: usize = 0;
  private nextFrontier: usize = 0;
  private distance: i32 = 0;
  private zone: i32 = 0;
  private reached: i32 = 0;
  private reachedBefore: i32 = 0;
  isDone: bool = false;

  constructor(homes: i32) {
    for (let count = popcnt(homes); count > 1; count--) this.orderCount *= count;
    this.numberZones(popcnt(homes));
    const bytes = this.zoneCount * BLOCK_BYTES;
    this.table = allocateZeroed(this.orderCount * ROW_BYTES);
    this.seen = allocateZeroed(bytes);
    this.frontier = allocateZeroed(bytes);
    this.nextFrontier = allocateZeroed(bytes);
    store<u8>(this.frontier + zoneOf(homes, cellCount - 1) * BLOCK_BYTES, 1);
  }

  get fraction(): f64 {
    return this.isDone ? 1 : <f64>this.reached / <f64>(this.zoneCount * this.orderCount);
  }

  advance(zones: i32): void {
    for (; zones > 0 && !this.isDone; zones--) {
      this.visit(this.zone);
      if (++this.zone < this.zoneCount) continue;
      const emptied = this.frontier;
      this.frontier = this.nextFrontier;
      this.nextFrontier = emptied;
      this.zone = 0;
      this.distance++;
      this.isDone = this.reached === this.reachedBefore;
      this.reachedBefore = this.reached;
    }
  }

  private numberZones(tileCount: i32): void {
    const board = (1 << cellCount) - 1;
    for (let filled = 0; filled <= board; filled++) {
      if (popcnt(filled) !== tileCount) continue;
      let zones = (<u64>this.zoneCount) << 48;
      for (let open = board & ~filled, number: u64 = 0; open !== 0; number++, this.zoneCount++) {
        const pocket = pocketAround(ctz(open), filled);
        for (let gaps = pocket; gaps !== 0; gaps &= gaps - 1) zones |= number << (<u64>(3 * ctz(gaps)));
        this.filledOf[this.zoneCount] = <u16>filled;
        this.pocketOf[this.zoneCount] = <u16>pocket;
        open &= ~pocket;
      }
      indexOf[filled] = <u16>setCount;
      zonesOf[setCount++] = zones;
    }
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
    const filled = <i32>this.filledOf[zone];
    for (let tiles = filled; tiles !== 0; tiles &= tiles - 1) {
      const from = ctz(tiles);
      for (let gaps = cellsBeside[from] & this.pocketOf[zone]; gaps !== 0; gaps &= gaps - 1) {
        this.passOn(zone, from, ctz(gaps), freshCount);
      }
    }
  }

  /** Leaves only unseen orders in the zone's frontier, and lists them. From now on they count as seen. */
  private keepFresh(zone: i32): i32 {
    const frontier = this.frontier + zone * BLOCK_BYTES;
    const seen = this.seen + zone * BLOCK_BYTES;
    let freshCount = 0;
    for (let byte = 0; byte < BLOCK_BYTES; byte += 8) {
      let fresh = load<u64>(frontier + byte) & ~load<u64>(seen + byte);
      store<u64>(frontier + byte, fresh);
      include(seen + byte, fresh);
      for (; fresh !== 0; fresh &= fresh - 1) freshOrders[freshCount++] = <u16>(8 * byte + <i32>ctz(fresh));
    }
    return freshCount;
  }

  private passOn(zone: i32, from: i32, to: i32, freshCount: i32): void {
    const filled = <i32>this.filledOf[zone];
    const source = this.frontier + zone * BLOCK_BYTES;
    const target = this.nextFrontier + zoneOf(filled ^ (1 << from) ^ (1 << to), from) * BLOCK_BYTES;
    if (placeOf(filled, from) === placeOf(filled ^ (1 << from), to)) {
      for (let byte = 0; byte < BLOCK_BYTES; byte += 8) include(target + byte, load<u64>(source + byte));
    } else {
      const reordering = reorderingOf(filled, from, to);
      for (let index = 0; index < freshCount; index++)
        setBit(target, reordered[reordering + freshOrders[index]]);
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
