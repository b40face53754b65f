import type { TickInput } from "../core/input-log.ts";
import { clamp } from "../core/math.ts";
import type { Simulation } from "../core/simulation.ts";
import { wallsAround } from "./collision.ts";
import { type Ball, fly, type Obstacle, type Paddle, serveFrom } from "./flight.ts";
import { aimOf, isFiring } from "./input.ts";
import { BALL, CLASSIC, FIELD, PADDLE, TICKS_PER_SECOND } from "./tuning.ts";

export interface ClassicSetup {
  /** 0 for no limit. */
  readonly timeLimitSeconds: number;
}

export type Outcome = "won" | "missed" | "out-of-time";
type Phase = { kind: "serving" } | { kind: "playing" } | { kind: "over"; outcome: Outcome };

export interface ClassicGame {
  readonly setup: ClassicSetup;
  readonly bricks: boolean[];
  readonly ball: Ball;
  readonly paddle: Paddle;
  phase: Phase;
  bricksLeft: number;
  score: number;
  /** Counted from the serve. */
  playedTicks: number;
}

export type ClassicEvent = Obstacle | { kind: "serve" } | { kind: "over"; outcome: Outcome };

const BRICKS = CLASSIC.grid.columns * CLASSIC.grid.rows;
const WALLS = wallsAround({ left: 0, top: 0, right: FIELD.width, bottom: FIELD.height }).open;

/** One wall of bricks and one ball. */
export const classic: Simulation<ClassicSetup, ClassicGame, ClassicEvent> = {
  ticksPerSecond: TICKS_PER_SECOND,
  create: (setup) => ({
    setup,
    bricks: new Array<boolean>(BRICKS).fill(true),
    ball: { x: FIELD.width / 2, y: PADDLE.top - BALL.radius, heading: serveFrom(FIELD.width / 2) },
    paddle: { x: FIELD.width / 2, width: CLASSIC.paddleWidth },
    phase: { kind: "serving" },
    bricksLeft: BRICKS,
    score: 0,
    playedTicks: 0,
  }),
  step(game, input) {
    if (game.phase.kind === "over") return [];
    const halfWidth = game.paddle.width / 2;
    game.paddle.x = clamp(aimOf(input), halfWidth, FIELD.width - halfWidth);
    return game.phase.kind === "serving" ? serve(game, input) : rally(game);
  },
  isOver: (game) => game.phase.kind === "over",
};

function serve(game: ClassicGame, input: TickInput): ClassicEvent[] {
  game.ball.x = game.paddle.x;
  if (!isFiring(input)) return [];
  game.ball.heading = serveFrom(game.paddle.x);
  game.phase = { kind: "playing" };
  return [{ kind: "serve" }];
}

function rally(game: ClassicGame): ClassicEvent[] {
  const events: ClassicEvent[] = [];
  const speedPerTick = CLASSIC.startSpeedPerTick + (BRICKS - game.bricksLeft) * CLASSIC.speedPerBrick;
  const isSolid = (cell: number): boolean => game.bricks[cell] === true;
  fly(
    game.ball,
    speedPerTick,
    { walls: WALLS, paddle: game.paddle, grid: CLASSIC.grid, isSolid },
    (obstacle) => {
      events.push(obstacle);
      if (obstacle.kind !== "brick") return;
      game.bricks[obstacle.cell] = false;
      game.bricksLeft--;
      game.score += CLASSIC.rowPoints[Math.floor(obstacle.cell / CLASSIC.grid.columns)] ?? 0;
    },
  );
  game.playedTicks++;

  const outcome = outcomeOf(game);
  if (outcome) {
    game.phase = { kind: "over", outcome };
    events.push({ kind: "over", outcome });
  }
  return events;
}

function outcomeOf(game: ClassicGame): Outcome | undefined {
  if (game.bricksLeft === 0) return "won";
  if (game.ball.y + BALL.radius >= FIELD.height) return "missed";
  return remainingMs(game) === 0 ? "out-of-time" : undefined;
}

export function playedMs({ playedTicks }: { readonly playedTicks: number }): number {
  return Math.round((playedTicks * 1000) / TICKS_PER_SECOND);
}

/** Undefined when there is no time limit. */
export function remainingMs(game: ClassicGame): number | undefined {
  const { timeLimitSeconds } = game.setup;
  return timeLimitSeconds > 0 ? Math.max(0, timeLimitSeconds * 1000 - playedMs(game)) : undefined;
}
