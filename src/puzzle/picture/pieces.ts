import type { Cell } from "../board/board.ts";
import { boxCorners } from "./corners.ts";
import { quantile, range, roughLog, sum } from "./figures.ts";
import type { Match } from "./match.ts";
import { type Raster, straighten } from "./raster.ts";

export const PIECE_PIXELS = 72;
const PATCHES_ACROSS = 8;
const WIDEST_RIM = 0.12;
/** Of 255. Compression leaves about this much between two copies of a piece. */
const SAME_PATCH = 2.5;

/** What is inside a cell's `rim`, as a few patches of colour, which grain and a slight shift do not change. */
export function patchesOf(cell: Raster, rim: number): Float32Array {
  const [from, to] = [rim * cell.width, (1 - rim) * cell.width];
  const finer = straighten(cell, boxCorners(from, from, to, to), {
    width: 2 * PATCHES_ACROSS,
    height: 2 * PATCHES_ACROSS,
  });
  return straighten(finer, boxCorners(0, 0, finer.width, finer.height), {
    width: PATCHES_ACROSS,
    height: PATCHES_ACROSS,
  }).data;
}

function greatestMiss(first: Float32Array | undefined, second: Float32Array | undefined): number {
  return first?.reduce((most, figure, at) => Math.max(most, Math.abs(figure - (second?.[at] ?? 0))), 0) ?? 0;
}

/**
 * The sets of pieces that look the same. A game may tell apart what the eye cannot, so the more that two pieces
 * differ at all, the less evidence of their own homes it takes to keep them apart.
 */
export function findTwins(patches: readonly Float32Array[], { swaps }: Match): Cell[][] {
  const pairs = swaps.filter(({ cells: [first, second], cost }) => {
    const miss = greatestMiss(patches[first], patches[second]);
    return miss <= SAME_PATCH && cost < 1 / (1 + 4 * miss * miss);
  });
  const areTwins = (first: Cell, second: Cell): boolean =>
    pairs.some(({ cells }) => cells[0] === first && cells[1] === second);
  const sets: Cell[][] = [];
  for (const cell of patches.keys()) {
    const set = sets.find((twins) => twins.every((twin) => areTwins(twin, cell)));
    if (set) set.push(cell);
    else sets.push([cell]);
  }
  return sets.filter((set) => set.length > 1);
}

const colourAt = (data: Float32Array, pixel: number): number[] => [
  ...data.subarray(3 * pixel, 3 * pixel + 3),
];
const apart = (first: readonly number[], second: readonly number[]): number =>
  sum(first.map((figure, hue) => Math.abs(figure - (second[hue] ?? 0)))) / 3;

/**
 * For each cell, how unlike a gap it is, on a scale of logarithms. A gap is plain right to its rim, which is often
 * of the colour of the lines, and no piece has its colour.
 */
export function doubtsAsGap(cells: readonly Raster[]): number[] {
  const patches = cells.map((cell) => patchesOf(cell, WIDEST_RIM));
  const colours = patches.map((data) => range(data.length / 3).map((patch) => colourAt(data, patch)));
  const means = colours.map((all) =>
    range(3).map((hue) => sum(all.map((colour) => colour[hue] ?? 0)) / all.length),
  );
  const doubts = cells.map(({ data, width }, cell) => {
    const [own = [], mean = []] = [colours[cell], means[cell]];
    const unevenness = sum(own.map((colour) => apart(colour, mean))) / own.length;
    const rim = range(width).flatMap((along) =>
      [1, width - 2].flatMap((depth) => [depth * width + along, along * width + depth]),
    );
    const rimContrast = quantile(rim.map((pixel) => apart(colourAt(data, pixel), mean)));
    const others = colours.flatMap((all, other) =>
      other === cell ? [] : all.map((colour) => apart(colour, mean)),
    );
    return (
      roughLog(0.4 + unevenness) +
      0.3 * roughLog(2 + rimContrast) -
      0.7 * roughLog(2 + quantile(others, 0.01))
    );
  });
  return doubts.map((doubt) => doubt - Math.min(...doubts));
}
