import type { Point } from "./corners.ts";
import { range } from "./figures.ts";
import type { Ink } from "./ink.ts";

const RING = "M30 0Q60 0 60 50Q60 100 30 100Q0 100 0 50Q0 0 30 0";
const WIDE_RING = "M45 0Q90 0 90 50Q90 100 45 100Q0 100 0 50Q0 0 45 0";
const SIX_BOWL = "M2 68Q4 38 31 38Q60 38 60 69Q60 100 30 100Q2 100 2 68";
const NINE_BOWL = "M58 32Q56 62 29 62Q0 62 0 31Q0 0 30 0Q58 0 58 32";
const THREE_FOOT = "Q58 48 58 73Q58 100 28 100Q10 100 0 90";
const ARC = "M76 16Q66 0 44 0Q0 0 0 50Q0 100 44 100";
const BOWL = "M0 100L0 0L30 0Q60 0 60 27Q60 55 30 55L0 55";

/**
 * The path of a pen through each figure and capital, in the ways that they are commonly drawn, 100 units high.
 * M moves, L draws a line and Q a curve, as in SVG.
 */
const STROKES: Readonly<Record<string, readonly string[]>> = {
  0: [RING, `${RING}M30 44L30 56`, `${RING}M50 20L10 80`],
  1: [
    "M0 0L0 100",
    "M0 22L30 0L30 100",
    "M0 0L22 0L22 100",
    "M2 16L28 0L28 100M0 100L56 100",
    "M0 10L20 0L20 100M0 100L40 100",
  ],
  2: [
    "M2 22Q6 0 30 0Q57 0 57 26Q57 42 36 62L0 100L60 100",
    "M2 10Q14 0 28 0Q54 0 54 27Q54 48 0 100L60 100L60 84",
    "M2 26Q2 0 30 0Q58 0 58 26Q58 46 30 58Q2 72 0 100L60 100",
  ],
  3: [
    `M3 12Q12 0 29 0Q54 0 54 23Q54 46 22 47${THREE_FOOT}`,
    `M4 0L54 0L24 42${THREE_FOOT}`,
    "M2 24Q4 0 29 0Q55 0 55 24Q55 47 24 47Q59 47 59 73Q59 100 29 100Q2 100 0 74",
  ],
  4: [
    "M50 100L50 0L0 70L68 70",
    "M48 100L48 0L0 66L66 66M32 100L64 100",
    "M26 0L0 70L68 70M50 36L50 100",
    "M4 0L0 62L64 62M50 0L50 100",
  ],
  5: [
    "M54 0L9 0L5 46Q16 37 30 37Q59 37 59 68Q59 100 28 100Q10 100 0 88",
    "M54 0L14 0L6 38Q56 36 56 68Q56 100 22 100Q8 100 0 94",
  ],
  6: [`M53 8Q46 0 34 0Q0 0 2 68${SIX_BOWL}`, `M42 0L8 52${SIX_BOWL}`, `M50 0Q2 8 2 68${SIX_BOWL}`],
  7: ["M0 0L60 0L20 100", "M0 20L0 0L60 0L24 100", "M0 0L60 0Q26 46 22 100"],
  8: [
    "M30 46Q4 44 4 23Q4 0 30 0Q56 0 56 23Q56 44 30 46Q0 48 0 73Q0 100 30 100Q60 100 60 73Q60 48 30 46",
    "M30 48Q4 34 4 21Q4 0 30 0Q55 0 55 21Q55 34 30 48Q0 60 0 77Q0 100 30 100Q60 100 60 77Q60 62 30 48",
  ],
  9: [
    `M7 92Q14 100 26 100Q60 100 58 32${NINE_BOWL}`,
    `M18 100L52 48${NINE_BOWL}`,
    `M10 100Q58 92 58 32${NINE_BOWL}`,
  ],
  A: ["M0 100L40 0L80 100M14 68L66 68"],
  B: ["M0 47L32 47Q58 47 58 23Q58 0 30 0L0 0L0 100L32 100Q63 100 63 73Q63 47 32 47"],
  C: [`${ARC}Q66 100 76 84`, `M76 0L76 28${ARC}Q66 100 78 78`],
  D: ["M0 0L0 100L26 100Q74 100 74 50Q74 0 26 0L0 0"],
  E: ["M56 0L0 0L0 100L56 100M0 48L50 48", "M60 22L60 0L0 0L0 100L62 100L64 76M0 48L40 48M40 34L40 62"],
  F: ["M54 0L0 0L0 100M0 48L48 48", "M60 22L60 0L0 0L0 100M0 50L40 50M40 36L40 64"],
  G: [`${ARC}Q64 100 78 88L78 54L46 54`, `${ARC}Q84 100 84 52L46 52`],
  H: ["M0 0L0 100M70 0L70 100M0 48L70 48"],
  I: ["M0 0L0 100", "M24 0L24 100M0 0L48 0M0 100L48 100"],
  J: [
    "M46 0L46 72Q46 100 22 100Q2 100 0 76",
    "M20 0L20 80Q20 100 0 100",
    "M14 0L50 0L50 72Q50 100 24 100Q8 100 0 90",
  ],
  K: ["M0 0L0 100M62 0L0 62M22 42L66 100", "M0 0L0 100M60 0L6 48L64 100"],
  L: ["M0 0L0 100L54 100", "M0 0L0 100L58 100L62 74"],
  M: ["M0 100L0 0L46 98L92 0L92 100", "M0 100L0 0L42 64L84 0L84 100"],
  N: ["M0 100L0 0L70 100L70 0"],
  O: [WIDE_RING, RING],
  P: [BOWL],
  Q: [`${WIDE_RING}M54 70L92 106`, `${WIDE_RING}M45 100Q52 124 80 122`],
  R: [`${BOWL}M30 55L64 100`],
  S: ["M56 12Q46 0 30 0Q3 0 3 24Q3 42 30 48Q60 56 60 75Q60 100 30 100Q10 100 0 86"],
  T: ["M0 0L72 0M36 0L36 100", "M0 24L0 0L76 0L76 24M38 0L38 100"],
  U: ["M0 0L0 64Q0 100 35 100Q70 100 70 64L70 0"],
  V: ["M0 0L38 100L76 0"],
  W: ["M0 0L28 100L58 4L88 100L116 0", "M0 0L16 100L40 36L64 100L80 0"],
  X: ["M0 0L72 100M72 0L0 100"],
  Y: ["M0 0L36 56L72 0M36 56L36 100"],
  Z: ["M2 0L66 0L0 100L68 100"],
};

/** Light, bold and black, in the same units. */
const PEN_WIDTHS = [8, 17, 28];
const PIXELS_PER_UNIT = 0.26;
const SERIF = 15;
const CURVE_STEPS = 6;

type Line = readonly [from: Point, to: Point];

/** Every way in which `character` is expected to look. */
export function drawGlyphs(character: string): Ink[] {
  const drawings = (STROKES[character] ?? []).map(linesOf);
  if (/[A-Z]/.test(character)) drawings.push(...drawings.map((lines) => [...lines, ...serifsOf(lines)]));
  return drawings.flatMap((lines) => PEN_WIDTHS.map((penWidth) => draw(lines, penWidth)));
}

function linesOf(path: string): Line[] {
  const lines: Line[] = [];
  let pen = { x: 0, y: 0 };
  for (const [, verb, figures = ""] of path.matchAll(/([MLQ])([\d ]+)/g)) {
    const [x = 0, y = 0, endX = x, endY = y] = figures.split(" ").map(Number);
    const [start, steps] = [pen, verb === "Q" ? CURVE_STEPS : 1];
    for (const step of range(steps)) {
      const done = (step + 1) / steps;
      const blend = (from: number, pull: number, to: number): number =>
        (1 - done) * ((1 - done) * from + 2 * done * pull) + done * done * to;
      const next = { x: blend(start.x, x, endX), y: blend(start.y, y, endY) };
      if (verb !== "M") lines.push([pen, next]);
      pen = next;
    }
  }
  return lines;
}

/** A bar across each end of a long stroke, at the top and on the baseline. */
function serifsOf(lines: readonly Line[]): Line[] {
  return lines
    .filter(([from, to]) => Math.abs(to.y - from.y) > 40)
    .flat()
    .filter(({ y }) => y === 0 || y === 100)
    .map(({ x, y }) => [
      { x: x - SERIF, y },
      { x: x + SERIF, y },
    ]);
}

function draw(lines: readonly Line[], penWidth: number): Ink {
  const points = lines.flat();
  const left = Math.min(...points.map(({ x }) => x)) - penWidth / 2;
  const width = Math.ceil((Math.max(...points.map(({ x }) => x)) + penWidth / 2 - left) * PIXELS_PER_UNIT);
  const height = Math.ceil((Math.max(...points.map(({ y }) => y)) + penWidth) * PIXELS_PER_UNIT);
  const cover = new Float32Array(width * height).map((_, at) => {
    const x = left + ((at % width) + 0.5) / PIXELS_PER_UNIT;
    const y = (Math.floor(at / width) + 0.5) / PIXELS_PER_UNIT - penWidth / 2;
    let nearest = Number.POSITIVE_INFINITY;
    for (const line of lines) nearest = Math.min(nearest, squaredDistanceTo(line[0], line[1], x, y));
    return Math.min(1, Math.max(0, 0.5 + (penWidth / 2 - Math.sqrt(nearest)) * PIXELS_PER_UNIT));
  });
  return { width, height, cover };
}

function squaredDistanceTo(from: Point, to: Point, x: number, y: number): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const along = Math.min(
    1,
    Math.max(0, ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down)),
  );
  const offX = from.x + along * across - x;
  const offY = from.y + along * down - y;
  return offX * offX + offY * offY;
}
