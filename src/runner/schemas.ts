import * as v from "valibot";
import { DaySchema, SeedSchema } from "../core/schemas.ts";
import type { RunnerSetup } from "./modes.ts";

export const RunnerSetupSchema: v.GenericSchema<unknown, RunnerSetup> = v.variant("mode", [
  v.object({ mode: v.picklist(["classic", "arcade"]), seed: SeedSchema }),
  v.object({ mode: v.literal("daily"), seed: DaySchema }),
]);
