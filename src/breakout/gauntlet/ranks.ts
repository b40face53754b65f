import type { Perks } from "../rules/perks.ts";

/** What rank 0 has, and rank 1 takes away. */
const GENTLE: Partial<Perks> = { nets: 1, speed: -0.12, width: 5, points: -0.25 };

/** One for each rank from 2, which also has those before it. Some narrow the paddle too, to even out the steps.
 * Recordings depend on every figure. */
// biome-ignore format: a table
const TWISTS = {
  creep: { creeps: 3, width: -4, points: 0.05 },
  mend: { mends: 30, width: -1, points: 0.05 },
  shrink: { comboWidth: -2, points: 0.05 },
  patrol: { patrols: 3, width: -2, points: 0.05 },
  spite: { spite: 0.06, points: 0.05 },
  wind: { wind: 0.002, width: -4, points: 0.05 },
  scarcity: { offers: -1, width: -3, points: 0.05 },
  chips: { returnWidth: -0.7, points: 0.05 },
  mortal: { lifeScores: -3, points: 0.05 },
} satisfies Record<string, Partial<Perks>>;

export type TwistId = "gentle" | "plain" | keyof typeof TWISTS;

/** By rank. */
export const TWIST_IDS = ["gentle", "plain", ...Object.keys(TWISTS)] as readonly TwistId[];

/** By rank, all that is added to a build. */
export const RANKS: readonly (readonly Partial<Perks>[])[] = TWIST_IDS.map((_, rank) =>
  rank === 0 ? [GENTLE] : Object.values(TWISTS).slice(0, rank - 1),
);

export const TOP_RANK = RANKS.length - 1;

/** That of the daily, and of every gauntlet from before there were ranks. */
export const PLAIN_RANK = 1;
