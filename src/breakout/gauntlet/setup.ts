import * as v from "valibot";
import type { Helped } from "../../core/helped.ts";
import { Count, DaySchema, HELPED_ENTRY, SeedSchema } from "../../core/schemas.ts";
import { PLAIN_RANK } from "./ranks.ts";
import { GAUNTLET, GAUNTLET_VERSIONS, type GauntletRules } from "./rules.ts";
import { UPGRADE_IDS, type UpgradeId, upgradesIn } from "./upgrades.ts";

export interface GauntletSetup extends Helped {
  /** The version of the rules. */
  readonly rules: number;
  readonly seed: string;
  /** Rules 2 have none. */
  readonly rank?: number;
  /** Those that can be offered. */
  readonly upgrades: readonly UpgradeId[];
  /** The date of a daily gauntlet. */
  readonly day?: string;
}

export const OFFERED = 3;
/** Enough to fill the last offer, whatever was chosen before. */
export const FEWEST_UPGRADES = 3 * OFFERED;

export const rankOf = ({ rank = PLAIN_RANK }: GauntletSetup): number => rank;

export function rulesOf(version: number): GauntletRules {
  const rules = GAUNTLET_VERSIONS.find((each) => each.version === version);
  if (!rules) throw new RangeError(`The gauntlet has no rules ${version}.`);
  return rules;
}

export function newGauntlet(seed: string, rank = PLAIN_RANK, upgrades = UPGRADE_IDS): GauntletSetup {
  return { rules: GAUNTLET.version, seed, rank, upgrades };
}

/** The same for everyone, whatever they have unlocked. */
export const dailyGauntlet = (day: string): GauntletSetup => ({ ...newGauntlet(`daily/${day}`), day });

export const hasEveryUpgrade = ({ rules, upgrades }: GauntletSetup): boolean =>
  upgradesIn(rulesOf(rules)).every((id) => upgrades.includes(id));

export const GauntletSetupSchema: v.GenericSchema<unknown, GauntletSetup> = v.pipe(
  v.object({
    rules: v.picklist(GAUNTLET_VERSIONS.map(({ version }) => version)),
    seed: SeedSchema,
    rank: v.optional(Count),
    upgrades: v.pipe(v.array(v.picklist(UPGRADE_IDS)), v.maxLength(UPGRADE_IDS.length)),
    day: v.optional(DaySchema),
    ...HELPED_ENTRY,
  }),
  v.check(({ rules, rank }) => rank === undefined || rank < rulesOf(rules).ranks.length, "No such rank"),
  v.check(
    ({ rules, upgrades }) =>
      upgradesIn(rulesOf(rules)).filter((id) => upgrades.includes(id)).length >= FEWEST_UPGRADES,
    "Too few upgrades to choose from",
  ),
  v.check(
    (setup) =>
      setup.day === undefined ||
      (setup.seed === dailyGauntlet(setup.day).seed &&
        rankOf(setup) === PLAIN_RANK &&
        hasEveryUpgrade(setup)),
    "Not that day's gauntlet",
  ),
);
