// Weighs a move in all four views at once. Each step waits for the loads of the last, so a search takes one step
// for a whole batch of candidates before the next, and their loads overlap.

import { cellOfEdge } from "./automaton";
import { REORDERING_BITS } from "./orders";
import { Candidate, Node, Tile, tileWithHome } from "./records";
import { REORDERING_MASK } from "./zones";

/** What depends on the board's size, in every lane. */
@unmanaged
class Layout {
  slideBytes: v128;
  reorderings: v128;
  reorderingBytes: v128;
  orderMask: v128;
  orderBits: i32;
}

/** In memory, because every thread needs it. */
export const layout = changetype<Layout>(memory.data(offsetof<Layout>(), 16));

/** Finds where the slide is kept that the moved tile makes in its group's zone. */
// @inline
export function findSlide(candidate: Candidate): void {
  const parent = candidate.parent;
  const tile = tileWithHome(parent.homeAt(cellOfEdge(candidate.edge)));
  const position = v128.or(
    v128.or(positionIfIn(0, tile, parent), positionIfIn(1, tile, parent)),
    v128.or(positionIfIn(2, tile, parent), positionIfIn(3, tile, parent)),
  );
  const zone = i32x4.shr_u(position, layout.orderBits);
  candidate.tile = tile;
  candidate.position = position;
  candidate.lookup = i32x4.add(v128.load(tile.slidesAt(candidate.edge)), i32x4.mul(zone, layout.slideBytes));
}

// @inline
function positionIfIn(group: u32, tile: Tile, node: Node): v128 {
  return v128.and(v128.load(node.positionAt(group)), v128.load(tile.maskAt(group)));
}

/** Makes the slide that was looked up, and finds where the table keeps the new position. */
// @inline
export function findEntry(candidate: Candidate): void {
  const slide = candidate.lookup;
  const list = i32x4.mul(v128.and(slide, i32x4.splat(REORDERING_MASK)), layout.reorderingBytes);
  const before = i32x4.shl(v128.and(candidate.position, layout.orderMask), 1);
  const order = v128.and(gather(i32x4.add(layout.reorderings, i32x4.add(list, before))), layout.orderMask);
  const zone = i32x4.shr_u(slide, REORDERING_BITS);
  const block = i32x4.add(candidate.tile.table, i32x4.mul(zone, candidate.tile.blockBytes));
  candidate.position = v128.or(i32x4.shl(zone, layout.orderBits), order);
  candidate.lookup = i32x4.add(block, i32x4.shr_u(order, 3));
}

// @inline
export function lookUp<Found>(candidate: Candidate): void {
  const at = changetype<usize>(candidate);
  store<u32>(at, load<Found>(load<u32>(at)));
  store<u32>(at, load<Found>(load<u32>(at, 4)), 4);
  store<u32>(at, load<Found>(load<u32>(at, 8)), 8);
  store<u32>(at, load<Found>(load<u32>(at, 12)), 12);
}

/** Gives the moved group its new distance: one less or one more. The table has its second bit. */
// @inline
export function settle(candidate: Candidate): void {
  const unit = candidate.tile.unit;
  const two = i32x4.add(unit, unit);
  const ifNearer = i8x16.sub(candidate.parent.distances, unit);
  const bit = bitInByte(candidate.position);
  const isFarther = v128.xor(isNone(candidate.lookup, bit), isNone(ifNearer, two));
  candidate.distances = i8x16.add(ifNearer, v128.and(isFarther, two));
}

/** `1 << (order & 7)`. Lanes cannot be shifted apart, so it is picked from a list, which has zeros from place 8. */
// @inline
function bitInByte(order: v128): v128 {
  const places = v128.or(v128.and(order, i32x4.splat(7)), i32x4.splat(0x08080800));
  return i8x16.swizzle(i64x2(0x8040201008040201, 0), places);
}

// @inline
function isNone(values: v128, mask: v128): v128 {
  return i32x4.eq(v128.and(values, mask), i32x4.splat(0));
}

// @inline
function gather(addresses: v128): v128 {
  let found = v128.load32_zero(i32x4.extract_lane(addresses, 0));
  found = v128.load32_lane(i32x4.extract_lane(addresses, 1), found, 1);
  found = v128.load32_lane(i32x4.extract_lane(addresses, 2), found, 2);
  return v128.load32_lane(i32x4.extract_lane(addresses, 3), found, 3);
}
