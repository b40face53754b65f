/** What is kept beside the saved games. Home reads it too, so it imports none of the rules. */

import * as v from "valibot";
import type { Difficulty } from "../../../breakout/rules/rules.ts";
import type { Medal } from "../../../breakout/sim/medals.ts";
import { bestId, type Helped } from "../../../core/helped.ts";
import { hashOf } from "../../../core/routes.ts";
import { Count } from "../../../core/schemas.ts";
import type { Daily } from "../../platform/dailies.stored.ts";
import { highScores, offerHighScore } from "../../platform/high-scores.stored.ts";
import type { Preferences } from "../../platform/preferences.stored.ts";
import { defineSettings } from "../../platform/settings.ts";
import { defineCollection, type Records } from "../../platform/storage/records.ts";

export const CLASSIC = "classic";
export const GAUNTLET = "gauntlet";
export const CAMPAIGN_ID = "campaign";
export const POSTCARDS_ID = "postcards";

export const CLASSIC_SCORE = "breakout/classic";
export const GAUNTLET_SCORE = "breakout/gauntlet";
/** Followed by the difficulty, a slash and the level's fingerprint. */
export const LEVEL_SCORES = "breakout/level/";

export const helpsInBreakout = ({ speed, oneSwitch }: Preferences): boolean => speed < 1 || oneSwitch;

export const totalId = (setId: string, difficulty: Difficulty): string =>
  `breakout/total/${setId}/${difficulty}`;

export const GAUNTLET_HASH = hashOf("breakout/gauntlet");

export const breakoutDaily: Daily = {
  game: "breakout",
  hashOf: (day) => hashOf("breakout/gauntlet", { day }),
};

export const breakoutSettings = defineSettings("breakout-settings", {
  timeLimitSeconds: v.optional(Count, 0),
  difficulty: v.optional(v.picklist<Difficulty[]>(["easy", "normal", "hard"]), "normal"),
  /** That of the next gauntlet, once one has been chosen or won. */
  rank: v.optional(Count),
  showsGuide: v.optional(v.boolean(), true),
  /** "classic", "gauntlet", "gauntlet/2026-12-25", or the mode and the set: "play/campaign". Empty at first. */
  lastPlayed: v.optional(v.string(), ""),
});

export type BreakoutSettings = v.InferOutput<typeof breakoutSettings.schema>;

/** In milliseconds, under "classic". */
export const bestTimes = defineCollection({
  name: "breakout-times",
  noun: "best time",
  schema: Count,
  merge: (here, imported) => Math.min(here, imported),
});

const MEDALS: Medal[] = ["cleared", "flawless", "swift"];

/** Under the id of the level's best score. */
export const earnedMedals = defineCollection({
  name: "breakout-medals",
  schema: v.array(v.picklist(MEDALS)),
  merge: (first, second) => MEDALS.filter((medal) => first.includes(medal) || second.includes(medal)),
});

/** A level that was passed before there were medals counts as cleared. */
const OLDER_MEDALS: Medal[] = ["cleared"];

export interface LevelRecord {
  /** 0 if it was only passed with help. */
  readonly best: number;
  readonly helpedBest: number;
  readonly medals: readonly Medal[];
}

/** Adds to a passed level's best score and medals. */
export async function keepLevelRecord(
  records: Records,
  id: string,
  { score, medals, helped }: Helped & { score: number; medals: readonly Medal[] },
): Promise<void> {
  const wasPassed = (await records.get(highScores, id)) !== undefined;
  await records.update(earnedMedals, id, (before = wasPassed ? OLDER_MEDALS : []) => [
    ...new Set([...before, ...medals]),
  ]);
  // A level has been passed if it has a best score of the ordinary kind, however low.
  if (helped) await offerHighScore(records, id, 0);
  await offerHighScore(records, bestId(id, helped), score);
}

/** Of every level that has been passed. */
export async function readLevelRecords(records: Records): Promise<Map<string, LevelRecord>> {
  const medals = new Map(await records.list(earnedMedals));
  const bests = await records.list(highScores, LEVEL_SCORES);
  const helpedBests = new Map(await records.list(highScores, bestId(LEVEL_SCORES, true)));
  return new Map(
    bests.map(([id, best]) => [
      id,
      { best, helpedBest: helpedBests.get(bestId(id, true)) ?? 0, medals: medals.get(id) ?? OLDER_MEDALS },
    ]),
  );
}

/** `medals` has the number that each cleared level earned. */
const DailyResult = v.object({ score: Count, medals: v.array(Count) });

export type DailyResult = v.InferOutput<typeof DailyResult>;

export const betterResult = (first: DailyResult, second: DailyResult): DailyResult =>
  second.score > first.score ? second : first;

/** The best of each daily, under the `bestId` of its date. */
export const dailyResults = defineCollection({
  name: "breakout-dailies",
  noun: "daily gauntlet",
  schema: DailyResult,
  merge: betterResult,
});
