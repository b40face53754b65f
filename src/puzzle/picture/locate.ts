import type { Size } from "../board/board.ts";
import { boxCorners, type Corners, isConvex, partOf, spanOf } from "./corners.ts";
import { findGrid, type Grid, type GridHints } from "./grid.ts";
import { type Raster, straighten } from "./raster.ts";
import { findTilt } from "./tilt.ts";

/** The long side of each view, in pixels, how far its lines may lean, and when an upright grid will do. */
const WHOLE = { gridPixels: 640, tiltPixels: 360, mostLean: 0.5, clearEnough: 0.85 };
const CLOSE = { gridPixels: 480, tiltPixels: 400, mostLean: 0.12, clearEnough: 0.72 };
/** A close view shows this much of the board's width on each side of it. */
const MARGIN = 0.09;
/** Less clear than this, it is a pattern in a picture. */
const LEAST_CLARITY = 0.4;
/** A few boxes side by side are on any page. */
const SMALL_CELLS = 6;
const LEAST_SMALL_CLARITY = 0.62;
/** A screenshot is upright to the pixel, so a tilt has to earn its place. */
const TILT_DOUBT = 1.06;

/** Finds a board anywhere in `image`. */
export function findBoard(image: Raster, size?: Size): Grid | undefined {
  const border = Math.max(image.width, image.height) / 160;
  const whole = boxCorners(-border, -border, image.width + border, image.height + border);
  const rough = findWithin(image, whole, WHOLE, { size });
  if (!rough) return undefined;
  const close = findBoardNear(image, rough.corners, rough.size);
  const grid = close && close.clarity > rough.clarity - 0.1 ? close : rough;
  const isSmall = !size && grid.size.width * grid.size.height <= SMALL_CELLS;
  return grid.clarity >= (isSmall ? LEAST_SMALL_CLARITY : LEAST_CLARITY) ? grid : undefined;
}

/** Finds the board whose corners are roughly these. */
export function findBoardNear(image: Raster, corners: Corners, size?: Size): Grid | undefined {
  const around = partOf(corners, boxCorners(-MARGIN, -MARGIN, 1 + MARGIN, 1 + MARGIN));
  return findWithin(image, around, CLOSE, { size, within: 2 * MARGIN });
}

function findWithin(image: Raster, area: Corners, look: typeof WHOLE, hints: GridHints): Grid | undefined {
  const span = spanOf(area);
  const viewOf = (corners: Corners, pixels: number): Raster => {
    const scale = Math.min(1.5, pixels / Math.max(span.width, span.height));
    return straighten(image, corners, {
      width: Math.ceil(span.width * scale),
      height: Math.ceil(span.height * scale),
    });
  };
  const gridIn = (corners: Corners): Grid | undefined => {
    const grid = isConvex(corners) ? findGrid(viewOf(corners, look.gridPixels), hints) : undefined;
    return grid && { ...grid, corners: partOf(corners, grid.corners) };
  };
  const upright = gridIn(area);
  if (upright && upright.clarity > look.clearEnough) return upright;
  const tilt = findTilt(viewOf(area, look.tiltPixels), look.mostLean);
  const tilted = tilt && gridIn(partOf(area, tilt));
  return tilted && tilted.score > TILT_DOUBT * (upright?.score ?? 0) ? tilted : upright;
}
