import * as v from "valibot";
import { hashOf } from "../../../core/routes.ts";
import { Count, HELPED_ENTRY } from "../../../core/schemas.ts";
import { linkHash, type Recording } from "../../../replay/recording.ts";
import type { Services } from "../../platform/services.ts";
import { defineCollection, type Entry, Moment, type Records } from "../../platform/storage/records.ts";
import type { Job } from "../../platform/storage/store.ts";

/** `hash` is the link to the recording. */
const KeptRun = v.object({
  /** Only in older records, and in English. A run is now named by its recording. */
  title: v.optional(v.string()),
  /** The place of its level in a set. */
  index: v.optional(Count),
  score: Count,
  ...HELPED_ENTRY,
  endedAtMs: Moment,
  hash: v.pipe(v.string(), v.startsWith(hashOf("breakout/replay", { r: "" }))),
});

export type KeptRun = v.InferOutput<typeof KeptRun>;

export const recentRuns = defineCollection({ name: "breakout-runs", noun: "Breakout run", schema: KeptRun });

/** Newest first. */
export async function listRuns(records: Records): Promise<Entry<KeptRun>[]> {
  return (await records.list(recentRuns)).sort(([, first], [, second]) => second.endedAtMs - first.endedAtMs);
}

/** The job that adds a run to the recent ones. */
export function keepRun({ newSeed, clock }: Services, recording: Recording, index?: number): Job {
  const id = newSeed();
  const run = {
    ...(index !== undefined && { index }),
    score: Number(recording.result.score),
    ...(recording.result.helped === true && { helped: true as const }),
    endedAtMs: clock.dateMs(),
    hash: linkHash(recording),
  };
  return (records) => records.put(recentRuns, id, run);
}
