import { createRandom, nextFraction } from "../../core/random.ts";
import type { Medal } from "../sim/medals.ts";
import type { Gauntlet } from "./gauntlet.ts";
import { OFFERED } from "./setup.ts";
import { takeFrom } from "./stages.ts";
import { countIn, pairMadeBy, type Stack, type UpgradeId, upgradesIn } from "./upgrades.ts";

/** So that a build can be followed, the first completes a pair or is of a family that it has, where there is one. */
export function drawOffer(
  { setup, rules, stage, build, level }: Gauntlet,
  medals: readonly Medal[],
): Stack[] {
  const random = createRandom(`${setup.seed}/offer/${stage}`);
  const roomFor = (id: UpgradeId): number => (rules.upgrades[id]?.most ?? 0) - countIn(build, id);
  const isAffordable = (id: UpgradeId): boolean => level.lives + (rules.upgrades[id]?.adds.lives ?? 0) > 0;
  const open = upgradesIn(rules).filter(
    (id) => setup.upgrades.includes(id) && roomFor(id) > 0 && isAffordable(id),
  );
  const isKin = (id: UpgradeId): boolean =>
    build.some((held) => rules.upgrades[held.id]?.family === rules.upgrades[id]?.family);
  const partners = open.filter((id) => pairMadeBy(rules, build, id));
  const offersPartner = partners.length > 0 && nextFraction(random) < rules.partnerChance;
  const first = takeFrom(offersPartner ? partners : open.filter(isKin), random);
  const others = open.filter((id) => id !== first);
  const ids = [first, ...Array.from({ length: OFFERED }, () => takeFrom(others, random))]
    .filter((id) => id !== undefined)
    .slice(0, OFFERED + level.perks.offers);
  const roomy = ids.filter((id) => roomFor(id) > 1);
  const doubled = Array.from({ length: rules.doubledOffers[medals.length - 1] ?? 0 }, () =>
    takeFrom(roomy, random),
  );
  return ids.map((id) => ({ id, count: doubled.includes(id) ? 2 : 1 }));
}
