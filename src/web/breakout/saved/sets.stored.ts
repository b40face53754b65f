import * as v from "valibot";
import { WARNING_KINDS } from "../../../breakout/levels/warnings.ts";
import { LevelSchema } from "../../../breakout/sim/schemas.ts";
import { Count } from "../../../core/schemas.ts";
import { defineCollection } from "../../platform/storage/records.ts";

const Warning = v.object({
  kind: v.picklist(WARNING_KINDS),
  line: Count,
  level: v.exactOptional(v.string()),
  text: v.exactOptional(v.string()),
  count: v.exactOptional(Count),
  reached: v.exactOptional(Count),
});

/** Imported files, under a fingerprint of their name and levels: the same file twice is one set. */
export const importedSets = defineCollection({
  name: "breakout-sets",
  noun: "level set",
  schema: v.object({
    name: v.string(),
    levels: v.pipe(v.array(LevelSchema), v.minLength(1)),
    /** Older records hold them as English sentences. */
    warnings: v.array(v.union([Warning, v.string()])),
  }),
});
