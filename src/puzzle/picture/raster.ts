import { clamp } from "../../core/math.ts";
import { columnOf, rowOf, type Size } from "../board/board.ts";
import type { Pixels } from "../board/look-alikes.ts";
import { boxCorners, type Corners, partOf, projectionOf, spanOf } from "./corners.ts";
import { range } from "./figures.ts";

/** Rows of red, green and blue, from 0 to 255. */
export interface Raster extends Size {
  readonly data: Float32Array;
}

/** What lies beyond a picture. Few boards are this colour, so one that fills its picture still has an outline. */
const BEYOND = [150, 90, 160];
const MOST_SAMPLES_ACROSS = 4;

export const blankRaster = (width: number, height: number): Raster => ({
  width,
  height,
  data: new Float32Array(3 * width * height),
});

/** Lays `image` on white, with each square of `shrink` pixels across as one. */
export function toRaster({ width, height, data }: Pixels, shrink: number): Raster {
  const raster = blankRaster(Math.ceil(width / shrink), Math.ceil(height / shrink));
  const share = 1 / (255 * shrink * shrink);
  const colours = raster.data.fill(255);
  for (let y = 0; y < raster.height * shrink; y++) {
    const [row, rasterRow] = [Math.min(y, height - 1) * width, Math.floor(y / shrink) * raster.width];
    for (let x = 0; x < raster.width * shrink; x++) {
      const from = 4 * (row + Math.min(x, width - 1));
      const to = 3 * (rasterRow + Math.floor(x / shrink));
      const cover = (data[from + 3] ?? 0) * share;
      for (let hue = 0; hue < 3; hue++)
        colours[to + hue] = (colours[to + hue] ?? 0) - (255 - (data[from + hue] ?? 0)) * cover;
    }
  }
  return raster;
}

/** What lies within `corners`, seen straight on at `size`. */
export function straighten(source: Raster, corners: Corners, { width, height }: Size): Raster {
  const span = spanOf(corners);
  const samples = clamp(
    Math.ceil(Math.max(span.width / width, span.height / height) - 0.6),
    1,
    MOST_SAMPLES_ACROSS,
  );
  const project = projectionOf(corners);
  const { data } = blankRaster(width, height);
  const share = 1 / (samples * samples);
  for (let row = 0; row < height * samples; row++) {
    const down = (row + 0.5) / (height * samples);
    for (let column = 0; column < width * samples; column++) {
      const { x, y } = project((column + 0.5) / (width * samples), down);
      addColourAt(source, x, y, share, data, 3 * (((row / samples) | 0) * width + ((column / samples) | 0)));
    }
  }
  return { width, height, data };
}

function addColourAt(
  { width, height, data }: Raster,
  atX: number,
  atY: number,
  share: number,
  sums: Float32Array,
  to: number,
): void {
  if (!(atX >= 0 && atX <= width && atY >= 0 && atY <= height)) {
    for (let hue = 0; hue < 3; hue++) sums[to + hue] = (sums[to + hue] ?? 0) + (BEYOND[hue] ?? 0) * share;
    return;
  }
  const x = atX < 0.5 ? 0 : atX > width - 0.501 ? width - 1.001 : atX - 0.5;
  const y = atY < 0.5 ? 0 : atY > height - 0.501 ? height - 1.001 : atY - 0.5;
  const across = x - (x | 0);
  const down = y - (y | 0);
  const above = 3 * ((y | 0) * width + (x | 0));
  const below = above + 3 * width;
  for (let hue = 0; hue < 3; hue++) {
    const upper = (data[above + hue] ?? 0) * (1 - across) + (data[above + 3 + hue] ?? 0) * across;
    const lower = (data[below + hue] ?? 0) * (1 - across) + (data[below + 3 + hue] ?? 0) * across;
    sums[to + hue] = (sums[to + hue] ?? 0) + (upper + (lower - upper) * down) * share;
  }
}

/** The cells of a board in reading order, each as a square of `side` pixels. */
export function cutCells(source: Raster, corners: Corners, size: Size, side: number): Raster[] {
  const { width, height } = size;
  return range(width * height).map((cell) => {
    const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
    const box = boxCorners(column / width, row / height, (column + 1) / width, (row + 1) / height);
    return straighten(source, partOf(corners, box), { width: side, height: side });
  });
}

/** Mirrored about its diagonal, so that what is written for columns does for rows. */
export function transpose({ width, height, data }: Raster): Raster {
  const turned = blankRaster(height, width);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      for (let hue = 0; hue < 3; hue++)
        turned.data[3 * (x * height + y) + hue] = data[3 * (y * width + x) + hue] ?? 0;
  return turned;
}

/** One figure for each pixel. */
export function brightnessOf({ width, height, data }: Raster): Float32Array {
  const light = new Float32Array(width * height);
  for (let at = 0; at < light.length; at++)
    light[at] = 0.3 * (data[3 * at] ?? 0) + 0.59 * (data[3 * at + 1] ?? 0) + 0.11 * (data[3 * at + 2] ?? 0);
  return light;
}
