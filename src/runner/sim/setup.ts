import * as v from "valibot";
import { bestId, type Helped } from "../../core/helped.ts";
import { DaySchema, HELPED_ENTRY, SeedSchema } from "../../core/schemas.ts";
import { type Message, msg } from "../../core/words.ts";
import { NEWEST_RULES, RULES_VERSIONS, type RulesVersion } from "./rules.ts";

export const MODES = ["classic", "arcade", "daily"] as const;

export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Readonly<Record<Mode, Message>> = {
  classic: msg("Classic"),
  arcade: msg("Arcade"),
  daily: msg("Daily"),
};

export interface RunnerSetup extends Helped {
  readonly mode: Mode;
  /** Daily is Arcade with the date, such as "2026-12-25", for a seed. */
  readonly seed: string;
  readonly rules: RulesVersion;
}

const rules = v.optional(v.picklist(RULES_VERSIONS), 1);

export const RunnerSetupSchema: v.GenericSchema<unknown, RunnerSetup> = v.variant("mode", [
  v.object({ mode: v.picklist(["classic", "arcade"]), seed: SeedSchema, rules, ...HELPED_ENTRY }),
  v.object({ mode: v.literal("daily"), seed: DaySchema, rules, ...HELPED_ENTRY }),
]);

export function newSetup(mode: Mode, seed: string): RunnerSetup {
  // Classic is the same in every version, so its recordings stay open to every release.
  return { mode, seed, rules: mode === "classic" ? 1 : NEWEST_RULES };
}

/** What a best score is kept under. Each day's Daily has its own. */
export function scoreKey({ mode, seed, helped }: Omit<RunnerSetup, "rules">): string {
  return bestId(mode === "daily" ? `daily/${seed}` : mode, helped);
}
