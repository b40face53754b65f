import { EyeOff, KeyRound, Link, Sprout } from "lucide-preact";
import { bricksOf, type Level } from "../../../breakout/levels/level.ts";
import { BRICK_CODES, type BrickCode, isBrickCode } from "../../../breakout/rules/bricks.ts";
import { mix } from "../../../core/math.ts";
import {
  disc,
  drawIcon,
  fill,
  fillGlossy,
  fillGlowing,
  type Pen,
  roundedBar,
  type Size,
  stroke,
  traceIcon,
} from "./pen.ts";

/** Draws what tells a kind apart without its colour, on a face centred on the origin. */
type Mark = (pen: Pen, face: Size) => void;

interface BrickArt {
  readonly colour: string;
  readonly mark?: Mark;
  /** Walls are square and unlit, so that what must be cleared stands out. */
  readonly build?: "wall" | "hidden";
}

/** How far a brick's light reaches past its cell. */
export const GLOW_REACH = 10;

const SPROUT = traceIcon(Sprout);
const EYE_OFF = traceIcon(EyeOff);

/** One symbol for each hit that is left. */
const tally =
  (hits: number, draw: (pen: Pen) => void): Mark =>
  (pen, { width }) => {
    for (let index = 0; index < hits; index++) {
      pen.save();
      pen.translate((index - (hits - 1) / 2) * Math.min(10.5, width / 3.3), 0);
      draw(pen);
      pen.restore();
    }
  };

const studs = (hits: number): Mark => tally(hits, (pen) => fill(pen, disc(0, 0, 3.3), "#1d2750"));

const crosses = (hits: number): Mark =>
  tally(hits, (pen) => stroke(pen, new Path2D("M-3 0h6M0-3v6"), "#fff", 2.3));

const HEART = "M0 4.500C-7.500-1-3.500-6.500 0-2.500C3.500-6.500 7.500-1 0 4.500Z";

const hearts = (hits: number): Mark => tally(hits, (pen) => fill(pen, new Path2D(HEART), "#fff"));

const rivetedPlate: Mark = (pen, { width, height }) => {
  stroke(pen, roundedBar({ width: width - 1.5, height: height - 1.5 }, 1), "#98a1c0", 1.2);
  const [x, y] = [width / 2 - 5, height / 2 - 4.5];
  stroke(pen, new Path2D(`M${-x} ${-y}L${x} ${y}M${x} ${-y}L${-x} ${y}`), "#98a1c0", 1.6);
};

const mortar: Mark = (pen, { width, height }) => {
  const joints = `M${-width / 2} 0h${width}M0 0v${-height / 2}M${-width / 4} 0v${height / 2}M${width / 4} 0v${height / 2}`;
  stroke(pen, new Path2D(joints), "#27243d", 1.4);
};

const zigzag: Mark = (pen) => stroke(pen, new Path2D("M-14 3l5.6-6l5.6 6l5.6-6l5.6 6l5.6-6"), "#e6ccff", 2);

const burst: Mark = (pen, { height }) => {
  const star = new Path2D();
  for (let point = 0; point < 16; point++) {
    const reach = point % 2 ? 0.2 : 0.46;
    const angle = (point * Math.PI) / 8;
    star.lineTo(Math.cos(angle) * reach * 30, Math.sin(angle) * reach * height);
  }
  fill(pen, star, "#fff3a0");
};

const BRICK_ART: Readonly<Record<BrickCode, BrickArt>> = {
  d: { colour: "#ff5c74" },
  e: { colour: "#ff8f4d" },
  f: { colour: "#ffd24d" },
  g: { colour: "#5be39b" },
  h: { colour: "#42d3f2" },
  i: { colour: "#5c8dff" },
  j: { colour: "#a98bff" },
  k: { colour: "#ff8fdc" },
  E: { colour: "#434a63", mark: rivetedPlate, build: "wall" },
  "#": { colour: "#6c6a88", mark: mortar, build: "wall" },
  "@": { colour: "#5b3f8f", mark: zigzag, build: "wall" },
  a: { colour: "#e4ecff", mark: studs(1) },
  b: { colour: "#b9c8ee", mark: studs(2) },
  c: { colour: "#93a6d9", mark: studs(3) },
  v: { colour: "#93a6d9", mark: (pen) => drawIcon(pen, EYE_OFF, 12, "#93a6d9"), build: "hidden" },
  x: { colour: "#22b8b0", mark: crosses(1) },
  y: { colour: "#139a9c", mark: crosses(2) },
  z: { colour: "#0b7d88", mark: crosses(3) },
  "*": { colour: "#d81e1e", mark: burst },
  "!": { colour: "#b4e83c", mark: (pen, face) => drawIcon(pen, SPROUT, face.height * 0.85, "#1e4208") },
};

const padlock: Mark = (pen) => {
  stroke(pen, new Path2D("M-2.500-1v-2a2.500 2.500 0 0 1 5 0v2"), "#ffd24d", 1.5);
  fill(pen, new Path2D("M-4.500-1h9v7h-9z"), "#ffd24d");
};

function iconMark(icon: Parameters<typeof traceIcon>[0], colour: string): Mark {
  const traced = traceIcon(icon);
  return (pen, face) => drawIcon(pen, traced, face.height * 0.8, colour);
}

/** The fewer hits are left, the paler: at speed that is easier to see than the studs, and it shows a level's shape. */
function shade(colour: string, hits: number): string {
  const part = (at: number): string =>
    Math.round(mix(Number.parseInt(colour.slice(at, at + 2), 16), 255, 0.36 * (3 - hits)))
      .toString(16)
      .padStart(2, "0");
  return `#${[1, 3, 5].map(part).join("")}`;
}

const BANDS = [..."ghijih"] as BrickCode[];

/** By the names that `gauntletLook` gives. */
const GAUNTLET_ART: Readonly<Record<string, BrickArt>> = Object.fromEntries([
  ["! gauntlet", { colour: "#b4e83c", mark: iconMark(Link, "#1e4208") }],
  ["v gauntlet", { colour: "#ffc21f", mark: iconMark(KeyRound, "#3d2a00") }],
  ["# gauntlet", { colour: "#5c4718", mark: padlock, build: "wall" }],
  ...[1, 2, 3].flatMap((hits) => [
    [`${"xyz"[hits - 1]} gauntlet`, { colour: "#f01266", mark: hearts(hits) }],
    ...BANDS.map((band) => [
      `${"abc"[hits - 1]} ${band}`,
      { colour: shade(BRICK_ART[band].colour, hits), mark: studs(hits) },
    ]),
  ]),
]);

/** A gauntlet has hearts, links, keys and locks in place of some bricks, and tough ones, which fill late levels, come in bands of colour. */
export function gauntletLook(code: string, row: number): string {
  const looks = [`${code} gauntlet`, `${code} ${BANDS[(row >> 1) % BANDS.length]}`];
  return looks.find((look) => GAUNTLET_ART[look]) ?? code;
}

/** Undefined for an empty cell. */
export function brickArt(code: string): BrickArt | undefined {
  return isBrickCode(code) ? BRICK_ART[code] : GAUNTLET_ART[code];
}

function faceOf(art: BrickArt, cell: Size): { size: Size; outline: Path2D } {
  const gap = art.build === "wall" ? 1 : cell.width / 20;
  const size = { width: cell.width - gap, height: cell.height - gap };
  return { size, outline: roundedBar(size, art.build === "wall" ? 1.5 : 2 + cell.width / 26) };
}

/** Draws a brick centred on the origin. An invisible one is drawn as a dashed outline. */
export function drawBrick(pen: Pen, art: BrickArt, cell: Size): void {
  const { size, outline } = faceOf(art, cell);
  if (art.build === "hidden") {
    pen.setLineDash([2, 3]);
    stroke(pen, outline, art.colour, 1);
    pen.setLineDash([]);
  } else fillGlossy(pen, outline, art.build === "wall" ? size.height * 2 : size.height, art.colour);
  pen.save();
  pen.clip(outline);
  art.mark?.(pen, size);
  pen.restore();
}

export function drawBrickGlow(pen: Pen, art: BrickArt, cell: Size): void {
  if (!art.build) fillGlowing(pen, faceOf(art, cell).outline, `${art.colour}b0`, GLOW_REACH);
}

/** The colour of a level's commonest brick, which lights the sky behind it. */
export function tintOf(level: Level): string {
  const bricks = bricksOf(level);
  const count = (code: BrickCode): number => bricks.filter((other) => other === code).length;
  const [commonest = "j"] = BRICK_CODES.filter((code) => !BRICK_ART[code].build).sort(
    (first, second) => count(second) - count(first),
  );
  return BRICK_ART[commonest].colour;
}
