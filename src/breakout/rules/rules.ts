/** How the game plays, in field units and ticks. Recordings depend on every figure: never change a released version. */

import { msg } from "../../core/words.ts";
import { BONUSES } from "./bonuses.ts";
import { BRICKS } from "./bricks.ts";
import type { Box, Grid } from "./geometry.ts";
import { PERK_TUNING } from "./perks.ts";

export const TICKS_PER_SECOND = 120;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** The shapes that every kind of game has. */
export interface Field {
  /** The inside of the walls. */
  readonly arena: Box;
  readonly grid: Grid;
  readonly ball: Readonly<typeof BALL>;
  readonly paddle: Readonly<typeof PADDLE>;
}

const BALL = {
  radius: 6,
  /** Least share of its speed that is vertical, so that the ball always comes back. */
  leastClimb: 0.28,
  /** Least share that is horizontal, so that it cannot bounce on one line for ever. */
  leastDrift: 0.04,
};

const PADDLE = {
  top: 440,
  height: 12,
  /** The horizontal share of a return from the paddle's very end: 60 degrees from upright. */
  widestAim: 0.866,
  serveAim: 0.3,
};

export interface Frenzy {
  /** It starts when this share of the bricks is left, or at `latestTick`. */
  readonly share: number;
  readonly latestTick?: number;
  readonly mostSparks: number;
}

export const RULES_1 = {
  version: 1,
  /** LBreakout's field, less its frame. */
  arena: { left: 40, top: 20, right: 600, bottom: 480 },
  /** One row more than a level has, since bricks can grow below its last. */
  grid: { left: 40, top: 20, columns: 14, rows: 19, cellWidth: 40, cellHeight: 20 },
  ball: BALL,
  paddle: PADDLE,
  bricks: BRICKS,
  bonuses: BONUSES,
  /** A falling bonus. */
  drop: { width: 36, height: 22, fallPerTick: 50 / TICKS_PER_SECOND, driftPerTick: 100 / TICKS_PER_SECOND },
  shot: { speedPerTick: 600 / TICKS_PER_SECOND, everyTicks: ticksIn(0.2) },
  /** Bounces off bricks and the paddle that take the ball from its starting speed to its top speed. */
  bouncesToTopSpeed: 160,
  mostBalls: 24,
  paddleStep: 24,
  idleTicks: ticksIn(10),
  healTicks: ticksIn(4),
  blastTicks: ticksIn(0.15),
  ghostTicks: ticksIn(0.2),
  extensionTicks: ticksIn(7),
  weakMissShare: 0.4,
  /** The sideways share of the widest random rebound. */
  widestScatter: 0.9,
  /** A level can be skipped once less than this share of its own bricks is left. */
  skipShare: 0.2,
  /** A brick pays this much more for each one broken since the paddle was last touched. */
  comboPoints: 10,
  longestPaidCombo: 20,
  clearPoints: 1000,
  frenzy: undefined as Frenzy | undefined,
  /** A level can also be skipped when walls hide its bricks, or after this long without breaking one. */
  stuckTicks: undefined as number | undefined,
  /** A spark's flight, however far it goes. */
  sparkTicks: ticksIn(0.45),
  perks: PERK_TUNING,
  /** Whether the good bonuses still falling at a level's end count as caught. */
  collectsDrops: false,
  /** Whether a growing brick still grows when an explosive ball has blown it up. */
  growsWhenBlownUp: true,
  difficulties: {
    easy: {
      name: msg("difficulty|Easy"),
      lives: 6,
      mostLives: 9,
      scoreFactor: 0.5,
      speedPerSecond: { start: 230, top: 340 },
      paddleWidth: { least: 72, start: 120, most: 192 },
      dropsBadBonuses: false,
    },
    normal: {
      name: msg("difficulty|Normal"),
      lives: 5,
      mostLives: 7,
      scoreFactor: 1,
      speedPerSecond: { start: 290, top: 450 },
      paddleWidth: { least: 48, start: 96, most: 168 },
      dropsBadBonuses: true,
    },
    hard: {
      name: msg("difficulty|Hard"),
      lives: 3,
      mostLives: 5,
      scoreFactor: 1.5,
      speedPerSecond: { start: 350, top: 540 },
      paddleWidth: { least: 48, start: 72, most: 120 },
      dropsBadBonuses: true,
    },
  },
  classic: {
    arena: { left: 0, top: 0, right: 640, bottom: 480 },
    grid: { left: 8, top: 56, columns: 8, rows: 6, cellWidth: 78, cellHeight: 26 },
    ball: BALL,
    paddle: PADDLE,
    paddleWidth: 96,
    startSpeedPerTick: 300 / TICKS_PER_SECOND,
    speedPerBrick: 3.5 / TICKS_PER_SECOND,
    /** Points for a brick, top row first. */
    rowPoints: [60, 50, 40, 30, 20, 10],
  },
};

export type Rules = Readonly<typeof RULES_1>;
export type Difficulty = keyof Rules["difficulties"];

/** No dead time at a level's end. Classic is as it was. */
export const RULES_2: Rules = {
  ...RULES_1,
  version: 2,
  frenzy: { share: 0.15, mostSparks: 6 },
  stuckTicks: ticksIn(45),
  collectsDrops: true,
  growsWhenBlownUp: false,
};

export const VERSIONS: readonly Rules[] = [RULES_1, RULES_2];

/** Those of every new game. */
export const RULES: Rules = RULES_2;

export function rulesOf(version: number): Rules {
  const rules = VERSIONS.find((each) => each.version === version);
  if (!rules) throw new RangeError(`Breakout has no rules ${version}.`);
  return rules;
}

/** The height of the centre of a ball that lies on the paddle. */
export const restingY = ({ paddle, ball }: Field): number => paddle.top - ball.radius;
