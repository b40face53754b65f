// A zone is the cells that a group of tiles fills, and the pocket of other cells that the gap is in.
//
// The search is bound by the cache. So zones are found through small tables, and those in which the gap has
// the widest pocket, where it is most of the time, are numbered side by side.

import { cellCount, cellsBeside } from "./small-grid";

/** The most are on 2x8, where a group of six has 20,482. */
export const MOST_ZONES = 43 * 512;

// The zones of the newest group.
export let firstZone = 0;
export let endOfZones = 0;

export const filledOf = changetype<StaticArray<u16>>(memory.data(2 * MOST_ZONES));
export const pocketOf = changetype<StaticArray<u16>>(memory.data(2 * MOST_ZONES));
// Sets of filled cells that differ only within their low byte make a run.
const startOfRun = memory.data(2 * (9 << 8), 64);
const placeInRun = memory.data(1 << 8, 64);
/** For a widest zone: how far on its other pockets' zones are (top 16 bits), and each cell's pocket (3 bits). */
const pockets = memory.data(8 * MOST_ZONES, 64);

// @inline
export function zoneOf(filled: i32, gap: i32): i32 {
  const widest = widestZoneOf(filled);
  const others = load<u64>(8 * widest, pockets);
  const pocket = <i32>(others >> <u64>(3 * gap)) & 7;
  // V8 would compile a choice into a branch, which cannot be predicted.
  return widest + (-i32(pocket !== 0) & (<i32>(others >> 48) + pocket));
}

// @inline
function widestZoneOf(filled: i32): i32 {
  return <i32>load<u16>(2 * runOf(filled), startOfRun) + <i32>load<u8>(filled & 0xff, placeInRun);
}

// @inline
function runOf(filled: i32): i32 {
  return (popcnt(filled & 0xff) << 8) | (filled >> 8);
}

/** Groups must come largest first. Those of one size share their zones. */
export function numberZones(tileCount: i32): void {
  if (popcnt(<i32>filledOf[firstZone]) === tileCount) return;
  firstZone = endOfZones;
  for (let filled = 0; filled < 1 << cellCount; filled++) {
    if (popcnt(filled) === tileCount) addWidestZone(filled);
  }
  for (let widest = firstZone, end = endOfZones; widest < end; widest++) addOtherZones(widest);
}

function addWidestZone(filled: i32): void {
  const isFirstOfRun = (filled & (filled + 1) & 0xff) === 0;
  if (isFirstOfRun) store<u16>(2 * runOf(filled), endOfZones, startOfRun);
  store<u8>(filled & 0xff, endOfZones - <i32>load<u16>(2 * runOf(filled), startOfRun), placeInRun);
  let widest = 0;
  for (let open = allCellsBut(filled); open !== 0; ) {
    const pocket = pocketAround(ctz(open), filled);
    if (popcnt(pocket) > popcnt(widest)) widest = pocket;
    open &= ~pocket;
  }
  addZone(filled, widest);
}

function addOtherZones(widest: i32): void {
  const filled = <i32>filledOf[widest];
  let others = (<u64>(endOfZones - 1 - widest)) << 48;
  for (let open = allCellsBut(filled | pocketOf[widest]), number: u64 = 1; open !== 0; number++) {
    const pocket = pocketAround(ctz(open), filled);
    for (let gaps = pocket; gaps !== 0; gaps &= gaps - 1) others |= number << (<u64>(3 * ctz(gaps)));
    addZone(filled, pocket);
    open &= ~pocket;
  }
  store<u64>(8 * widest, others, pockets);
}

function addZone(filled: i32, pocket: i32): void {
  filledOf[endOfZones] = <u16>filled;
  pocketOf[endOfZones++] = <u16>pocket;
}

function allCellsBut(cells: i32): i32 {
  return ((1 << cellCount) - 1) & ~cells;
}

function pocketAround(cell: i32, filled: i32): i32 {
  let pocket = 0;
  for (let edge = 1 << cell; edge !== 0; edge &= ~(pocket | filled)) {
    pocket |= edge & -edge;
    edge |= cellsBeside[ctz(edge)];
  }
  return pocket;
}
