import * as v from "valibot";
import type { RunnerSetup } from "./modes.ts";

export const LONGEST_SEED = 100;

export const RunnerSetupSchema: v.GenericSchema<unknown, RunnerSetup> = v.variant("mode", [
  v.object({ mode: v.picklist(["classic", "arcade"]), seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)) }),
  v.object({ mode: v.literal("daily"), seed: v.pipe(v.string(), v.isoDate("Expected a date")) }),
]);
