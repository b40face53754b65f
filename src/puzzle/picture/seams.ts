import { type Border, bordersOf, type Strip } from "./borders.ts";
import { roughLog } from "./figures.ts";
import type { Raster } from "./raster.ts";

/** How badly each piece continues into each other, as `costs[first * count + second]`, in logarithms of odds. */
export interface Seams {
  /** The second is to the right of the first. */
  readonly across: Float32Array;
  /** The second is below the first. */
  readonly down: Float32Array;
}

export function measureSeams(cells: readonly Raster[]): Seams {
  const { tops, bottoms, lefts, rights } = bordersOf(cells);
  return { across: compareAll(rights, lefts), down: compareAll(bottoms, tops) };
}

function compareAll(firsts: readonly Border[], seconds: readonly Border[]): Float32Array {
  return Float32Array.from(firsts.flatMap((first) => seconds.map((second) => costOf(first, second))));
}

/** The weights are those that best picked out true neighbours in the tuning half of the benchmark. */
function costOf(first: Border, second: Border): number {
  const [near, otherNear] = [first.near, second.near];
  return (
    0.95 * surprise(first, second) +
    // A busy picture misses point by point even at a true seam, but not on average.
    0.47 * lightMiss(near[0], otherNear[0], 8, 1) -
    0.76 * lightMiss(near[0], otherNear[0], 1, 16) +
    0.41 * hueMiss(near, otherNear, 3, 4) +
    0.52 * hueMiss(first.inner, second.inner, 6, 2) +
    0.32 * roughLog(1 + 50 * (first.grain - second.grain) * (first.grain - second.grain)) +
    0.89 * detailMiss(first.expected, second.expected, 2) +
    1.56 * detailMiss(first.expected, second.expected, 8) +
    0.6 * detailMiss(near[0], otherNear[0], 3) +
    0.55 * (detailMiss(near[1], otherNear[1], 6) + detailMiss(near[2], otherNear[2], 6))
  );
}

// Misses count by their logarithms, so that one twig that ends at the seam does not outweigh all that matches.

/** How far apart the two sides' expectations are, for how sure they were. */
function surprise(first: Border, second: Border): number {
  const { length } = first.expected;
  let total = 0;
  for (let at = 0; at < length; at++) {
    const miss = (first.expected[at] ?? 0) - (second.expected[at] ?? 0);
    total += roughLog(1 + (miss * miss) / ((first.doubt[at] ?? 0) + (second.doubt[at] ?? 0)));
  }
  return total / length;
}

/** The mean of `costOf` over stretches of about `stretch` points. */
function overStretches(
  { length }: Float32Array,
  stretch: number,
  costOf: (from: number, to: number) => number,
): number {
  const count = Math.ceil(length / stretch);
  let total = 0;
  for (let index = 0; index < count; index++)
    total += costOf(((index * length) / count) | 0, (((index + 1) * length) / count) | 0);
  return total / count;
}

function meanMiss(first: Float32Array, second: Float32Array, from: number, to: number): number {
  let total = 0;
  for (let at = from; at < to; at++) total += (first[at] ?? 0) - (second[at] ?? 0);
  return total / (to - from);
}

/** A squared miss of less than `noise` says little. */
function lightMiss(first: Float32Array, second: Float32Array, stretch: number, noise: number): number {
  return overStretches(first, stretch, (from, to) => {
    const miss = meanMiss(first, second, from, to);
    return roughLog(1 + (miss * miss) / noise);
  });
}

function hueMiss(first: Strip, second: Strip, stretch: number, noise: number): number {
  return overStretches(first[0], stretch, (from, to) => {
    const blue = meanMiss(first[1], second[1], from, to);
    const red = meanMiss(first[2], second[2], from, to);
    return roughLog(1 + (blue * blue + red * red) / noise);
  });
}

/** Whether the two rise and fall together along the seam, over `step` points, whatever their level. */
function detailMiss(first: Float32Array, second: Float32Array, step: number): number {
  let apart = 0;
  let together = 0;
  for (let at = step; at < first.length; at++) {
    const one = (first[at] ?? 0) - (first[at - step] ?? 0);
    const other = (second[at] ?? 0) - (second[at - step] ?? 0);
    apart += Math.abs(one - other);
    together += Math.abs(one + other);
  }
  return roughLog((apart + first.length / 2) / (together + first.length / 2));
}
