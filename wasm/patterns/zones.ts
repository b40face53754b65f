// A zone is the cells that a group of tiles fills, and the pocket of other cells that the gap is in. Zones are
// numbered, and every slide from one to another is worked out beforehand, so that a search only looks it up.

import { allocate } from "../stack";
import { cellCount, cellsBeside, linkBetween, linkCount, MOST_CELLS } from "./grid";
import { countOrders, REORDERING_BITS, reorderingOf } from "./orders";

/** Any further pockets count as one with the last, which only weakens the bound a little. */
const MOST_POCKETS = 4;
const FILLINGS_PER_SLICE = 2000;

// A slide holds the zone that it leads to, and below that its reordering.

export const NO_SLIDE: u32 = 0;
export const REORDERING_MASK = (1 << REORDERING_BITS) - 1;

export function zoneAfter(slide: u32): i32 {
  return slide >> REORDERING_BITS;
}

export function reorderingOfSlide(slide: u32): i32 {
  return slide & REORDERING_MASK;
}

/** One way to fill cells. */
@unmanaged
class Filling {
  /** Two bits a cell. */
  pockets: u64;
  firstZone: i32;

  zoneOf(gap: i32): i32 {
    return this.firstZone + (<i32>(this.pockets >> <u64>(2 * gap)) & 3);
  }
}

/** The zones of all groups of one size. */
@unmanaged
export class Zones {
  fillings: usize;
  slides: usize;
  count: i32;
  /** A table has a block for each zone, with a bit for each order. */
  blockBytes: i32;
  /** The first set of filled cells whose slides are not yet listed. */
  unlisted: i32;

  /** Where the slide along `link` is kept. */
  slideAt(zone: i32, link: i32): usize {
    return this.slides + 4 * (zone * linkCount + link);
  }

  filling(filled: i32): Filling {
    let smallerSets = 0;
    for (let tiles = 1; filled !== 0; filled &= filled - 1) smallerSets += choose(ctz(filled), tiles++);
    return changetype<Filling>(this.fillings + smallerSets * offsetof<Filling>());
  }
}

const zonesBySize = changetype<StaticArray<Zones | null>>(memory.data(4 * MOST_CELLS));

export function zonesFor(tiles: i32): Zones {
  if (!zonesBySize[tiles]) {
    const zones = new Zones();
    zones.blockBytes = ((countOrders(tiles) + 127) >> 7) << 4;
    zones.count = 0;
    zones.fillings = allocate(choose(cellCount, tiles) * offsetof<Filling>());
    zones.unlisted = (1 << tiles) - 1;
    for (let filled = zones.unlisted; filled < 1 << cellCount; filled = nextSet(filled))
      numberPockets(zones, filled);
    zones.slides = allocate(4 * zones.count * linkCount);
    zonesBySize[tiles] = zones;
  }
  return zonesBySize[tiles]!;
}

function numberPockets(zones: Zones, filled: i32): void {
  const filling = zones.filling(filled);
  filling.firstZone = zones.count;
  for (let open = ((1 << cellCount) - 1) & ~filled, number = 0; open !== 0; number++, zones.count++) {
    const pocket = number === MOST_POCKETS - 1 ? open : pocketAround(ctz(open), filled);
    for (let gaps = pocket; gaps !== 0; gaps &= gaps - 1)
      filling.pockets |= (<u64>number) << (<u64>(2 * ctz(gaps)));
    open &= ~pocket;
  }
}

function pocketAround(cell: i32, filled: i32): i32 {
  let pocket = 0;
  for (let edge = 1 << cell; edge !== 0; edge &= ~(pocket | filled)) {
    pocket |= edge & -edge;
    edge |= cellsBeside[ctz(edge)];
  }
  return pocket;
}

/** Works for a few milliseconds on the zones that have been asked for. Returns whether any work was left. */
export function listMoreSlides(): bool {
  let listed = 0;
  for (let tiles = 1; tiles < MOST_CELLS; tiles++) {
    const zones = zonesBySize[tiles];
    for (; zones && zones.unlisted < 1 << cellCount && listed < FILLINGS_PER_SLICE; listed++) {
      listSlides(zones, zones.unlisted);
      zones.unlisted = nextSet(zones.unlisted);
    }
  }
  return listed > 0;
}

function listSlides(zones: Zones, filled: i32): void {
  const filling = zones.filling(filled);
  for (let tiles = filled; tiles !== 0; tiles &= tiles - 1) {
    const from = ctz(tiles);
    for (let gaps = cellsBeside[from] & ~filled; gaps !== 0; gaps &= gaps - 1) {
      const to = ctz(gaps);
      const after = filled ^ (1 << from) ^ (1 << to);
      const target = zones.filling(after).zoneOf(from);
      const slide = (target << REORDERING_BITS) | reorderingOf(filled, from, after, to);
      store<u32>(zones.slideAt(filling.zoneOf(to), linkBetween(from, to)), slide);
    }
  }
}

/** The next larger number with as many bits set. */
function nextSet(filled: i32): i32 {
  const carried = filled + (filled & -filled);
  return carried | ((filled ^ carried) >> (2 + ctz(filled)));
}

const binomials = changetype<StaticArray<i32>>(memory.data(4 * (MOST_CELLS + 1) * MOST_CELLS));

/** The ways to choose `tiles` of `cells`. */
function choose(cells: i32, tiles: i32): i32 {
  if (tiles >= cells || tiles === 0) return i32(tiles <= cells);
  const at = cells * MOST_CELLS + tiles;
  if (binomials[at] === 0) binomials[at] = choose(cells - 1, tiles - 1) + choose(cells - 1, tiles);
  return binomials[at];
}
