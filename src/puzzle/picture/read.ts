import { type Board, type Cell, formatSize, GAP, type Size } from "../board/board.ts";
import type { TileKind } from "../board/labels.ts";
import type { Pixels } from "../board/look-alikes.ts";
import { isSolvable } from "../board/solvability.ts";
import { rimOf } from "./borders.ts";
import { type Corners, distance, type Frame, mapCorners, spanOf } from "./corners.ts";
import { range, sum } from "./figures.ts";
import { assemble } from "./jigsaw.ts";
import { findLattices } from "./lattice.ts";
import { LETTERING_PIXELS, readLettering } from "./lettering.ts";
import { findBoard, findBoardNear } from "./locate.ts";
import { type Match, swapped } from "./match.ts";
import { doubtsAsGap, findTwins, PIECE_PIXELS, patchesOf } from "./pieces.ts";
import { cutCells, type Raster, toRaster } from "./raster.ts";
import { matchReference } from "./reference.ts";
import { measureSeams } from "./seams.ts";
import { numberTwins } from "./twins.ts";

export interface PictureHints {
  readonly size?: Size | undefined;
  readonly corners?: Corners | undefined;
  /** The finished picture. */
  readonly reference?: Pixels | undefined;
}

export interface PictureReading {
  /** A numbered tile is its number. A piece of a picture is its place among the finished picture's pieces, from 1. */
  readonly board: Board;
  /** Where the tiles belong. */
  readonly goal: Board;
  readonly corners: Corners;
  /** The cells that a person should check. */
  readonly unsure: readonly Cell[];
  readonly kind: TileKind;
  /** Sets of tiles that look the same, and so may take each other's homes. */
  readonly twins: readonly (readonly number[])[];
  /** The pairs of tiles that are likeliest to have been mistaken for each other, the likeliest first. */
  readonly swaps: readonly (readonly [number, number])[];
  /** Other ways in which a picture may go together, the likeliest first. */
  readonly otherGoals: readonly Board[];
  /** False also when the pieces are not from the finished picture that was given. */
  readonly usedReference: boolean;
}

/** A larger picture is shrunk first: tiles need no more, and memory is bounded. */
const WORKING_PIXELS = 2000;
/** A grid of fewer cells may be a window's own lines. */
const SURE_CELLS = 9;
/** Compression smears a line's colour this much further into a cell. */
const RIM_MARGIN = 0.02;
const SWAPS_OFFERED = 8;
/** Given corners give way to those found near them, when those are this clear, and off by this part of a tile. */
const SNAP = { clarity: 0.58, distance: 0.05 };

const shrinkOf = ({ width, height }: Size): number => Math.ceil(Math.max(width, height) / WORKING_PIXELS);

/** Undefined when no board is found. */
export function readBoardIn(pixels: Pixels, hints: PictureHints = {}): PictureReading | undefined {
  const shrink = shrinkOf(pixels);
  const image = toRaster(pixels, shrink);
  const scaled = (corners: Corners, by: number): Corners =>
    mapCorners(corners, ({ x, y }) => ({ x: x * by, y: y * by }));
  const grid = locate(image, hints.corners && scaled(hints.corners, 1 / shrink), hints.size);
  const reference = hints.reference && toRaster(hints.reference, shrinkOf(hints.reference));
  const mayHaveNoLines = !hints.corners && (!grid || grid.size.width * grid.size.height < SURE_CELLS);
  const read =
    (grid && readLabels(image, grid)) ??
    (mayHaveNoLines ? readWithoutLines(image, hints.size) : undefined) ??
    (grid && readPieces(image, grid, reference));
  return read && { ...read, corners: scaled(read.corners, shrink) };
}

function readLabels(image: Raster, { corners, size }: Frame): PictureReading | undefined {
  const lettering = readLettering(cutCells(image, corners, size, LETTERING_PIXELS));
  return (
    lettering && { ...describe(size, lettering, []), corners, kind: lettering.kind, usedReference: false }
  );
}

function readWithoutLines(image: Raster, wanted: Size | undefined): PictureReading | undefined {
  const frames = findLattices(image).filter(({ size }) => !wanted || formatSize(size) === formatSize(wanted));
  return frames.map((frame) => readLabels(image, frame)).find(Boolean);
}

function locate(image: Raster, corners?: Corners, size?: Size): Frame | undefined {
  if (!corners) return findBoard(image, size);
  const near = findBoardNear(image, corners, size);
  if (!near) return size && { corners, size };
  // A bevel or a shadow shifts the grid that is found, and a small shift does no harm. A stretch or a skew does.
  const moves = near.corners.map(({ x, y }, at) => ({
    x: x - (corners[at]?.x ?? 0),
    y: y - (corners[at]?.y ?? 0),
  }));
  const shift = { x: sum(moves.map(({ x }) => x)) / 4, y: sum(moves.map(({ y }) => y)) / 4 };
  const offset = Math.max(distance(shift, { x: 0, y: 0 }) / 2, ...moves.map((move) => distance(move, shift)));
  const snaps =
    near.clarity >= SNAP.clarity && offset > (SNAP.distance * spanOf(corners).width) / near.size.width;
  return snaps ? near : { corners, size: near.size };
}

function readPieces(image: Raster, { corners, size }: Frame, reference?: Raster): PictureReading {
  const cells = cutCells(image, corners, size, PIECE_PIXELS);
  const rim = rimOf(cells) + RIM_MARGIN;
  const patches = cells.map((cell) => patchesOf(cell, rim));
  const gapDoubts = doubtsAsGap(cells);
  const { width, height } = spanOf(corners);
  const matched = reference && matchReference(reference, size, width / height, { patches, rim, gapDoubts });
  const isPossible = (homes: readonly Cell[], gap: Cell): boolean =>
    isSolvable(...numbered(size, homes, gap));
  const match = matched
    ? mend(matched, isPossible)
    : assemble(size, measureSeams(cells), gapDoubts, isPossible);
  return {
    ...describe(size, match, findTwins(patches, match)),
    corners,
    kind: "picture",
    usedReference: matched !== undefined,
  };
}

/** A game deals only boards that can be solved, which settles a swap that was in doubt. */
function mend(match: Match, isPossible: (homes: readonly Cell[], gap: Cell) => boolean): Match {
  const {
    homes,
    gap,
    swaps: [likeliest],
  } = match;
  if (!likeliest || likeliest.cost >= 1 || isPossible(homes, gap)) return match;
  return { ...match, homes: swapped(homes, ...likeliest.cells) };
}

function numbered({ width, height }: Size, homes: readonly Cell[], gap: Cell): [board: Board, goal: Board] {
  const gapHome = homes[gap] ?? 0;
  const tileOf = (home: Cell): number => (home === gapHome ? GAP : home < gapHome ? home + 1 : home);
  return [
    { width, height, tiles: homes.map(tileOf) },
    { width, height, tiles: range(homes.length).map(tileOf) },
  ];
}

function describe(
  size: Size,
  match: Match,
  twinCells: Cell[][],
): Omit<PictureReading, "corners" | "kind" | "usedReference"> {
  const [read, goal] = numbered(size, match.homes, match.gap);
  const twins = twinCells.map((cells) => cells.map((cell) => read.tiles[cell] ?? GAP));
  const [board = read] = numberTwins(read, goal, twins);
  const tileAt = (cell: Cell): number => board.tiles[cell] ?? GAP;
  const swaps = match.swaps.filter(
    ({ cells }) => !twinCells.some((set) => cells.every((cell) => set.includes(cell))),
  );
  const unsure = new Set([
    ...match.unsure.filter((cell) => !twinCells.flat().includes(cell)),
    ...swaps.flatMap(({ cells, cost }) => (cost < 1 ? cells : [])),
  ]);
  return {
    board,
    goal,
    unsure: [...unsure].sort((first, second) => first - second),
    twins,
    otherGoals: (match.rivals ?? []).map((homes) => ({
      ...goal,
      tiles: goal.tiles.map((_, place) => tileAt(homes.indexOf(place))),
    })),
    swaps: swaps.slice(0, SWAPS_OFFERED).map(({ cells: [first, second] }) => [tileAt(first), tileAt(second)]),
  };
}
