import * as v from "valibot";
import { GauntletSetupSchema } from "../../../breakout/gauntlet/gauntlet.ts";
import { GauntletProgressSchema, mergeProgress } from "../../../breakout/gauntlet/milestones.ts";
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
  /** These follow from the inputs. They describe the game without playing it again. */
  stage: Count,
  score: Count,
});

export type GauntletGame = v.InferOutput<typeof GauntletGame>;

/** The slot is "gauntlet", or for a daily "gauntlet/2026-12-25". */
export const gauntletGames = defineSavedGames({
  name: "breakout-gauntlet",
  schema: GauntletGame,
  progress: ({ inputs }) => countTicks(readInputs(inputs)),
  isSlight: ({ inputs }) => isBarelyBegun(inputs),
});

/** One record, under "". */
export const gauntletProgress = defineCollection({
  name: "breakout-gauntlet-progress",
  schema: GauntletProgressSchema,
  merge: mergeProgress,
});

/** `medals` has the number that each cleared level earned. */
const DailyResult = v.object({ score: Count, medals: v.array(Count) });

export type DailyResult = v.InferOutput<typeof DailyResult>;

export const betterResult = (first: DailyResult, second: DailyResult): DailyResult =>
  second.score > first.score ? second : first;

/** The best of each daily, under its date. */
export const dailyResults = defineCollection({
  name: "breakout-dailies",
  noun: "daily gauntlet",
  schema: DailyResult,
  merge: betterResult,
});
