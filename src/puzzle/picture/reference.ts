import type { Size } from "../board/board.ts";
import { boxCorners, type Corners } from "./corners.ts";
import { leastBy, quantile, range, roughLog, sum } from "./figures.ts";
import { findBoard } from "./locate.ts";
import { assignWithGap, type Match, rankAssignedSwaps } from "./match.ts";
import { PIECE_PIXELS, patchesOf } from "./pieces.ts";
import { cutCells, type Raster } from "./raster.ts";

/** On the scale of `differenceOf`. */
const DOUBT = 0.15;
const GAP_WEIGHT = 0.3;
/** A piece differs from its place by this share of what it does from others. Over it, this is another picture. */
const WORST_MISFIT = 0.36;
const GOOD_MISFIT = 0.15;

interface Fit extends Match {
  readonly misfit: number;
}

/** Finds each piece's place in the finished picture. Undefined when the pieces are not from it. */
export function matchReference(
  reference: Raster,
  size: Size,
  shape: number,
  {
    patches,
    rim,
    gapDoubts,
  }: { patches: readonly Float32Array[]; rim: number; gapDoubts: readonly number[] },
): Match | undefined {
  const fitTo = (corners: Corners): Fit =>
    fit(
      patches,
      cutCells(reference, corners, size, PIECE_PIXELS).map((cell) => patchesOf(cell, rim)),
      gapDoubts,
    );
  const { width, height } = reference;
  // A game either stretches its picture to the board's shape, or takes the middle of it.
  const [spareX, spareY] = [Math.max(0, width - height * shape) / 2, Math.max(0, height - width / shape) / 2];
  const fits = [fitTo(boxCorners(0, 0, width, height))];
  if (spareX + spareY >= 1) fits.push(fitTo(boxCorners(spareX, spareY, width - spareX, height - spareY)));
  // It may be a screenshot of the solved board.
  const solved = fits.every(({ misfit }) => misfit > GOOD_MISFIT) && findBoard(reference, size);
  if (solved) fits.push(fitTo(solved.corners));
  const best = leastBy(fits, ({ misfit }) => misfit);
  return best && best.misfit < WORST_MISFIT ? best : undefined;
}

function fit(
  pieces: readonly Float32Array[],
  places: readonly Float32Array[],
  gapDoubts: readonly number[],
): Fit {
  const rough = place(pieces, places, gapDoubts);
  const relit = place(relight(pieces, places, rough), places, gapDoubts);
  return relit.misfit < rough.misfit ? relit : rough;
}

function place(
  pieces: readonly Float32Array[],
  places: readonly Float32Array[],
  gapDoubts: readonly number[],
): Fit {
  const count = pieces.length;
  const differences = pieces.map((piece) => places.map((other) => differenceOf(piece, other)));
  const costs = differences.map((row) => row.map((difference) => roughLog(1 + difference)));
  const { homes, gap } = assignWithGap(
    costs,
    gapDoubts.map((doubt) => GAP_WEIGHT * doubt),
    range(count).map((home) => (home === count - 1 ? 0 : DOUBT / 2)),
  );
  const tiles = range(count).filter((cell) => cell !== gap);
  const at = (cell: number, home: number): number => costs[cell]?.[homes[home] ?? 0] ?? 0;
  return {
    homes,
    gap,
    swaps: rankAssignedSwaps(costs, homes, gap, DOUBT),
    unsure: tiles.filter((cell) => at(cell, gap) < at(cell, cell) + DOUBT / 2),
    misfit:
      sum(tiles.map((cell) => differences[cell]?.[homes[cell] ?? 0] ?? 0)) /
      (1 + sum(tiles.map((cell) => quantile(differences[cell] ?? [])))),
  };
}

function differenceOf(first: Float32Array, second: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < first.length; at++) {
    const miss = (first[at] ?? 0) - (second[at] ?? 0);
    squares += miss * miss;
  }
  return Math.sqrt(squares / first.length);
}

/** Gives the pieces the brightness and contrast of the finished picture, which a camera or a dimmed screen changes. */
function relight(
  pieces: readonly Float32Array[],
  places: readonly Float32Array[],
  { gap, homes }: Match,
): Float32Array[] {
  const lightOf = (all: readonly Float32Array[], hue: number): { mean: number; spread: number } => {
    const figures = all.flatMap((patches) => [...patches.filter((_, at) => at % 3 === hue)]);
    const mean = sum(figures) / figures.length;
    return { mean, spread: 1 + sum(figures.map((figure) => Math.abs(figure - mean))) / figures.length };
  };
  const changes = range(3).map((hue) => {
    const [from, to] = [
      lightOf(pieces.toSpliced(gap, 1), hue),
      lightOf(places.toSpliced(homes[gap] ?? 0, 1), hue),
    ];
    return (figure: number): number => to.mean + ((figure - from.mean) * to.spread) / from.spread;
  });
  return pieces.map((patches) => patches.map((figure, at) => changes[at % 3]?.(figure) ?? figure));
}
