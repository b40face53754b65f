/** The gauntlet's tuning. It came with version 2 of the rules. Recordings depend on every figure. */
import { BONUSES, type BonusCode } from "../rules/bonuses.ts";
import { BRICKS, type BrickCode, type BrickKind } from "../rules/bricks.ts";
import type { Perks } from "../rules/perks.ts";
import { RULES_2, type Rules, TICKS_PER_SECOND, ticksIn } from "../rules/rules.ts";
import { RANKS } from "./ranks.ts";
import { type Finale, SHAPES, SHAPES_2, type Shape } from "./shapes.ts";
import { type Catalogue, PAIRS, UPGRADES, UPGRADES_2 } from "./upgrades.ts";

export interface Stage {
  readonly shapes: readonly Shape[];
  /** The brick for a shape's background and for each of its three layers; `-` is a plain one. */
  readonly layers: string;
  /** Of the ball's speed. */
  readonly pace: number;
  readonly paddleWidth: number;
  readonly parSeconds: number;
  /** How many its bricks hide. */
  readonly bonuses: { readonly good: number; readonly bad: number };
}

const shortened = (code: BonusCode, seconds: number) => ({
  ...BONUSES[code],
  effect: { sets: {}, ...BONUSES[code].effect, seconds },
});

const heart = (code: BrickCode): BrickKind => ({ ...BRICKS[code], points: 5000, isArmoured: true });

/** Upright, to fill a phone. Its levels are short, so bonuses fall faster and end sooner. */
const LEVEL_2: Rules = {
  ...RULES_2,
  arena: { left: 0, top: 0, right: 352, bottom: 528 },
  grid: { left: 0, top: 0, columns: 11, rows: 16, cellWidth: 32, cellHeight: 20 },
  paddle: { ...RULES_2.paddle, top: 488 },
  drop: { ...RULES_2.drop, fallPerTick: 120 / TICKS_PER_SECOND },
  bonuses: {
    ...BONUSES,
    m: shortened("m", 2),
    "*": shortened("*", 3),
    p: shortened("p", 2),
    w: shortened("w", 8),
    ">": shortened(">", 8),
  },
  // The finale's hearts.
  bricks: { ...BRICKS, x: heart("x"), y: heart("y"), z: heart("z") },
  healTicks: ticksIn(15),
  bouncesToTopSpeed: 100,
  mostBalls: 12,
  paddleStep: 12,
  blastTicks: ticksIn(0.1),
  skipShare: 0,
  stuckTicks: undefined,
  comboPoints: 20,
  longestPaidCombo: 40,
  difficulties: {
    ...RULES_2.difficulties,
    normal: {
      ...RULES_2.difficulties.normal,
      lives: 3,
      mostLives: 9,
      speedPerSecond: { start: 300, top: 385 },
      paddleWidth: { least: 40, start: 84, most: 140 },
    },
  },
};

// biome-ignore format: a table
const STAGES_2: readonly Stage[] = [
  { shapes: SHAPES_2.small, layers: ".---", pace: 1, paddleWidth: 84, parSeconds: 50, bonuses: { good: 7, bad: 0 } },
  { shapes: SHAPES_2.small, layers: ".-cc", pace: 1.03, paddleWidth: 78, parSeconds: 60, bonuses: { good: 4, bad: 0 } },
  { shapes: SHAPES_2.medium, layers: ".bbc", pace: 1.06, paddleWidth: 74, parSeconds: 70, bonuses: { good: 4, bad: 1 } },
  { shapes: SHAPES_2.medium, layers: "-bcc", pace: 1.09, paddleWidth: 70, parSeconds: 70, bonuses: { good: 4, bad: 1 } },
  { shapes: SHAPES_2.large, layers: "-ccc", pace: 1.14, paddleWidth: 66, parSeconds: 65, bonuses: { good: 4, bad: 2 } },
  { shapes: SHAPES_2.large, layers: "bccc", pace: 1.22, paddleWidth: 60, parSeconds: 60, bonuses: { good: 3, bad: 2 } },
  { shapes: SHAPES_2.finale, layers: "bccc", pace: 1.3, paddleWidth: 54, parSeconds: 60, bonuses: { good: 4, bad: 3 } },
];

export const GAUNTLET_2 = {
  version: 2,
  level: LEVEL_2,
  stages: STAGES_2,
  upgrades: UPGRADES_2 as Catalogue["upgrades"],
  pairs: {} as Catalogue["pairs"],
  /** The chance that an offer has the other half of a pair, where the build has one half. */
  partnerChance: 0,
  ranks: [] as readonly (readonly Partial<Perks>[])[],
  /** A level that has lasted this many times its par goes into a frenzy, so that no build makes one drag. */
  overtime: 2,
  /** Empty rows above a shape, where a ball can run up a combo. */
  headroom: 2,
  /** What a level's bonuses are drawn from. */
  bonuses: { good: "bb+wpm*2", bad: "->", gold: "2" },
  /** The scores at which a life is won. */
  lifeScores: [150_000, 500_000, 1_500_000],
  /** How many of the three upgrades on offer come doubled, for one, two and three medals. */
  doubledOffers: [0, 1, 3],
  finale: { kind: "keep", hearts: 15, shown: 3, rows: 6, guard: "c", collapsePerTick: 1.5 } as Finale,
};

export type GauntletRules = Readonly<typeof GAUNTLET_2>;

const SIZES = ["small", "small", "medium", "medium", "large", "large", "finale"] as const;

/** Ranks, pairs, and more of everything. */
const GAUNTLET_3: GauntletRules = {
  ...GAUNTLET_2,
  version: 3,
  level: {
    ...LEVEL_2,
    // Room for the wall to creep into.
    grid: { ...LEVEL_2.grid, rows: 18 },
    difficulties: {
      ...LEVEL_2.difficulties,
      normal: { ...LEVEL_2.difficulties.normal, paddleWidth: { least: 28, start: 81, most: 140 } },
    },
    // Like the hearts, these take the characters of bricks that a gauntlet has no use for.
    bricks: {
      ...LEVEL_2.bricks,
      x: { ...heart("x"), family: "heart" },
      y: { ...heart("y"), family: "heart" },
      z: { ...heart("z"), family: "heart" },
      "!": { ...BRICKS["!"], family: "linked", aftermath: "link" },
      v: { ...BRICKS.d, family: "key", points: 1000, aftermath: "unlock" },
      "#": { ...BRICKS.E, family: "lock", points: 100 },
    },
  },
  stages: STAGES_2.map((stage, index) => ({
    ...stage,
    shapes: SHAPES[SIZES[index] ?? "finale"],
    paddleWidth: stage.paddleWidth - 3,
  })),
  upgrades: UPGRADES,
  pairs: PAIRS,
  partnerChance: 0.4,
  ranks: RANKS,
};

export const GAUNTLET_VERSIONS: readonly GauntletRules[] = [GAUNTLET_2, GAUNTLET_3];

/** Those of every new gauntlet. */
export const GAUNTLET: GauntletRules = GAUNTLET_3;
