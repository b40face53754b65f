import { type Figure, figureOf, type GauntletProgress } from "./progress.ts";
import { UPGRADE_IDS, type UpgradeId } from "./upgrades.ts";

export interface Feat {
  readonly figure: Figure;
  readonly goal: number;
  readonly unlocks: readonly UpgradeId[];
}

const feat = (figure: Figure, goal: number, ...unlocks: UpgradeId[]): Feat => ({ figure, goal, unlocks });

/**
 * In about the order in which they are done. The upgrades that none names are there from the start.
 * Raising a goal would lock an upgrade again: a migration must first add it to the progress's `kept`.
 */
export const FEATS: readonly Feat[] = [
  feat("played", 1, "shell", "hatchery"),
  feat("mostLevels", 4, "boulder", "magnet"),
  feat("won", 1, "edge", "pact"),
  feat("bricksBroken", 1500, "chain", "bullseye"),
  feat("keys", 3, "fuse", "windfall"),
  feat("mostBalls", 8, "prism", "juggler"),
  feat("catches", 120, "goldmine", "parcel"),
  feat("bestCombo", 50, "streak", "wildfire"),
  feat("taken", 15, "ignition", "homing"),
  feat("blasts", 300, "shrapnel", "mortar"),
  feat("pairs", 2, "scythe", "flint"),
  feat("flawless", 25, "net", "swell"),
  feat("shapes", 35, "skylight", "farewell"),
  feat("bestScore", 500_000, "daredevil"),
  feat("hearts", 60, "phoenix"),
  feat("swift", 40, "overdrive"),
  feat("ranksWon", 2, "anvil"),
  feat("links", 400, "acid"),
  feat("finales", 2, "glass"),
  feat("catches", 900, "nest"),
  feat("taken", 35, "alchemy"),
  feat("blasts", 1200, "tremor"),
  feat("shapes", 55, "mirror"),
  feat("flawless", 70, "parachute"),
  feat("pairs", 4, "tempest"),
  feat("bricksBroken", 20_000, "greed"),
];

/** Those that still have something to unlock, the nearest first, each with only that. */
export function featsLeft(progress: GauntletProgress): Feat[] {
  const shareOf = ({ figure, goal }: Feat): number => figureOf(progress, figure) / goal;
  return FEATS.map((each) => ({ ...each, unlocks: each.unlocks.filter((id) => !progress.kept.includes(id)) }))
    .filter((each) => shareOf(each) < 1 && each.unlocks.length > 0)
    .sort((first, second) => shareOf(second) - shareOf(first));
}

export function unlockedBy(progress: GauntletProgress): UpgradeId[] {
  const locked = featsLeft(progress).flatMap(({ unlocks }) => unlocks);
  return UPGRADE_IDS.filter((id) => !locked.includes(id));
}
