/** A link that deals one particular gauntlet. */

import { refuseNewer } from "../../core/envelope.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/routes.ts";
import { check, LONGEST_SEED } from "../../core/schemas.ts";
import { quote } from "../../core/text.ts";
import { PLAIN_RANK, TOP_RANK } from "./ranks.ts";
import { GAUNTLET, GAUNTLET_2 } from "./rules.ts";
import { dailyGauntlet, type GauntletSetup, GauntletSetupSchema, hasEveryUpgrade, rulesOf } from "./setup.ts";
import { UPGRADE_IDS, upgradesIn } from "./upgrades.ts";

export interface Challenge {
  readonly setup: GauntletSetup;
  /** The sender's score. */
  readonly beat?: number | undefined;
}

/** The sender's upgrades decide the offers too, so `pool` has a 0 or a 1 for each, unless all were unlocked. */
export function challengeHash({ setup, beat }: Challenge): string {
  const { seed, rank, rules, upgrades, day } = setup;
  if (day && rules === GAUNTLET.version) return hashOf("breakout/gauntlet", { day, beat });
  const pool =
    !hasEveryUpgrade(setup) &&
    UPGRADE_IDS.map((id) => Number(upgrades.includes(id)))
      .join("")
      .replace(/0+$/, "");
  return hashOf("breakout/gauntlet", { seed, rank, rules, pool, beat });
}

/** `get` gives a value of the link's query, and `day` is its date once checked. Undefined if it names no gauntlet. */
export function readChallenge(
  get: (name: string) => string | null,
  day: string | undefined,
  newSeed: () => string,
): Challenge | undefined {
  const number = (name: string, least: number, most: number): number | undefined => {
    const text = get(name);
    if (text === null) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most < Number.MAX_SAFE_INTEGER ? ` from ${least} to ${most}` : "";
    throw new InputError(`In this link, ${name} must be a whole number${range}, but it is ${quote(text)}.`);
  };
  const beat = number("beat", 0, Number.MAX_SAFE_INTEGER);
  if (day) return { setup: dailyGauntlet(day), beat };
  if (get("seed") === null && get("rank") === null) return undefined;
  const seed = get("seed") ?? newSeed();
  if (seed.length > LONGEST_SEED)
    throw new InputError(`This link's seed is longer than the limit of ${LONGEST_SEED} characters.`);
  const rules = number("rules", GAUNTLET_2.version, Number.MAX_SAFE_INTEGER) ?? GAUNTLET.version;
  refuseNewer(rules, { version: GAUNTLET.version, what: "This link" });
  const rank = number("rank", 0, TOP_RANK) ?? (rulesOf(rules).ranks.length > 0 ? PLAIN_RANK : undefined);
  const pool = get("pool");
  const upgrades = upgradesIn(rulesOf(rules)).filter(
    (id) => pool === null || pool[UPGRADE_IDS.indexOf(id)] === "1",
  );
  const setup = { rules, seed, ...(rank !== undefined && { rank }), upgrades };
  return { setup: check(GauntletSetupSchema, setup, "This link"), beat };
}
