import * as v from "valibot";
import { GauntletProgressSchema, mergeProgress } from "../../../breakout/gauntlet/progress.ts";
import { PLAIN_RANK } from "../../../breakout/gauntlet/ranks.ts";
import { GauntletSetupSchema } from "../../../breakout/gauntlet/setup.ts";
import { countTicks } from "../../../core/input-log.ts";
import { Count } from "../../../core/schemas.ts";
import { defineSavedGames } from "../../platform/saved-games/saved-games.ts";
import { defineCollection } from "../../platform/storage/records.ts";
import { Inputs, isBarelyBegun, readInputs } from "../saved/games.stored.ts";

const GauntletGame = v.object({
  setup: GauntletSetupSchema,
  inputs: Inputs,
  /** A daily that was begun on its own date, and so counts for the streak. */
  isOnItsDay: v.boolean(),
  /** It came from a link, which may have given a score to beat. */
  isSent: v.optional(v.boolean()),
  beat: v.optional(Count),
  /** These follow from the inputs. They describe the game without playing it again. */
  stage: Count,
  score: Count,
});

export type GauntletGame = v.InferOutput<typeof GauntletGame>;

/** The slot is "gauntlet", for a daily "gauntlet/2026-12-25", and for a link "gauntlet/sent-" and a fingerprint. */
export const gauntletGames = defineSavedGames({
  name: "breakout-gauntlet",
  schema: GauntletGame,
  progress: ({ inputs }) => countTicks(readInputs(inputs)),
  isSlight: ({ inputs }) => isBarelyBegun(inputs),
});

/** What unlocked upgrades in version 1. */
const MILESTONES = [
  ["played", 1, "shell hatchery magnet"],
  ["mostLevels", 4, "boulder bullseye windfall"],
  ["bestCombo", 25, "streak wildfire net"],
  ["mostBalls", 5, "prism juggler farewell"],
  ["bricksBroken", 1500, "chain shrapnel flint"],
  ["bestScore", 150_000, "goldmine homing"],
  ["won", 1, "edge daredevil overdrive"],
] as const;

/** What was unlocked stays so, and a win counts as one of the plain rank. */
function keepUnlocks(value: unknown): unknown {
  const progress = v.parse(GauntletProgressSchema, value);
  const reached = MILESTONES.filter(([figure, goal]) => progress[figure] >= goal);
  const kept = reached.flatMap(([, , unlocks]) => unlocks.split(" ")).sort();
  return { ...progress, kept, ranksWon: progress.won > 0 ? PLAIN_RANK + 1 : 0 };
}

/** One record, under "". */
export const gauntletProgress = defineCollection({
  name: "breakout-gauntlet-progress",
  schema: GauntletProgressSchema,
  migrations: [keepUnlocks],
  merge: mergeProgress,
});
