import type { Raster } from "./raster.ts";

/** A change of this much, of 255, is half as good as any. */
const FAINT = 3;
const SMOOTHING = 3;
/** An edge is measured against the grain from `NEAR` to `FAR` pixels to its quieter side. */
const [NEAR, FAR] = [2, 6];
const SHORTEST_LINE = 14;

/** Where a picture has upright edges. The edge at `x` lies between the pixels `x - 1` and `x`. */
export class Edges {
  readonly width: number;
  /** For each `x`, how much of it is long straight edge. */
  readonly profile: Float32Array;
  /** Running totals down each column. */
  readonly #totals: Float32Array;

  constructor(view: Raster) {
    const { width, height } = view;
    this.width = width;
    this.#totals = totalsOf(changesOf(view), width);
    this.profile = new Float32Array(width).map((_, x) => {
      let length = 0;
      for (let y = 0; y + SHORTEST_LINE <= height; y += 4) {
        const share = this.#share(x, y, y + SHORTEST_LINE);
        length += 4 * share * share * share;
      }
      return length;
    });
  }

  /** From 0 to 1: how surely an edge runs from `top` to `bottom` at `x`, give or take a pixel. */
  along(x: number, top: number, bottom: number): number {
    const beside = Math.max(this.#share(x - 1, top, bottom), this.#share(x + 1, top, bottom));
    return Math.max(this.#share(x, top, bottom), 0.9 * beside);
  }

  #share(x: number, top: number, bottom: number): number {
    return (
      ((this.#totals[bottom * this.width + x] ?? 0) - (this.#totals[top * this.width + x] ?? 0)) /
      (bottom - top)
    );
  }
}

function totalsOf(changes: Float32Array, width: number): Float32Array {
  const totals = new Float32Array(changes.length + width + 2);
  for (let at = FAR; at < changes.length - FAR; at++) {
    let before = 0;
    let after = 0;
    for (let offset = NEAR; offset <= FAR; offset++) {
      before += changes[at - offset] ?? 0;
      after += changes[at + offset] ?? 0;
    }
    const change = changes[at] ?? 0;
    const grain = (1.5 * Math.min(before, after)) / (FAR - NEAR + 1);
    const peak = change > grain ? Math.max(change, changes[at - 1] ?? 0, changes[at + 1] ?? 0) : 0;
    totals[at + width] = (totals[at] ?? 0) + (peak && (change - grain) / ((change + peak) / 2 + FAINT));
  }
  return totals;
}

/** Changes are averaged down the column with their signs, so that grain cancels and a line does not. */
function changesOf({ width, height, data }: Raster): Float32Array {
  const changes = new Float32Array(width * height);
  const running = new Float32Array(3 * width);
  const changeAt = (y: number, at: number): number =>
    y < 0 || y >= height ? 0 : (data[3 * y * width + at] ?? 0) - (data[3 * y * width + at - 3] ?? 0);
  for (let y = -SMOOTHING; y < height; y++) {
    for (let x = 1; x < width; x++) {
      let squares = 0;
      for (let at = 3 * x; at < 3 * x + 3; at++) {
        const total = (running[at] ?? 0) + changeAt(y + SMOOTHING, at) - changeAt(y - SMOOTHING - 1, at);
        running[at] = total;
        squares += total * total;
      }
      if (y >= 0) changes[y * width + x] = Math.sqrt(squares / 3) / (2 * SMOOTHING + 1);
    }
  }
  return changes;
}
