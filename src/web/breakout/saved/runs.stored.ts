import * as v from "valibot";
import { HELPED_ENTRY } from "../../../core/helped.ts";
import { hashOf } from "../../../core/routes.ts";
import { Count } from "../../../core/schemas.ts";
import { linkHash, type Recording } from "../../../replay/recording.ts";
import type { Services } from "../../platform/services.ts";
import { defineCollection, type Entry, Moment, type Records } from "../../platform/storage/records.ts";
import type { Job } from "../../platform/storage/store.ts";

/** `hash` is the link to the recording. */
const KeptRun = v.object({
  title: v.string(),
  score: Count,
  ...HELPED_ENTRY,
  endedAtMs: Moment,
  hash: v.pipe(v.string(), v.startsWith(hashOf("breakout/replay", { r: "" }))),
});

export const recentRuns = defineCollection({ name: "breakout-runs", noun: "Breakout run", schema: KeptRun });

/** Newest first. */
export async function listRuns(records: Records): Promise<Entry<v.InferOutput<typeof KeptRun>>[]> {
  return (await records.list(recentRuns)).sort(([, first], [, second]) => second.endedAtMs - first.endedAtMs);
}

/** The job that adds a run to the recent ones. */
export function keepRun({ newSeed, clock }: Services, title: string, recording: Recording): Job {
  const id = newSeed();
  const run = {
    title,
    score: Number(recording.result.score),
    ...(recording.result.helped === true && { helped: true as const }),
    endedAtMs: clock.dateMs(),
    hash: linkHash(recording),
  };
  return (records) => records.put(recentRuns, id, run);
}
