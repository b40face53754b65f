import { clamp } from "../core/math.ts";
import { type Box, type Contact, reflect, sweepCircle, touches, type Vector } from "./collision.ts";
import { boxOfCell, cellsWithin, type Grid } from "./grid.ts";
import { BALL, FIELD, PADDLE } from "./tuning.ts";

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
  readonly walls: readonly Box[];
  readonly paddle: Paddle | undefined;
  /** A ball that meets a sticky paddle goes no further. */
  readonly isSticky?: boolean;
  readonly grid: Grid;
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

/** Moves `ball` by `distance`, bouncing off all that it meets. `onHit` follows each bounce, and may redirect it. */
export function fly(
  ball: Ball,
  distance: number,
  court: Court,
  onHit: (obstacle: Obstacle, hit: Hit) => void,
): void {
  let reach = distance;
  for (let bounce = 0; bounce < MOST_BOUNCES_PER_TICK; bounce++) {
    const hit = firstHit(ball, reach, court);
    const travelled = hit?.distance ?? reach;
    ball.x += ball.heading.x * travelled;
    ball.y += ball.heading.y * travelled;
    if (!hit) break;
    reach -= travelled;
    const paddle = hit.obstacle.kind === "paddle" ? court.paddle : undefined;
    ball.heading = paddle ? aim(ball, paddle) : reflect(ball.heading, hit.normal);
    onHit(hit.obstacle, hit);
    if (paddle && court.isSticky) break;
  }
  ball.heading = keepLively(ball.heading);
}

function firstHit(ball: Ball, reach: number, court: Court): Hit | undefined {
  const margin = reach + BALL.radius;
  const near = {
    left: ball.x - margin,
    top: ball.y - margin,
    right: ball.x + margin,
    bottom: ball.y + margin,
  };
  let first: Hit | undefined;
  for (const cell of cellsWithin(court.grid, near)) {
    if (!court.isSolid(cell)) continue;
    first = sooner(first, ball, sweep(ball, reach, boxOfCell(court.grid, cell)), { kind: "brick", cell });
  }
  for (const wall of court.walls) {
    if (touches(wall, near)) first = sooner(first, ball, sweep(ball, reach, wall), WALL);
  }
  // Only a falling ball meets the paddle, and every return rises: one touch is one bounce.
  if (court.paddle && ball.heading.y > 0 && near.bottom >= PADDLE.top) {
    const box = boxOfPaddle(court.paddle);
    const contact = overlaps(ball, box) ? { distance: 0, normal: { x: 0, y: -1 } } : sweep(ball, reach, box);
    first = sooner(first, ball, contact, ON_PADDLE);
  }
  return first;
}

function sweep(ball: Ball, reach: number, box: Box): Contact | undefined {
  return sweepCircle(ball, ball.heading, BALL.radius, reach, box);
}

function sooner(
  first: Hit | undefined,
  ball: Ball,
  contact: Contact | undefined,
  obstacle: Obstacle,
): Hit | undefined {
  if (!contact || (first && first.distance <= contact.distance)) return first;
  return { distance: contact.distance, normal: contact.normal, obstacle, incoming: ball.heading };
}

function boxOfPaddle({ x, width }: Paddle): Box {
  return { left: x - width / 2, top: PADDLE.top, right: x + width / 2, bottom: PADDLE.top + PADDLE.height };
}

export function overlaps(ball: Vector, box: Box): boolean {
  const across = ball.x - clamp(ball.x, box.left, box.right);
  const down = ball.y - clamp(ball.y, box.top, box.bottom);
  return across * across + down * down < BALL.radius * BALL.radius;
}

/** The further from the paddle's centre the ball lands, the wider it leaves. */
export function aim(ball: Vector, paddle: Paddle): Vector {
  return upwards(clamp((ball.x - paddle.x) / (paddle.width / 2 + BALL.radius), -1, 1) * PADDLE.widestAim);
}

/** A serve leans towards the middle of the field. */
export function serveFrom(x: number): Vector {
  return upwards(x > FIELD.width / 2 ? -PADDLE.serveAim : PADDLE.serveAim);
}

/** The rising unit vector with this horizontal part. */
export function upwards(x: number): Vector {
  return { x, y: -Math.sqrt(1 - x * x) };
}

function keepLively(heading: Vector): Vector {
  const sign = (value: number): number => (value < 0 ? -1 : 1);
  const rest = (part: number): number => Math.sqrt(1 - part * part);
  if (Math.abs(heading.y) < BALL.leastClimb) {
    return { x: sign(heading.x) * rest(BALL.leastClimb), y: sign(heading.y) * BALL.leastClimb };
  }
  if (Math.abs(heading.x) < BALL.leastDrift) {
    return { x: sign(heading.x) * BALL.leastDrift, y: sign(heading.y) * rest(BALL.leastDrift) };
  }
  return heading;
}
