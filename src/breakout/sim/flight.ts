import { clamp } from "../../core/math.ts";
import { type Box, boxOfCell, cellsWithin, type Vector } from "../rules/geometry.ts";
import type { Field } from "../rules/rules.ts";
import { type Contact, reflect, sweepCircle } from "./collision.ts";

export interface Ball extends Vector {
  /** A unit vector. */
  heading: Vector;
}

export interface Paddle {
  /** Its centre. */
  x: number;
  width: number;
}

/** What a ball can meet. */
export interface Court {
  readonly field: Field;
  readonly hasFloor?: boolean;
  readonly paddle: Paddle | undefined;
  /** A ball that meets a sticky paddle goes no further. */
  readonly isSticky?: boolean;
  isSolid(cell: number): boolean;
}

export type Obstacle = { kind: "wall" } | { kind: "paddle" } | { kind: "brick"; cell: number };

export interface Hit extends Contact {
  readonly obstacle: Obstacle;
  /** The ball's heading before it. */
  readonly incoming: Vector;
}

/** A ball wedged in a gap of its own width would bounce without end; it gives up the rest of its tick. */
const MOST_BOUNCES_PER_TICK = 16;
const WALL: Obstacle = { kind: "wall" };
const ON_PADDLE: Obstacle = { kind: "paddle" };
/** Each wall is the face of a box this large. */
const BEYOND: Box = { left: -10_000, top: -10_000, right: 10_000, bottom: 10_000 };

/** Moves `ball` by `distance`, bouncing off all that it meets. `onHit` follows each bounce, and may redirect it. */
export function fly(
  ball: Ball,
  distance: number,
  court: Court,
  onHit: (obstacle: Obstacle, hit: Hit) => void,
): void {
  if (isInTheClear(ball, distance, court)) {
    ball.x += ball.heading.x * distance;
    ball.y += ball.heading.y * distance;
    ball.heading = keepLively(court.field, ball.heading);
    return;
  }
  let reach = distance;
  for (let bounce = 0; bounce < MOST_BOUNCES_PER_TICK; bounce++) {
    const hit = firstHit(ball, reach, court);
    const travelled = hit?.distance ?? reach;
    ball.x += ball.heading.x * travelled;
    ball.y += ball.heading.y * travelled;
    if (!hit) break;
    reach -= travelled;
    const paddle = hit.obstacle.kind === "paddle" ? court.paddle : undefined;
    ball.heading = paddle ? aim(court.field, ball, paddle) : reflect(ball.heading, hit.normal);
    onHit(hit.obstacle, hit);
    if (paddle && court.isSticky) break;
  }
  ball.heading = keepLively(court.field, ball.heading);
}

/** Nothing is within reach, as in nine ticks of ten. Seeing that first makes a game much cheaper. */
function isInTheClear({ x, y }: Ball, reach: number, court: Court): boolean {
  const { arena, grid, paddle, ball } = court.field;
  const margin = reach + ball.radius;
  if (x - margin <= arena.left || x + margin >= arena.right) return false;
  if (y - margin <= arena.top || y + margin >= paddle.top) return false;
  const lastRow = Math.min(grid.rows - 1, Math.floor((y + margin - grid.top) / grid.cellHeight));
  const lastColumn = Math.min(grid.columns - 1, Math.floor((x + margin - grid.left) / grid.cellWidth));
  const firstColumn = Math.max(0, Math.floor((x - margin - grid.left) / grid.cellWidth));
  for (let row = Math.max(0, Math.floor((y - margin - grid.top) / grid.cellHeight)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (court.isSolid(row * grid.columns + column)) return false;
    }
  }
  return true;
}

function firstHit(ball: Ball, reach: number, court: Court): Hit | undefined {
  const { field, paddle } = court;
  const { arena, grid } = field;
  const margin = reach + field.ball.radius;
  const near = {
    left: ball.x - margin,
    top: ball.y - margin,
    right: ball.x + margin,
    bottom: ball.y + margin,
  };
  let first: Hit | undefined;
  const offer = (obstacle: Obstacle, contact: Contact | undefined): void => {
    if (!contact || (first && first.distance <= contact.distance)) return;
    first = { distance: contact.distance, normal: contact.normal, obstacle, incoming: ball.heading };
  };
  const sweep = (box: Box): Contact | undefined =>
    sweepCircle(ball, ball.heading, field.ball.radius, reach, box);

  for (const cell of cellsWithin(grid, near)) {
    if (court.isSolid(cell)) offer({ kind: "brick", cell }, sweep(boxOfCell(grid, cell)));
  }
  if (near.left <= arena.left) offer(WALL, sweep({ ...BEYOND, right: arena.left }));
  if (near.right >= arena.right) offer(WALL, sweep({ ...BEYOND, left: arena.right }));
  if (near.top <= arena.top) offer(WALL, sweep({ ...BEYOND, bottom: arena.top }));
  if (court.hasFloor && near.bottom >= arena.bottom) offer(WALL, sweep({ ...BEYOND, top: arena.bottom }));
  // Only a falling ball meets the paddle, and every return rises: one touch is one bounce.
  const { top, height } = field.paddle;
  if (paddle && ball.heading.y > 0 && near.bottom >= top) {
    const box = {
      left: paddle.x - paddle.width / 2,
      top,
      right: paddle.x + paddle.width / 2,
      bottom: top + height,
    };
    offer(ON_PADDLE, overlaps(field, ball, box) ? { distance: 0, normal: { x: 0, y: -1 } } : sweep(box));
  }
  return first;
}

export function overlaps({ ball: { radius } }: Field, ball: Vector, box: Box): boolean {
  const across = ball.x - clamp(ball.x, box.left, box.right);
  const down = ball.y - clamp(ball.y, box.top, box.bottom);
  return across * across + down * down < radius * radius;
}

/** The further from the paddle's centre the ball lands, the wider it leaves. */
export function aim(field: Field, ball: Vector, paddle: Paddle): Vector {
  const offCentre = clamp((ball.x - paddle.x) / (paddle.width / 2 + field.ball.radius), -1, 1);
  return upwards(offCentre * field.paddle.widestAim);
}

/** A serve leans towards the middle of the field. */
export function serveFrom({ arena, paddle }: Field, x: number): Vector {
  return upwards(x > (arena.left + arena.right) / 2 ? -paddle.serveAim : paddle.serveAim);
}

/** The rising unit vector with this horizontal part. */
export function upwards(x: number): Vector {
  return { x, y: -Math.sqrt(1 - x * x) };
}

function keepLively({ ball: { leastClimb, leastDrift } }: Field, heading: Vector): Vector {
  const sign = (value: number): number => (value < 0 ? -1 : 1);
  const rest = (part: number): number => Math.sqrt(1 - part * part);
  if (Math.abs(heading.y) < leastClimb) {
    return { x: sign(heading.x) * rest(leastClimb), y: sign(heading.y) * leastClimb };
  }
  if (Math.abs(heading.x) < leastDrift) {
    return { x: sign(heading.x) * leastDrift, y: sign(heading.y) * rest(leastDrift) };
  }
  return heading;
}
