// An order says which of a group's tiles is where, whatever cells they fill. Places are counted from the last
// cell. The sorted order is number 0, and the orders of a smaller group come first, so groups share one numbering.

import { allocate } from "../stack";

const MOST_TILES = 8;

// A reordering is a numbered list: what each order becomes when a tile goes from one place to another.

/** That of a slide that passes no other tile of its group. None has the number 0. */
export const UNCHANGED = 1;
export const REORDERING_BITS = 7;
export let reorderings: usize = 0;
export let reorderingBytes = 0;

/** Of a slide, given the filled cells before and after it. */
export function reorderingOf(before: u32, from: u32, after: u32, to: u32): i32 {
  return between(popcnt(before >> from) - 1, popcnt(after >> to) - 1);
}

export function listOf(reordering: i32): usize {
  return reorderings + reordering * reorderingBytes;
}

// @inline
export function reorder(order: u32, list: usize): u32 {
  return load<u16>(list + 2 * order);
}

export function countOrders(tiles: i32): i32 {
  return tiles < 2 ? 1 : tiles * countOrders(tiles - 1);
}

export function prepareOrders(tiles: i32): void {
  const count = countOrders(tiles);
  reorderingBytes = 2 * count;
  reorderings = allocate((MOST_TILES * MOST_TILES + 1) * reorderingBytes);
  for (let order = 0; order < count; order++) {
    store<u16>(listOf(UNCHANGED) + 2 * order, order);
    for (let place = 1; place < tiles; place++) {
      const after = swapped(order, place);
      store<u16>(listOf(between(place, place - 1)) + 2 * order, after);
      store<u16>(listOf(between(place - 1, place)) + 2 * order, after);
    }
  }
  for (let span = 2; span < tiles; span++) {
    for (let low = 0, high = span; high < tiles; low++, high++) {
      chain(low, high - 1, high, count);
      chain(high, low + 1, low, count);
    }
  }
}

/**
 * An order's number has a digit for each place, worth that place's factorial: how many tiles in earlier places
 * belong after the one there. Swapping the tiles in `place` and the place before it changes only their digits.
 */
function swapped(order: i32, place: i32): i32 {
  const lowUnit = countOrders(place - 1);
  const highUnit = lowUnit * place;
  const low = (order / lowUnit) % place;
  const high = (order / highUnit) % (place + 1);
  const rest = order - low * lowUnit - high * highUnit;
  return high > low
    ? rest + (high - 1) * lowUnit + low * highUnit
    : rest + high * lowUnit + (low + 1) * highUnit;
}

function chain(from: i32, via: i32, to: i32, count: i32): void {
  const first = listOf(between(from, via));
  const second = listOf(between(via, to));
  const both = listOf(between(from, to));
  for (let order = 0; order < count; order++)
    store<u16>(both + 2 * order, reorder(reorder(order, first), second));
}

function between(from: i32, to: i32): i32 {
  return UNCHANGED + (from === to ? 0 : from * MOST_TILES + to);
}
