import { boxCorners, type Corners, mapCorners } from "./corners.ts";
import { brightnessOf, type Raster, transpose } from "./raster.ts";

/** Lines that meet in one far point. The one that passes `x` pixels right of the middle leans by `lean + spread * x`. */
interface Fan {
  readonly lean: number;
  readonly spread: number;
}

const FAINTEST_EDGE = 3;
/** How far a pixel's own edge may lean from a line that it votes for. */
const LEAN_DOUBT = 0.12;
/** The picture's own border is no evidence. */
const BORDER = 4;

/**
 * The corners, in fractions of `view`, to straighten so that its long lines come upright and level. Only then are
 * a photographed board's lines evenly spaced. Undefined when they are so already.
 */
export function findTilt(view: Raster, mostLean: number): Corners | undefined {
  const { width, height } = view;
  const [upright, level] = [findFan(view, mostLean), findFan(transpose(view), mostLean)];
  if ([upright, level].every(({ lean, spread }) => lean === 0 && spread === 0)) return undefined;
  return mapCorners(boxCorners(-width / 2, -height / 2, width / 2, height / 2), ({ x, y }) => {
    const depth = 1 - level.spread * x - upright.spread * y;
    return {
      x: (x + upright.lean * y) / depth / width + 0.5,
      y: (y + level.lean * x) / depth / height + 0.5,
    };
  });
}

/** Every upright edge votes for the lines through it. A fan is then a straight path through the table of votes. */
function findFan(view: Raster, mostLean: number): Fan {
  const { width, height } = view;
  const step = 1.5 / height;
  const most = Math.ceil(mostLean / step);
  // Cubed, so that one long line outweighs many short ones.
  const votes = voteForLines(view, step, most).map((count) => count * count * count);
  let best = { left: 0, right: 0, score: 0 };
  const consider = (left: number, right: number): void => {
    if (Math.max(Math.abs(left), Math.abs(right), Math.abs(right - left)) > most) return;
    const rise = (right - left) / width;
    let score = 0;
    for (let x = 0; x < width; x++) score += votes[((left + most + rise * x + 0.5) | 0) * width + x] ?? 0;
    if (score > best.score) best = { left, right, score: left === 0 && right === 0 ? 1.03 * score : score };
  };
  consider(0, 0);
  for (let left = -most; left <= most; left += 2)
    for (let right = -most; right <= most; right += 3) consider(left, right);
  const rough = best;
  for (let left = -3; left <= 3; left++)
    for (let right = -3; right <= 3; right++) consider(rough.left + left, rough.right + right);
  return { lean: (step * (best.left + best.right)) / 2, spread: (step * (best.right - best.left)) / width };
}

/** A row for each lean, from `-most` to `most` steps, and a column for where the line crosses the middle. */
function voteForLines(view: Raster, step: number, most: number): Float32Array {
  const { width, height } = view;
  const light = brightnessOf(view);
  const votes = new Float32Array((2 * most + 1) * width);
  const change = (at: number, across: number, along: number): number => {
    let total = 0;
    for (let offset = -2; offset <= 2; offset++)
      total +=
        ((light[at + offset * along + across] ?? 0) - (light[at + offset * along - across] ?? 0)) *
        (3 - Math.abs(offset));
    return total / 9;
  };
  const sideways = new Float32Array(light.length);
  for (let at = 3 * width; at < light.length - 3 * width; at++) sideways[at] = change(at, 1, width);
  for (let y = BORDER; y < height - BORDER; y++) {
    for (let x = BORDER; x < width - BORDER; x++) {
      const at = y * width + x;
      const strength = Math.abs(sideways[at] ?? 0);
      if (strength < FAINTEST_EDGE) continue;
      const before = Math.abs(sideways[at - 1] ?? 0);
      const after = Math.abs(sideways[at + 1] ?? 0);
      if (strength <= before || strength < after) continue;
      const ridge = x + (after - before) / (2 * (2 * strength - before - after));
      const lean = -change(at, width, 1) / (sideways[at] ?? 1);
      const doubt = LEAN_DOUBT + Math.abs(lean) / 2;
      const weight = strength / (strength + 4 * FAINTEST_EDGE);
      const last = Math.min(most, (lean + doubt) / step);
      for (let steps = Math.max(-most, Math.ceil((lean - doubt) / step)); steps <= last; steps++) {
        const crossing = ridge - steps * step * (y - height / 2);
        if (crossing < 0 || crossing >= width - 1) continue;
        const cell = (steps + most) * width + (crossing | 0);
        const over = crossing - (crossing | 0);
        votes[cell] = (votes[cell] ?? 0) + weight * Math.min(1, 1.5 - 1.5 * over);
        votes[cell + 1] = (votes[cell + 1] ?? 0) + weight * Math.min(1, 1.5 * over);
      }
    }
  }
  return votes;
}
