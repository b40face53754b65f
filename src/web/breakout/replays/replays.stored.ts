import * as v from "valibot";
import { Count } from "../../../core/schemas.ts";
import { defineCollection } from "../../storage/collection.ts";

const LAST_DATE_MS = 8.64e15;

/** The latest finished runs. `hash` is the link to the recording. */
export const recentRuns = defineCollection({
  name: "breakout-runs",
  schema: v.object({
    title: v.string(),
    score: Count,
    endedAtMs: v.pipe(Count, v.maxValue(LAST_DATE_MS)),
    hash: v.pipe(v.string(), v.startsWith("#/breakout/replay?")),
  }),
});
