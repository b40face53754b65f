// Pattern tables: for a group of up to eight tiles, how many moves of those tiles it takes to send them home.
//
// A group's position is a zone and an order. A move changes the distance by exactly one, so its second bit
// tells up from down, and that bit is all that a table keeps. The breadth-first search that fills a table
// maps a zone's whole block of orders at a time. Until a position is `settled`, its bit in the table says
// that it has been reached. A zone's distances are all odd or all even, so two frontiers never share a block.

import { allocate } from "../stack";
import { linkCount } from "./grid";
import { countOrders, listOf, reorder, UNCHANGED } from "./orders";
import { listMoreSlides, NO_SLIDE, reorderingOfSlide, Zones, zoneAfter, zonesFor } from "./zones";

const WORK_PER_SLICE = 400_000;

let zones = changetype<Zones>(0);
let table: usize = 0;
let settled: usize = 0;
/** For each zone: the distance at which it was last reached, plus one. */
let dueAt = changetype<StaticArray<u8>>(0);
// The orders that the zone in hand has gained, as a block and as a list, and the same block after a slide.
let fresh: usize = 0;
let freshOrders: usize = 0;
let moved: usize = 0;

let distance = 0;
let zone = 0;
let reached: f64 = 0;
let reachedBefore: f64 = 0;
let positionCount: f64 = 0;

/** Returns where the table will be. */
export function startTable(homes: i32, gapHome: i32): usize {
  const tiles = popcnt(homes);
  zones = zonesFor(tiles);
  positionCount = <f64>zones.count * countOrders(tiles);
  table = allocate(zones.count * zones.blockBytes);
  settled = allocate(zones.count * zones.blockBytes);
  dueAt = changetype<StaticArray<u8>>(allocate(zones.count));
  fresh = allocate(zones.blockBytes);
  moved = allocate(zones.blockBytes);
  freshOrders = allocate(2 * countOrders(tiles));
  const home = zones.filling(homes).zoneOf(gapHome);
  store<u8>(table + home * zones.blockBytes, 1);
  dueAt[home] = 1;
  return table;
}

/** Builds for a few milliseconds. Returns the fraction done, which is 1 only at the end. */
export function buildSlice(): f64 {
  if (listMoreSlides()) return 0;
  for (let work = 0; work < WORK_PER_SLICE; work++) {
    if (dueAt[zone] === <u8>(distance + 1)) work += visit();
    if (++zone < zones.count) continue;
    if (reached === reachedBefore) return 1;
    reachedBefore = reached;
    zone = 0;
    distance++;
  }
  return (0.99 * reached) / positionCount;
}

/** Settles the orders of `zone` that are first reached at this distance, and passes them on. Returns the work. */
function visit(): i32 {
  const freshCount = settleFresh();
  reached += freshCount;
  for (let link = 0; link < linkCount && freshCount > 0; link++) {
    const slide = load<u32>(zones.slideAt(zone, link));
    if (slide !== NO_SLIDE) passOn(zoneAfter(slide), reorderingOfSlide(slide), freshCount);
  }
  return freshCount + zones.blockBytes / 4;
}

function settleFresh(): i32 {
  const bytes = zones.blockBytes;
  const bits = table + zone * bytes;
  const done = settled + zone * bytes;
  const cleared: u64 = distance & 2 ? 0 : -1;
  let end = freshOrders;
  for (let byte = 0; byte < bytes; byte += 8) {
    let orders = load<u64>(bits + byte) & ~load<u64>(done + byte);
    store<u64>(fresh + byte, orders);
    store<u64>(done + byte, load<u64>(done + byte) | orders);
    store<u64>(bits + byte, load<u64>(bits + byte) ^ (orders & cleared));
    for (; orders !== 0; orders &= orders - 1, end += 2) store<u16>(end, 8 * byte + <i32>ctz(orders));
  }
  return <i32>(end - freshOrders) >> 1;
}

function passOn(target: i32, reordering: i32, freshCount: i32): void {
  const bytes = zones.blockBytes;
  const source = reordering === UNCHANGED ? fresh : moved;
  if (reordering !== UNCHANGED) {
    const list = listOf(reordering);
    for (let byte = 0; byte < bytes; byte += 16) v128.store(source + byte, i64x2.splat(0));
    for (let next = freshOrders, end = next + 2 * freshCount; next < end; next += 2) {
      const order = reorder(load<u16>(next), list);
      const byte = source + (order >> 3);
      store<u8>(byte, <u32>load<u8>(byte) | (1 << (order & 7)));
    }
  }
  const bits = table + target * bytes;
  const done = settled + target * bytes;
  for (let byte = 0; byte < bytes; byte += 16) {
    const gained = v128.andnot(v128.load(source + byte), v128.load(done + byte));
    v128.store(bits + byte, v128.or(v128.load(bits + byte), gained));
  }
  dueAt[target] = <u8>(distance + 2);
}
