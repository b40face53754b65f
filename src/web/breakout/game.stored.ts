import * as v from "valibot";
import { Count, InputLogSchema } from "../../core/schemas.ts";
import { defineCollection } from "../storage/collection.ts";
import { defineSettings } from "../storage/settings.ts";

export const CLASSIC_SAVE = "classic";
export const CLASSIC_SCORE = "breakout/classic";

export const settings = defineSettings("breakout-settings", { timeLimitSeconds: v.optional(Count, 0) });

export const savedGames = defineCollection({
  name: "breakout-game",
  schema: v.object({ setup: v.object({ timeLimitSeconds: Count }), inputs: InputLogSchema }),
});
