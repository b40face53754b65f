import * as v from "valibot";
import { countTicks } from "../../core/input-log.ts";
import { hashOf } from "../../core/routes.ts";
import { InputLogSchema } from "../../core/schemas.ts";
import { BACKLIGHTS } from "../../lcd/render/colours.ts";
import { TICKS_PER_SECOND } from "../../runner/sim/rules.ts";
import { MODES, RunnerSetupSchema, scoreKey } from "../../runner/sim/setup.ts";
import type { Daily } from "../platform/dailies.stored.ts";
import { highScores } from "../platform/high-scores.stored.ts";
import { defineSavedGames } from "../platform/saved-games/saved-games.ts";
import { defineSettings } from "../platform/settings.ts";
import type { Records } from "../platform/storage/records.ts";

export const SavedRun = v.object({
  setup: RunnerSetupSchema,
  inputs: InputLogSchema,
  /** A daily course that was begun on another date than its own. It has no result. */
  isPractice: v.optional(v.boolean(), false),
});

export type SavedRun = v.InferOutput<typeof SavedRun>;

/** A game's slot is its `scoreKey`, so each day's daily has its own. */
export const runnerGames = defineSavedGames({
  name: "runner-game",
  schema: SavedRun,
  progress: ({ inputs }) => countTicks(inputs),
  isSlight: ({ inputs }) => countTicks(inputs) < 5 * TICKS_PER_SECOND,
  fromVersion1(value) {
    const game = v.parse(SavedRun, value);
    return { id: `${game.setup.mode}/${game.setup.seed}`, slot: scoreKey(game.setup), game };
  },
});

export const runnerSettings = defineSettings("runner-settings", {
  mode: v.optional(v.picklist(MODES), "classic"),
  backlight: v.optional(v.picklist(BACKLIGHTS), "green"),
});

export type RunnerSettings = v.InferOutput<typeof runnerSettings.schema>;

export const SCORES = "runner/";
/** The furthest stage of Arcade or Daily is kept among the scores, under this key. */
export const FURTHEST_STAGE = "stage";

/** The best scores by `scoreKey`, or by what follows `prefix` in it. */
export async function readBests(records: Records, prefix = ""): Promise<Map<string, number>> {
  const scores = await records.list(highScores, SCORES + prefix);
  return new Map(scores.map(([id, score]) => [id.slice((SCORES + prefix).length), score]));
}

export const runnerDaily: Daily = {
  game: "runner",
  hashOf: (day) => hashOf("runner", { mode: "daily", day }),
  olderDays: async (records) => [...(await readBests(records, "daily/")).keys()],
};
