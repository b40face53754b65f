import * as v from "valibot";
import { LevelSchema } from "../../../breakout/sim/schemas.ts";
import { Count } from "../../../core/schemas.ts";
import { numberedId } from "../../platform/storage/merging.ts";
import { defineCollection } from "../../platform/storage/records.ts";

export const drafts = defineCollection({
  name: "breakout-drafts",
  noun: "level draft",
  schema: v.object({ level: LevelSchema, editedAtMs: Count }),
  merge: (first, second) => (second.editedAtMs > first.editedAtMs ? second : first),
  keepBoth: { workOf: ({ level }) => JSON.stringify(level), spareId: numberedId },
});
