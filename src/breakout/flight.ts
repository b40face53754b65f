import { clamp } from "../core/math.ts";
import { type Box, type Contact, reflect, sweepCircle, type Vector } from "./collision.ts";
import { boxOfCell, cellsWithin, type Grid } from "./grid.ts";
import { BALL, PADDLE } from "./tuning.ts";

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
  readonly paddle: Paddle;
  readonly grid: Grid;
  isSolid(cell: number): boolean;
}

export type Obstacle = { kind: "wall" } | { kind: "paddle" } | { kind: "brick"; cell: number };

/** A ball wedged in a gap of its own width would bounce without end; it gives up the rest of its tick. */
const MOST_BOUNCES_PER_TICK = 16;

/** Moves `ball` by `distance`, bouncing off all that it meets on the way and reporting each. */
export function fly(ball: Ball, distance: number, court: Court, onHit: (obstacle: Obstacle) => void): void {
  let reach = distance;
  for (let bounce = 0; bounce < MOST_BOUNCES_PER_TICK; bounce++) {
    const hit = firstHit(ball, reach, court);
    const travelled = hit?.distance ?? reach;
    ball.x += ball.heading.x * travelled;
    ball.y += ball.heading.y * travelled;
    if (!hit) break;
    reach -= travelled;
    ball.heading =
      hit.obstacle.kind === "paddle" ? aim(ball, court.paddle) : reflect(ball.heading, hit.normal);
    onHit(hit.obstacle);
  }
  ball.heading = keepLively(ball.heading);
}

function firstHit(ball: Ball, reach: number, court: Court): (Contact & { obstacle: Obstacle }) | undefined {
  let first: (Contact & { obstacle: Obstacle }) | undefined;
  const consider = (contact: Contact | undefined, obstacle: Obstacle): void => {
    if (contact && contact.distance < (first?.distance ?? Infinity)) first = { ...contact, obstacle };
  };
  const sweep = (box: Box): Contact | undefined => sweepCircle(ball, ball.heading, BALL.radius, reach, box);

  const margin = reach + BALL.radius;
  const near = {
    left: ball.x - margin,
    top: ball.y - margin,
    right: ball.x + margin,
    bottom: ball.y + margin,
  };
  for (const cell of cellsWithin(court.grid, near)) {
    if (court.isSolid(cell)) consider(sweep(boxOfCell(court.grid, cell)), { kind: "brick", cell });
  }
  for (const wall of court.walls) consider(sweep(wall), { kind: "wall" });
  // Only a falling ball meets the paddle, and every return rises: one touch is one bounce.
  if (ball.heading.y > 0) {
    const box = boxOfPaddle(court.paddle);
    consider(overlaps(ball, box) ? { distance: 0, normal: { x: 0, y: -1 } } : sweep(box), { kind: "paddle" });
  }
  return first;
}

export function boxOfPaddle({ x, width }: Paddle): Box {
  return { left: x - width / 2, top: PADDLE.top, right: x + width / 2, bottom: PADDLE.top + PADDLE.height };
}

function overlaps(ball: Ball, box: Box): boolean {
  const across = ball.x - clamp(ball.x, box.left, box.right);
  const down = ball.y - clamp(ball.y, box.top, box.bottom);
  return across * across + down * down < BALL.radius * BALL.radius;
}

/** The further from the paddle's centre the ball lands, the wider it leaves. */
function aim(ball: Ball, paddle: Paddle): Vector {
  return upwards(clamp((ball.x - paddle.x) / (paddle.width / 2 + BALL.radius), -1, 1) * PADDLE.widestAim);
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
