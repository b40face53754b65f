/** A link that deals one particular gauntlet. */

import { check } from "../../core/check.ts";
import { refuseNewer } from "../../core/envelope.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/routes.ts";
import { LONGEST_SEED } from "../../core/schemas.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { PLAIN_RANK, TOP_RANK } from "./ranks.ts";
import { GAUNTLET, GAUNTLET_2 } from "./rules.ts";
import { dailyGauntlet, type GauntletSetup, GauntletSetupSchema, hasEveryUpgrade, rulesOf } from "./setup.ts";
import { UPGRADE_IDS, type UpgradeId, upgradesIn } from "./upgrades.ts";

export interface Challenge {
  readonly setup: GauntletSetup;
  /** The sender's score. */
  readonly beat?: number | undefined;
}

const NUMBERS = {
  rank: { least: 0, most: TOP_RANK },
  beat: { least: 0, most: Number.MAX_SAFE_INTEGER },
  rules: { least: GAUNTLET_2.version, most: Infinity },
};

const bitOf = (id: UpgradeId): bigint => 1n << BigInt(UPGRADE_IDS.indexOf(id));

/** The sender's upgrades decide the offers too, so `pool` has a bit for each, unless all were unlocked. */
export function challengeHash({ setup, beat }: Challenge): string {
  const { seed, rank, rules, upgrades, day } = setup;
  if (day && rules === GAUNTLET.version) return hashOf("breakout/gauntlet", { day, beat });
  const pool = !hasEveryUpgrade(setup) && upgrades.reduce((bits, id) => bits | bitOf(id), 0n).toString(16);
  return hashOf("breakout/gauntlet", { seed, rank, rules, pool, beat });
}

/** `get` gives a value of the link's query, and `day` is its date once checked. Undefined if it names no gauntlet. */
export function readChallenge(
  get: (name: string) => string | null,
  day: string | undefined,
  newSeed: () => string,
): Challenge | undefined {
  const number = (name: keyof typeof NUMBERS): number | undefined => {
    const text = get(name);
    if (text === null) return undefined;
    const { least, most } = NUMBERS[name];
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InputError(
      t(
        "{name, select, rank {The rank in this link must be a whole number from 0 to {most}, but it is {text}.} beat {The score in this link must be a whole number, but it is {text}.} other {The rules in this link must be a whole number from 2, but it is {text}.}}",
        { name, most, text: quote(text) },
      ),
    );
  };
  const beat = number("beat");
  if (day) return { setup: dailyGauntlet(day), beat };
  if (get("seed") === null && get("rank") === null) return undefined;
  const seed = get("seed") ?? newSeed();
  if (seed.length > LONGEST_SEED)
    throw new InputError(
      t(
        "This link's seed is longer than the limit of {most, plural, one {# character} other {# characters}}.",
        { most: LONGEST_SEED },
      ),
    );
  const rules = number("rules") ?? GAUNTLET.version;
  refuseNewer(rules, { version: GAUNTLET.version, what: "link" });
  const rank = number("rank") ?? (rulesOf(rules).ranks.length > 0 ? PLAIN_RANK : undefined);
  const pool = get("pool");
  const bits = pool && /^[\da-f]{1,64}$/i.test(pool) ? BigInt(`0x${pool}`) : 0n;
  const upgrades = upgradesIn(rulesOf(rules)).filter((id) => pool === null || bits & bitOf(id));
  const setup = { rules, seed, ...(rank !== undefined && { rank }), upgrades };
  return { setup: check(GauntletSetupSchema, setup, "link"), beat };
}
