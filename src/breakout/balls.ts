/** The balls of a level: held, launched, in flight, idle and lost. */
import { clamp, mix } from "../core/math.ts";
import { nextFraction } from "../core/random.ts";
import type { Modifiers } from "./bonuses.ts";
import { BRICKS, type BrickCode, EMPTY, mustClear } from "./bricks.ts";
import { remove, strike } from "./brickwork.ts";
import { type Vector, wallsAround } from "./collision.ts";
import { type Court, fly, type Hit, serveFrom } from "./flight.ts";
import type { LevelBall, LevelEvent, LevelGame } from "./level-state.ts";
import { ARENA, BALL, LEVEL, LEVEL_GRID, PADDLE, TICKS_PER_SECOND } from "./tuning.ts";

const WALLS = wallsAround(ARENA);
export const RESTING_Y = PADDLE.top - BALL.radius;

/** Puts a new ball on the middle of the paddle. */
export function addBall(game: LevelGame): LevelBall {
  const { x } = game.paddle;
  const ball = { id: game.nextId++, x, y: RESTING_Y, heading: serveFrom(x), heldAt: 0, idleTicks: 0 };
  game.balls.push(ball);
  return ball;
}

/** Keeps held balls on the paddle. One in the middle leaves as a serve; one off it, as it would have bounced. */
export function carryBalls({ balls, paddle }: LevelGame): void {
  for (const ball of balls) {
    if (ball.heldAt === null) continue;
    const x = paddle.x + (ball.heldAt * paddle.width) / 2;
    ball.x = clamp(x, ARENA.left + BALL.radius, ARENA.right - BALL.radius);
    ball.y = RESTING_Y;
    if (ball.heldAt === 0) ball.heading = serveFrom(paddle.x);
  }
}

export function launchBalls(game: LevelGame, events: LevelEvent[]): void {
  if (game.balls.every((ball) => ball.heldAt === null)) return;
  for (const ball of game.balls) ball.heldAt = null;
  events.push({ kind: "serve" });
}

export function speedPerTick({ modifiers, bounces, speedPerSecond }: LevelGame): number {
  const risen = Math.min(1, bounces / LEVEL.bouncesToTopSpeed);
  const share = modifiers.pace === "rising" ? risen : Number(modifiers.pace === "top");
  return mix(speedPerSecond.start, speedPerSecond.top, share) / TICKS_PER_SECOND;
}

export function courtOf(game: LevelGame): Court {
  return {
    walls: game.modifiers.floor ? WALLS.closed : WALLS.open,
    paddle: game.paddle.isSolid ? game.paddle : undefined,
    isSticky: game.modifiers.sticky,
    grid: LEVEL_GRID,
    isSolid: (cell) => game.bricks[cell] !== EMPTY,
  };
}

export const isOut = (ball: Vector): boolean => ball.y + BALL.radius > ARENA.bottom;

export const pierces = (game: LevelGame, code: BrickCode): boolean =>
  game.modifiers.ball === "energy" && !BRICKS[code].stopsEnergy;

export function moveBalls(game: LevelGame, events: LevelEvent[]): void {
  const court = courtOf(game);
  const distance = speedPerTick(game);
  for (const ball of game.balls) {
    if (ball.heldAt !== null) continue;
    fly(ball, distance, court, (_, hit) => meet(game, ball, hit, events));
    if (++ball.idleTicks >= LEVEL.idleTicks) {
      events.push({ kind: "idle", x: ball.x, y: ball.y });
      hold(game, ball, 0);
    }
  }
  if (game.modifiers.floor || !game.balls.some(isOut)) return;
  for (const { x } of game.balls.filter(isOut)) events.push({ kind: "ball-lost", x });
  game.balls = game.balls.filter((ball) => !isOut(ball));
}

function hold(game: LevelGame, ball: LevelBall, heldAt: number): void {
  ball.heldAt = heldAt;
  ball.idleTicks = 0;
  carryBalls(game);
}

function meet(game: LevelGame, ball: LevelBall, hit: Hit, events: LevelEvent[]): void {
  const { obstacle } = hit;
  if (obstacle.kind === "brick") {
    meetBrick(game, ball, hit, obstacle.cell, events);
    return;
  }
  events.push({ kind: obstacle.kind, x: ball.x, y: ball.y });
  if (obstacle.kind === "wall") {
    if (game.modifiers.chaos) ball.heading = scatter(game, hit.normal);
    return;
  }
  game.bounces++;
  game.combo = 0;
  ball.idleTicks = 0;
  if (game.modifiers.sticky)
    hold(game, ball, clamp((ball.x - game.paddle.x) / (game.paddle.width / 2), -1, 1));
}

type Blow = (game: LevelGame, cell: number, code: BrickCode, events: LevelEvent[]) => void;

/** What each kind of ball does to a brick that it meets. */
const BLOWS: Record<Modifiers["ball"], Blow> = {
  plain: (game, cell, _, events) => strike(game, cell, events),
  energy: (game, cell, code, events) => (pierces(game, code) ? remove : strike)(game, cell, events),
  explosive: (game, cell, code, events) =>
    mustClear(code) ? remove(game, cell, events, true) : strike(game, cell, events),
  weak(game, cell, _, events) {
    if (nextFraction(game.random) < LEVEL.weakMissShare) events.push({ kind: "clang", cell });
    else strike(game, cell, events);
  },
};

function meetBrick(game: LevelGame, ball: LevelBall, hit: Hit, cell: number, events: LevelEvent[]): void {
  const code = game.bricks[cell] ?? EMPTY;
  if (code === EMPTY) return;
  if (pierces(game, code)) ball.heading = hit.incoming;
  else if (game.modifiers.chaos || BRICKS[code].scatters) ball.heading = scatter(game, hit.normal);
  BLOWS[game.modifiers.ball](game, cell, code, events);
  if (mustClear(code)) game.bounces++;
  // Damage that heals is no progress: a ball could deal it for ever.
  if (game.bricks[cell] !== code && game.healsAt[cell] === 0) ball.idleTicks = 0;
}

/** A random heading away from a surface. */
function scatter(game: LevelGame, normal: Vector): Vector {
  const along = (2 * nextFraction(game.random) - 1) * LEVEL.widestScatter;
  const away = Math.sqrt(1 - along * along);
  return { x: normal.x * away - normal.y * along, y: normal.y * away + normal.x * along };
}
