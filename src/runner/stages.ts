import { TOP_SPEED } from "./rules.ts";

export type Range = readonly [least: number, most: number];

export interface Stage {
  readonly name: string;
  readonly obstacle: "rock" | "gate" | "wall" | "mine";
  /** In hundredths of a step a second. */
  readonly speed: number;
  /** How many obstacles stand in a row. */
  readonly run: Range;
  /** How many free columns follow them. Never less than one, which is what makes every course passable. */
  readonly gap: Range;
  /** The chance that the next obstacles are in the other lane. */
  readonly swapPercent: number;
  /** The chance that a gap holds a coin. */
  readonly coinPercent: number;
}

/** Arcade's tuning. Recordings depend on every number here: a change needs a new rules version. */
export const TUNING = {
  /** Free columns before a stage's first obstacle: a screenful, and time to read the stage's name. */
  leadIn: 14,
  stageColumns: 72,
  firstStageWithShield: 2,
  points: { obstacle: 1, coin: 3, spareShield: 5, stage: 10 },
} as const;

// biome-ignore format: a table
const STAGES: readonly Stage[] = [
  { name: "DRIFT",   obstacle: "rock", speed: 480, run: [1, 1], gap: [3, 5], swapPercent: 70,  coinPercent: 50 },
  { name: "SLALOM",  obstacle: "gate", speed: 540, run: [1, 1], gap: [3, 4], swapPercent: 100, coinPercent: 40 },
  { name: "TUNNELS", obstacle: "wall", speed: 590, run: [2, 5], gap: [2, 4], swapPercent: 85,  coinPercent: 40 },
  { name: "BONANZA", obstacle: "rock", speed: 640, run: [1, 2], gap: [2, 5], swapPercent: 55,  coinPercent: 100 },
  { name: "MINES",   obstacle: "mine", speed: 680, run: [1, 1], gap: [2, 3], swapPercent: 70,  coinPercent: 35 },
  { name: "RAPIDS",  obstacle: "gate", speed: 720, run: [1, 2], gap: [2, 3], swapPercent: 90,  coinPercent: 40 },
  { name: "CANYON",  obstacle: "wall", speed: 750, run: [2, 4], gap: [1, 4], swapPercent: 80,  coinPercent: 50 },
  { name: "STORM",   obstacle: "rock", speed: 790, run: [1, 2], gap: [1, 3], swapPercent: 75,  coinPercent: 50 },
];

// biome-ignore format: a table
const LAST_STAGE: Stage =
  { name: "WARP",    obstacle: "mine", speed: TOP_SPEED, run: [1, 3], gap: [1, 2], swapPercent: 80, coinPercent: 60 };

/** Stages count from 1. The last kind repeats for ever, with a new course each time. */
export function stageOf(number: number): Stage {
  return STAGES[number - 1] ?? LAST_STAGE;
}
