import { createRandom, nextBelow, type Random } from "../core/random.ts";
import type { Simulation } from "../core/simulation.ts";

export type Lane = 0 | 1;

export interface RunnerSetup {
  readonly seed: string;
}

export interface ClassicGame {
  readonly random: Random;
  /** The lane of the obstacle in each column, the ship's column first. */
  readonly columns: (Lane | undefined)[];
  lane: Lane;
  score: number;
  crashed: boolean;
  /** Progress towards the next step, out of STEP_LENGTH. */
  progress: number;
}

export type RunnerEvent = "swap" | "point" | "crash";

/** The two inputs of a tick. */
export const COAST = 0;
export const SWAP = 1;

export const FIELD_COLUMNS = 12;
const TICKS_PER_SECOND = 100;

// Speeds are in hundredths of a step a second, so that they stay whole numbers.
const STEP_LENGTH = 100 * TICKS_PER_SECOND;
const START_SPEED = 400;
const SPEED_PER_POINT = 5;
/** Obstacles in opposite lanes are at least one empty column apart, so the tightest swap has one step. */
const TIGHTEST_SWAP_MS = 120;
const TOP_SPEED = Math.floor(100_000 / TIGHTEST_SWAP_MS);

export const classic: Simulation<RunnerSetup, ClassicGame, RunnerEvent> = {
  ticksPerSecond: TICKS_PER_SECOND,
  create: ({ seed }) => ({
    random: createRandom(seed),
    columns: new Array<Lane | undefined>(FIELD_COLUMNS).fill(undefined),
    lane: 0,
    score: 0,
    crashed: false,
    progress: 0,
  }),
  step(game, input) {
    if (game.crashed) return [];
    const events: RunnerEvent[] = [];
    if (input === SWAP) {
      game.lane = game.lane === 0 ? 1 : 0;
      events.push("swap");
    }
    game.progress += Math.min(TOP_SPEED, START_SPEED + SPEED_PER_POINT * game.score);
    if (game.progress >= STEP_LENGTH && !isHit(game)) {
      game.progress -= STEP_LENGTH;
      if (game.columns.shift() !== undefined) {
        game.score++;
        events.push("point");
      }
      game.columns.push(nextColumn(game));
    }
    game.crashed = isHit(game);
    if (game.crashed) events.push("crash");
    return events;
  },
  isOver: (game) => game.crashed,
};

function isHit(game: ClassicGame): boolean {
  return game.columns[0] === game.lane;
}

function nextColumn({ columns, score, random }: ClassicGame): Lane | undefined {
  const onScreen = columns.filter((lane) => lane !== undefined).length;
  if (onScreen >= Math.floor(2.5 + score / 2)) return undefined;
  const previous = columns.at(-1);
  const roll = nextBelow(random, 4);
  if (previous !== undefined) return roll === 0 ? previous : undefined;
  return roll === 0 || roll === 1 ? roll : undefined;
}
