import { clamp } from "../../core/math.ts";
import { blur, quantile, range, roughLog } from "./figures.ts";
import { blankRaster, type Raster, transpose } from "./raster.ts";

/** Brightness, blueness and redness, at each point along a side. */
export type Strip = readonly [light: Float32Array, blue: Float32Array, red: Float32Array];

/** What one side of a piece says of the picture at the seam, which a line or a bevel may hide. */
export interface Border {
  /** The brightness that it expects at the seam itself. */
  readonly expected: Float32Array;
  /** The square of how far out that may be. */
  readonly doubt: Float32Array;
  /** The colours just inside the rim, and a little further in. */
  readonly near: Strip;
  readonly inner: Strip;
  /** The logarithm of how busy the picture is along the side. */
  readonly grain: number;
}

/** In fractions of a cell. */
const DEEPEST_RIM = 0.15;
/** The slopes at which a line in the picture may run into the seam. */
const SLOPES = [0, -0.33, 0.33, -0.67, 0.67, -1, 1, -1.5, 1.5, -2.2, 2.2];
/** How many rows inside the rim show which way the picture runs. */
const RUN_UP = 3;

export function bordersOf(
  cells: readonly Raster[],
): Record<"tops" | "bottoms" | "lefts" | "rights", Border[]> {
  const sides = sidesOf(cells);
  const rims = sides.map(rimsOf);
  const endRim = Math.max(...rims.map((each) => quantile(each, 0.8)));
  const [tops = [], bottoms = [], lefts = [], rights = []] = sides.map((side, index) =>
    side.map((piece, cell) => borderOf(piece, rims[index]?.[cell] ?? 0, endRim)),
  );
  return { tops, bottoms, lefts, rights };
}

/** The part of a cell, on each side, that is line, bevel or shadow. */
export function rimOf(cells: readonly Raster[]): number {
  return Math.max(...sidesOf(cells).map((side) => quantile(rimsOf(side), 0.8))) / (cells[0]?.width ?? 1);
}

/** The pieces four times over, turned so that each side in turn is at the top. */
function sidesOf(cells: readonly Raster[]): Raster[][] {
  const pieces = cells.map(toOpponentColours);
  const turned = pieces.map(transpose);
  return [pieces, pieces.map(upsideDown), turned, turned.map(upsideDown)];
}

function toOpponentColours(piece: Raster): Raster {
  const data = piece.data.slice();
  for (let at = 0; at < data.length; at += 3) {
    const red = data[at] ?? 0;
    const blue = data[at + 2] ?? 0;
    const light = 0.3 * red + 0.59 * (data[at + 1] ?? 0) + 0.11 * blue;
    data[at] = light;
    data[at + 1] = 0.56 * (blue - light);
    data[at + 2] = 0.71 * (red - light);
  }
  return { ...piece, data };
}

function upsideDown({ width, height, data }: Raster): Raster {
  const flipped = blankRaster(width, height);
  for (const y of range(height))
    flipped.data.set(data.subarray(3 * y * width, 3 * (y + 1) * width), 3 * (height - 1 - y) * width);
  return flipped;
}

/**
 * How many rows at the top are line, bevel or shadow. There, most pieces change at once and in the same way,
 * where a picture's own changes cancel out.
 */
function rimsOf(pieces: readonly Raster[]): number[] {
  const deepest = Math.round(DEEPEST_RIM * (pieces[0]?.width ?? 0));
  const ofPieces = pieces.map(({ width, data }) =>
    range(deepest + 8).map((y) => {
      let total = 0;
      for (let at = 3 * (y * width + deepest); at < 3 * ((y + 1) * width - deepest); at += 3)
        total += (data[at] ?? 0) - (data[at + 3 * width] ?? 0);
      return Math.abs(total) / (width - 2 * deepest);
    }),
  );
  const rimIn = (changes: readonly number[], deepestHere: number, floor: number): number => {
    const usual = quantile(changes.slice(deepestHere, deepestHere + 6));
    return 1 + changes.slice(0, deepestHere).findLastIndex((change) => change > 2.5 * usual + floor);
  };
  const shared = rimIn(
    range(deepest + 6).map((y) =>
      quantile(
        ofPieces.map((changes) => changes[y] ?? 0),
        0.45,
      ),
    ),
    deepest,
    1.4,
  );
  // Tiles sit a little unevenly, so any one may show a row or two more of its rim.
  return ofPieces.map((changes) => Math.max(1, shared, rimIn(changes, shared + 2, 5)));
}

function borderOf({ width, data }: Raster, rim: number, endRim: number): Border {
  const length = width - 2 * endRim;
  const meanOf = (from: number, to: number, figureAt: (at: number) => number): Float32Array => {
    const means = new Float32Array(length);
    for (let depth = from; depth < to; depth++)
      for (let along = 0; along < length; along++)
        means[along] =
          (means[along] ?? 0) + figureAt(3 * ((rim + depth) * width + endRim + along)) / (to - from);
    return means;
  };
  const hueOf = (hue: number, from: number, to: number): Float32Array =>
    meanOf(from, to, (at) => data[at + hue] ?? 0);
  const stripOf = (from: number, to: number): Strip => [
    hueOf(0, from, to),
    hueOf(1, from, to),
    hueOf(2, from, to),
  ];
  const changes = blur(
    meanOf(1, 7, (at) => Math.abs((data[at] ?? 0) - (data[at + 3] ?? 0))),
    4,
  );
  const near = stripOf(0, 1);
  return {
    ...carryAcross([near[0], hueOf(0, 1, 2), hueOf(0, RUN_UP, RUN_UP + 1)], rim + 0.5),
    near,
    inner: stripOf(2, 5),
    grain: changes.reduce((total, change) => total + roughLog(0.4 + change), 0) / length,
  };
}

/** Carries the brightness over the rim, along whichever slopes it runs in the rows inside the rim. */
function carryAcross([first, second, last]: Strip, reach: number): Pick<Border, "expected" | "doubt"> {
  const { length } = first;
  const at = (row: Float32Array, along: number): number => {
    const x = clamp(along, 0, length - 1.001);
    const before = row[x | 0] ?? 0;
    return before + ((row[(x | 0) + 1] ?? 0) - before) * (x - (x | 0));
  };
  const guesses = SLOPES.map((slope) => {
    const light = first.map((_, along) => at(first, along + slope * reach));
    const step = light.map((figure, along) => (figure - at(last, along + slope * (reach + RUN_UP))) / RUN_UP);
    const errors = light.map((figure, along) => {
      const [short, long] = [figure - at(second, along + slope * (reach + 1)), RUN_UP * (step[along] ?? 0)];
      return short * short + long * long;
    });
    const weights = blur(errors, 3).map((error) => {
      const trust = 1 / ((error + 4) * (1 + Math.abs(slope) / 2));
      return 1e6 * trust * trust * trust;
    });
    return { light, step, weights };
  });
  const weighted = (figureOf: (light: number, step: number, along: number) => number): Float32Array =>
    first.map((_, along) => {
      let total = 0;
      let allWeight = 0;
      for (const { light, step, weights } of guesses) {
        allWeight += weights[along] ?? 0;
        total += (weights[along] ?? 0) * figureOf(light[along] ?? 0, step[along] ?? 0, along);
      }
      return total / allWeight;
    });
  const carried = weighted((light) => light);
  const drift = blur(
    weighted((_, step) => step),
    3,
  );
  const spread = weighted(
    (light, step, along) =>
      (light - (carried[along] ?? 0)) * (light - (carried[along] ?? 0)) + reach * step * step,
  );
  return {
    expected: carried.map((light, along) => light + 0.6 * reach * clamp(drift[along] ?? 0, -3, 3)),
    doubt: blur(spread, 2).map((square) => 0.5 + square / 2),
  };
}
