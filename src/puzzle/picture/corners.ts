import type { Size } from "../board/board.ts";

/** Labels have at most two figures. */
export const LARGEST_READ_SIDE = 10;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

/** Where a board is in a picture. */
export interface Frame {
  readonly size: Size;
  readonly corners: Corners;
}

export const boxCorners = (left: number, top: number, right: number, bottom: number): Corners => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const mapCorners = ([a, b, c, d]: Corners, change: (corner: Point) => Point): Corners => [
  change(a),
  change(b),
  change(c),
  change(d),
];

export const distance = (from: Point, to: Point): number =>
  Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));

/** The longer of each pair of opposite sides. */
export function spanOf([a, b, c, d]: Corners): { width: number; height: number } {
  return {
    width: Math.max(distance(a, b), distance(d, c)),
    height: Math.max(distance(a, d), distance(b, c)),
  };
}

/** Whether they go clockwise round a shape with no dent, as the corners of a flat board do from any angle. */
export function isConvex([a, b, c, d]: Corners): boolean {
  const turnsRight = (from: Point, at: Point, to: Point): boolean =>
    (at.x - from.x) * (to.y - at.y) > (at.y - from.y) * (to.x - at.x);
  return turnsRight(a, b, c) && turnsRight(b, c, d) && turnsRight(c, d, a) && turnsRight(d, a, b);
}

/** The perspective that takes the unit square to `corners`. */
export function projectionOf([a, b, c, d]: Corners): (x: number, y: number) => Point {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const depthAcross = (skewX * (d.y - c.y) - skewY * (d.x - c.x)) / area;
  const depthDown = (skewY * (b.x - c.x) - skewX * (b.y - c.y)) / area;
  const across = { x: b.x - a.x + depthAcross * b.x, y: b.y - a.y + depthAcross * b.y };
  const down = { x: d.x - a.x + depthDown * d.x, y: d.y - a.y + depthDown * d.y };
  return (x, y) => {
    const scale = 1 / (depthAcross * x + depthDown * y + 1);
    return { x: (across.x * x + down.x * y + a.x) * scale, y: (across.y * x + down.y * y + a.y) * scale };
  };
}

/** Where `part`, given in fractions of `whole`, lies. */
export function partOf(whole: Corners, part: Corners): Corners {
  const project = projectionOf(whole);
  return mapCorners(part, ({ x, y }) => project(x, y));
}
