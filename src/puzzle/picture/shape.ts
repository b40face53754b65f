import type { Ink } from "./ink.ts";

/** How much of a mark's outline faces each of eight ways, in each part of it. That holds across typefaces. */
export type Shape = Float32Array;

const SIDE = 24;
const [ZONES_ACROSS, ZONES_DOWN] = [4, 5];
const WAYS = 8;
/** A mark is stretched to a square, unless it is narrower than this, as a 1 or an I can be. */
const NARROWEST = 0.5;

export function shapeOf(ink: Ink): Shape {
  const square = toSquare(ink);
  const shape = new Float32Array(ZONES_ACROSS * ZONES_DOWN * WAYS);
  const at = (x: number, y: number): number => (x < 0 || x >= SIDE ? 0 : (square[y * SIDE + x] ?? 0));
  for (let y = -1; y <= SIDE; y++) {
    for (let x = -1; x <= SIDE; x++) {
      const across =
        2 * (at(x + 1, y) - at(x - 1, y)) +
        at(x + 1, y - 1) -
        at(x - 1, y - 1) +
        at(x + 1, y + 1) -
        at(x - 1, y + 1);
      const down =
        2 * (at(x, y + 1) - at(x, y - 1)) +
        at(x - 1, y + 1) -
        at(x - 1, y - 1) +
        at(x + 1, y + 1) -
        at(x + 1, y - 1);
      if (across === 0 && down === 0) continue;
      // A slope is part straight and part diagonal.
      const [flat, steep] = [Math.abs(across), Math.abs(down)];
      spread(shape, x, y, flat > steep ? Number(across > 0) : 2 + Number(down > 0), Math.abs(flat - steep));
      spread(shape, x, y, 4 + Number(across > 0) + 2 * Number(down > 0), Math.SQRT2 * Math.min(flat, steep));
    }
  }
  const total = shape.reduce((sum, amount) => sum + amount, 1e-9);
  return shape.map((amount) => Math.sqrt(amount / total));
}

/** From 0, for the same shape, to 1. */
export function unlikeness(first: Shape, second: Shape): number {
  let shared = 0;
  for (let at = 0; at < first.length; at++) shared += (first[at] ?? 0) * (second[at] ?? 0);
  return 1 - shared;
}

/** Shares `amount` among the four nearest zones. */
function spread(shape: Shape, x: number, y: number, way: number, amount: number): void {
  const column = ((x + 1) / (SIDE + 1.001)) * (ZONES_ACROSS - 1);
  const row = ((y + 1) / (SIDE + 1.001)) * (ZONES_DOWN - 1);
  for (let corner = 0; corner < 4; corner++) {
    const right = corner & 1;
    const below = corner >> 1;
    const at = ((Math.floor(row) + below) * ZONES_ACROSS + Math.floor(column) + right) * WAYS + way;
    shape[at] =
      (shape[at] ?? 0) + amount * (right ? column % 1 : 1 - (column % 1)) * (below ? row % 1 : 1 - (row % 1));
  }
}

function toSquare({ width, height, cover }: Ink): Float32Array {
  const span = Math.max(width, NARROWEST * height);
  const at = (x: number, y: number): number => (x < 0 || x >= width ? 0 : (cover[y * width + x] ?? 0));
  return new Float32Array(SIDE * SIDE).map((_, pixel) => {
    let total = 0;
    for (let sample = 0; sample < 9; sample++) {
      const x = (((pixel % SIDE) + ((sample % 3) + 0.5) / 3) / SIDE - 0.5) * span + width / 2;
      const y = ((Math.floor(pixel / SIDE) + (Math.floor(sample / 3) + 0.5) / 3) / SIDE) * height;
      total += at(Math.floor(x), Math.floor(y));
    }
    return total / 9;
  });
}
