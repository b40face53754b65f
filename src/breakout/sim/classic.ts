import type { Helped } from "../../core/helped.ts";
import type { TickInput } from "../../core/input-log.ts";
import { clamp } from "../../core/math.ts";
import type { Simulation } from "../../core/simulation.ts";
import { type BrickCode, EMPTY } from "../rules/bricks.ts";
import { centreOf } from "../rules/geometry.ts";
import { type Rules, restingY, rulesOf, TICKS_PER_SECOND } from "../rules/rules.ts";
import { type Ball, fly, type Paddle, serveFrom } from "./flight.ts";
import { aimOf, isFiring } from "./input.ts";
import type { RallyEvent } from "./state.ts";

export interface ClassicSetup extends Helped {
  /** The version of the rules. */
  readonly rules: number;
  /** 0 for no limit. */
  readonly timeLimitSeconds: number;
}

export type Outcome = "won" | "missed" | "out-of-time";
type Phase = { kind: "serving" } | { kind: "playing" } | { kind: "over"; outcome: Outcome };

export interface ClassicGame {
  readonly setup: ClassicSetup;
  readonly rules: Rules["classic"];
  readonly bricks: (BrickCode | typeof EMPTY)[];
  readonly ball: Ball;
  readonly paddle: Paddle;
  phase: Phase;
  bricksLeft: number;
  score: number;
  /** Bricks broken since the paddle was last touched. */
  combo: number;
  /** Counted from the serve. */
  playedTicks: number;
}

export type ClassicEvent = RallyEvent | { kind: "over"; outcome: Outcome };

/** The plain brick whose colour each row has. */
const ROWS: readonly BrickCode[] = ["d", "e", "f", "g", "h", "j"];

/** One wall of bricks and one ball. */
export const classic = {
  ticksPerSecond: TICKS_PER_SECOND,
  create(setup, { classic: rules } = rulesOf(setup.rules)): ClassicGame {
    const { columns, rows } = rules.grid;
    const { x } = centreOf(rules.arena);
    return {
      setup,
      rules,
      bricks: Array.from({ length: columns * rows }, (_, cell) => ROWS[Math.floor(cell / columns)] ?? EMPTY),
      ball: { x, y: restingY(rules), heading: serveFrom(rules, x) },
      paddle: { x, width: rules.paddleWidth },
      phase: { kind: "serving" },
      bricksLeft: columns * rows,
      score: 0,
      combo: 0,
      playedTicks: 0,
    };
  },
  step(game, input): ClassicEvent[] {
    if (game.phase.kind === "over") return [];
    const { left, right } = game.rules.arena;
    const halfWidth = game.paddle.width / 2;
    game.paddle.x = clamp(aimOf(input), left + halfWidth, right - halfWidth);
    return game.phase.kind === "serving" ? serve(game, input) : rally(game);
  },
  isOver: (game) => game.phase.kind === "over",
} satisfies Simulation<ClassicSetup, ClassicGame, ClassicEvent>;

function serve(game: ClassicGame, input: TickInput): ClassicEvent[] {
  game.ball.x = game.paddle.x;
  if (!isFiring(input)) return [];
  game.ball.heading = serveFrom(game.rules, game.paddle.x);
  game.phase = { kind: "playing" };
  return [{ kind: "serve" }];
}

export const classicSpeed = ({ rules, bricks, bricksLeft }: ClassicGame): number =>
  rules.startSpeedPerTick + (bricks.length - bricksLeft) * rules.speedPerBrick;

function rally(game: ClassicGame): ClassicEvent[] {
  const events: ClassicEvent[] = [];
  const { rules, ball, bricks, paddle } = game;
  fly(
    ball,
    classicSpeed(game),
    { field: rules, paddle, isSolid: (cell) => bricks[cell] !== EMPTY },
    (obstacle) => {
      if (obstacle.kind === "brick") breakBrick(game, obstacle.cell, events);
      else events.push({ kind: obstacle.kind, x: ball.x, y: ball.y });
      if (obstacle.kind === "paddle") game.combo = 0;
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

function breakBrick(game: ClassicGame, cell: number, events: ClassicEvent[]): void {
  const row = Math.floor(cell / game.rules.grid.columns);
  const points = game.rules.rowPoints[row] ?? 0;
  game.bricks[cell] = EMPTY;
  game.bricksLeft--;
  game.score += points;
  events.push({ kind: "break", cell, code: ROWS[row] ?? "d", points, combo: ++game.combo });
}

function outcomeOf(game: ClassicGame): Outcome | undefined {
  if (game.bricksLeft === 0) return "won";
  if (game.ball.y + game.rules.ball.radius >= game.rules.arena.bottom) return "missed";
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
