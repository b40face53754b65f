// What the two sets of rules have in common.

export type Lane = 0 | 1;
export const LANES = [0, 1] as const;

export type Thing = "obstacle" | "coin" | "shield";

export type RunnerEvent = "swap" | "point" | "crash" | "coin" | "shield" | "smash" | "stage";

/** The two inputs of a tick. */
export const COAST = 0;
export const SWAP = 1;

export const FIELD_COLUMNS = 12;
export const TICKS_PER_SECOND = 100;

/** Speeds are in hundredths of a step a second, so that they stay whole numbers. A tick adds the speed to the progress. */
export const STEP_LENGTH = 100 * TICKS_PER_SECOND;

/** Obstacles in opposite lanes are at least one empty column apart, so the tightest swap has one step. */
const TIGHTEST_SWAP_MS = 120;
export const TOP_SPEED = Math.floor(100_000 / TIGHTEST_SWAP_MS);

export function otherLane(lane: Lane): Lane {
  return lane === 0 ? 1 : 0;
}
