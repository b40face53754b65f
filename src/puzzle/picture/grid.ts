import { type Size, SMALLEST_SIDE } from "../board/board.ts";
import { boxCorners, type Frame, LARGEST_READ_SIDE } from "./corners.ts";
import { Edges } from "./edges.ts";
import { range } from "./figures.ts";
import { type Raster, transpose } from "./raster.ts";

export interface Grid extends Frame {
  /** Grows with the length of outline that was seen, in fractions of the view. */
  readonly score: number;
  /** From 0 to 1: how clearly a typical tile is outlined. */
  readonly clarity: number;
}

export interface GridHints {
  readonly size?: Size | undefined;
  /** The board's sides lie within this fraction of the view from the view's own. */
  readonly within?: number;
}

/** Evenly spaced columns, or rows. */
interface Comb {
  /** Where each tile begins and ends. */
  readonly tiles: readonly (readonly [from: number, to: number])[];
  readonly pitch: number;
  /** The room between two tiles. */
  readonly gutter: number;
  readonly start: number;
}

const SMALLEST_PITCH = 14;
const WIDEST_GUTTER = 0.24;
const LONGEST_TILE = 1.9;
const MOST_PEAKS = 44;
const MOST_COMBS = 160;
/** A tile outlined less clearly than this counts against a grid, which keeps the grid from spreading over the page. */
const LEAST_CLARITY = 0.3;

/** The likeliest upright grid of tiles, with corners in fractions of `view`. */
export function findGrid(view: Raster, { size, within = 1 }: GridHints): Grid | undefined {
  const [upright, level] = [new Edges(view), new Edges(transpose(view))];
  const rowCombs = findCombs(level, size?.height, within);
  let best: { columns: Comb; rows: Comb; score: number; clarity: number } | undefined;
  for (const columns of findCombs(upright, size?.width, within)) {
    for (const rows of rowCombs) {
      const stretch = Math.max(columns.pitch / rows.pitch, rows.pitch / columns.pitch);
      if (stretch > LONGEST_TILE && within === 1) continue;
      const clarity = clarityOf(upright, level, columns, rows);
      const outline = columns.tiles.length * rows.tiles.length * Math.sqrt(columns.pitch * rows.pitch);
      const score =
        ((clarity - LEAST_CLARITY) * outline * trustIn(columns) * trustIn(rows)) / Math.sqrt(stretch);
      if (score > (best?.score ?? 0)) best = { columns, rows, score, clarity };
    }
  }
  if (!best) return undefined;
  const { columns, rows, score, clarity } = best;
  const end = ({ start, pitch, tiles }: Comb): number => start + pitch * tiles.length;
  return {
    size: { width: columns.tiles.length, height: rows.tiles.length },
    corners: boxCorners(
      columns.start / view.width,
      rows.start / view.height,
      end(columns) / view.width,
      end(rows) / view.height,
    ),
    score: score / Math.max(view.width, view.height),
    clarity,
  };
}

/** With no gutter, one edge is counted for the tiles on both sides of it. */
const trustIn = ({ gutter }: Comb): number => 1 + 0.04 * Math.min(gutter, 3);

function clarityOf(upright: Edges, level: Edges, columns: Comb, rows: Comb): number {
  // Corners may be rounded.
  const [trimAcross, trimDown] = [Math.round(columns.pitch / 10), Math.round(rows.pitch / 10)];
  const clarities: number[] = [];
  for (const [top, bottom] of rows.tiles) {
    for (const [left, right] of columns.tiles) {
      const west = upright.along(left, top + trimDown, bottom - trimDown);
      const east = upright.along(right, top + trimDown, bottom - trimDown);
      const north = level.along(top, left + trimAcross, right - trimAcross);
      const south = level.along(bottom, left + trimAcross, right - trimAcross);
      const clarity =
        (west + east + north + south) / 12 +
        (Math.min(west, east) + Math.min(north, south)) / 6 +
        Math.min(west, east, north, south) / 3;
      clarities.push(clarity);
    }
  }
  return overallOf(clarities, columns.tiles.length);
}

/** A faint outer row or column is likely to be buttons or a caption beside the board, so it weighs more. */
function overallOf(clarities: readonly number[], width: number): number {
  const count = clarities.length;
  const gap = clarities.indexOf(Math.min(...clarities));
  const meanOf = (from: number, to: number, step: number): number => {
    let total = 0;
    let tiles = 0;
    for (let cell = from; cell < to; cell += step) {
      if (cell === gap) continue;
      total += clarities[cell] ?? 0;
      tiles++;
    }
    return total / tiles;
  };
  const faintestSide = Math.min(
    meanOf(0, width, 1),
    meanOf(count - width, count, 1),
    meanOf(0, count, width),
    meanOf(width - 1, count, width),
  );
  return 0.75 * meanOf(0, count, 1) + 0.25 * faintestSide;
}

/** Tries every two strong edges as the first and the last, with each number of tiles between them. */
function findCombs({ profile, width }: Edges, count: number | undefined, within: number): Comb[] {
  const at = (x: number): number => profile[x] ?? 0;
  const near = profile.map((length, x) => Math.max(length, 0.8 * at(x - 1), 0.8 * at(x + 1)));
  const peaks = range(width)
    .filter((x) => at(x) > SMALLEST_PITCH / 2 && at(x) > at(x - 1) && at(x) >= at(x + 1))
    .sort((first, second) => at(second) - at(first))
    .slice(0, MOST_PEAKS);
  const found: { first: number; pitch: number; gutter: number; tiles: number; merit: number }[] = [];
  for (const first of peaks.filter((x) => x <= within * width)) {
    for (const last of peaks.filter((x) => x >= (1 - within) * width)) {
      for (let tiles = count ?? SMALLEST_SIDE; tiles <= (count ?? LARGEST_READ_SIDE); tiles++) {
        if (last - first < tiles * SMALLEST_PITCH) break;
        let best = { first, pitch: 0, gutter: 0, tiles, merit: 0 };
        for (let gutter = 0; gutter <= (WIDEST_GUTTER * (last - first)) / tiles; gutter++) {
          const pitch = (last - first + gutter) / tiles;
          let weakness = 0;
          for (let tile = 0; tile < tiles; tile++) {
            const from = first + tile * pitch;
            weakness +=
              1 / (1 + (near[Math.round(from)] ?? 0)) +
              1 / (1 + (near[Math.round(from + pitch - gutter)] ?? 0));
          }
          const merit = (tiles * Math.sqrt(tiles) * (1 + 0.08 * Math.min(gutter, 3))) / weakness;
          if (merit > best.merit) best = { first, pitch, gutter, tiles, merit };
        }
        found.push(best);
      }
    }
  }
  return found
    .sort((one, other) => other.merit - one.merit)
    .slice(0, MOST_COMBS)
    .map(({ first, pitch, gutter, tiles }) => ({
      tiles: range(tiles).map((tile) => [
        Math.round(first + tile * pitch),
        Math.round(first + (tile + 1) * pitch - gutter),
      ]),
      pitch,
      gutter,
      start: first - gutter / 2,
    }));
}
