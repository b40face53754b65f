import { mix } from "../../core/math.ts";
import type { Size } from "../board/board.ts";
import { findBlots, heightOf } from "./blots.ts";
import { leastBy, quantile, range, sum } from "./figures.ts";
import { brightnessOf, type Raster } from "./raster.ts";

/** A mark, cut to its outline. Each pixel is covered from 0 to 1. */
export interface Ink extends Size {
  readonly cover: Float32Array;
}

/** What is written on a tile. */
export interface Writing {
  readonly whole: Ink;
  /** Cut in two where it is thinnest. */
  readonly halves: readonly Ink[];
  /** From 0, where nothing joins the halves, to 1. */
  readonly join: number;
}

/** Which marks are ink: those darker than the tile, those lighter, or those of another colour. */
export const SHADES = ["dark", "light", "other"] as const;
export type Shade = (typeof SHADES)[number];

/** In fractions of the cell. What reaches into the rim is the tile's own outline. */
const RIM = 0.02;
const SHORTEST_LABEL = 0.11;
/** Of 255. */
const FAINTEST_INK = 22;

export function findInk(cell: Raster, shade: Shade): Ink | undefined {
  const side = cell.width;
  const contrast = contrastOf(cell, shade);
  const strongest = quantile(middleOf(contrast, side), 0.992);
  if (strongest < FAINTEST_INK) return undefined;
  const blots = findBlots(contrast, side, 0.45 * strongest).filter(
    ({ left, top, right, bottom }) => Math.min(left, top, side - 1 - right, side - 1 - bottom) >= RIM * side,
  );
  const main = leastBy(
    blots.filter((blot) => heightOf(blot) >= SHORTEST_LABEL * side),
    ({ pixels }) => -pixels.length,
  );
  if (!main) return undefined;
  // A hairline may break, so whatever lies level with the main blot, or within its width, is part of the label.
  const reach = heightOf(main);
  const label = blots.filter(
    (blot) =>
      blot.pixels.length > main.pixels.length / 12 &&
      blot.top > main.top - reach / 2 &&
      blot.bottom < main.bottom + reach / 2 &&
      blot.right > main.left - 0.7 * reach &&
      blot.left < main.right + 0.7 * reach,
  );
  const cover = new Float32Array(contrast.length);
  for (const at of label.flatMap(({ pixels }) => pixels))
    for (const near of [at, at - 1, at + 1, at - side, at + side])
      cover[near] = Math.min(1, Math.max(0, ((contrast[near] ?? 0) / strongest - 0.15) / 0.6));
  return trim({ width: side, height: side, cover }, 0, side);
}

function middleOf(figures: Float32Array, side: number): number[] {
  const middle: number[] = [];
  const margin = Math.round(side / 6);
  for (let y = margin; y < side - margin; y += 2)
    for (let x = margin + ((y >> 1) % 2); x < side - margin; x += 2) middle.push(figures[y * side + x] ?? 0);
  return middle;
}

function contrastOf(cell: Raster, shade: Shade): Float32Array {
  const light = brightnessOf(cell);
  if (shade !== "other") {
    const paper = quantile(middleOf(light, cell.width), shade === "dark" ? 0.65 : 0.35);
    const sign = shade === "dark" ? -1 : 1;
    for (let at = 0; at < light.length; at++) light[at] = sign * ((light[at] ?? 0) - paper);
    return light;
  }
  const squares = new Float32Array(light.length);
  for (const hue of range(3)) {
    for (let at = 0; at < light.length; at++) light[at] = cell.data[3 * at + hue] ?? 0;
    const paper = quantile(middleOf(light, cell.width));
    for (let at = 0; at < light.length; at++)
      squares[at] = (squares[at] ?? 0) + ((light[at] ?? 0) - paper) * ((light[at] ?? 0) - paper);
  }
  return squares.map((square) => Math.sqrt(square / 3));
}

/** `slant` is how far the writing leans to the right, for each unit of its height. */
export function writingOf(ink: Ink, slant: number): Writing {
  const whole = slant === 0 ? ink : standUp(ink, slant);
  const { width, height, cover } = whole;
  const inkAt = (x: number): number => sum(range(height).map((y) => cover[y * width + x] ?? 0)) / height;
  const inside = range(width).filter((x) => x > 0.12 * width && x < 0.75 * width);
  const cut = leastBy(inside, (x) => inkAt(x) + 0.25 * Math.abs(x / width - 0.47)) ?? 0;
  return {
    whole,
    halves: [trim(whole, 0, cut), trim(whole, cut + 1, width)],
    join: Math.min(1, 8 * inkAt(cut)),
  };
}

function standUp({ width, height, cover }: Ink, slant: number): Ink {
  const wider = width + Math.ceil(slant * height) + 1;
  const at = (x: number, y: number): number => (x < 0 || x >= width ? 0 : (cover[y * width + x] ?? 0));
  const sheared = new Float32Array(wider * height).map((_, pixel) => {
    const y = Math.floor(pixel / wider);
    const x = (pixel % wider) - slant * y;
    return mix(at(Math.floor(x), y), at(Math.floor(x) + 1, y), x - Math.floor(x));
  });
  return trim({ width: wider, height, cover: sheared }, 0, wider);
}

/** What lies between two columns, without the blank around it. */
function trim({ width, height, cover }: Ink, from: number, to: number): Ink {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = from; x < to; x++) {
      if ((cover[y * width + x] ?? 0) < 0.4) continue;
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
    }
  }
  const size = { width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
  const trimmed = new Float32Array(size.width * size.height);
  return {
    ...size,
    cover: trimmed.map(
      (_, at) => cover[(top + Math.floor(at / size.width)) * width + left + (at % size.width)] ?? 0,
    ),
  };
}
