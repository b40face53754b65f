import * as v from "valibot";
import { InputLogSchema } from "../../core/schemas.ts";
import { defineCollection } from "../storage/collection.ts";

export const CURRENT = "current";
export const CLASSIC_SCORE = "runner/classic";

export const savedGames = defineCollection({
  name: "runner-game",
  schema: v.object({ setup: v.object({ seed: v.string() }), inputs: InputLogSchema }),
});
