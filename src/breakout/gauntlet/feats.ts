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
  feat("mostLevels", 4, "boulder"),
  feat("won", 1, "edge", "pact"),
  feat("catches", 45, "magnet", "goldmine"),
  feat("bricksBroken", 1500, "chain", "bullseye"),
  feat("bestCombo", 50, "streak", "wildfire"),
  feat("ranksWon", 2, "anvil", "ignition"),
  feat("taken", 15, "homing", "windfall"),
  feat("keys", 3, "fuse", "parcel"),
  feat("mostBalls", 7, "prism", "juggler"),
  feat("pairs", 2, "scythe", "flint"),
  feat("flawless", 30, "net", "swell"),
  feat("bestScore", 300_000, "daredevil"),
  feat("blasts", 280, "shrapnel", "mortar"),
  feat("finales", 2, "glass"),
  feat("shapes", 35, "skylight", "farewell"),
  feat("hearts", 60, "phoenix"),
  feat("links", 150, "acid"),
  feat("swift", 40, "overdrive"),
  feat("catches", 400, "nest"),
  feat("pairs", 3, "tempest"),
  feat("taken", 35, "alchemy"),
  feat("shapes", 44, "mirror"),
  feat("blasts", 480, "tremor"),
  feat("flawless", 70, "parachute"),
  feat("bricksBroken", 10_000, "greed"),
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
