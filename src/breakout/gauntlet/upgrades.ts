import { NO_PERKS, type Perks } from "../rules/perks.ts";

/** Upgrades of one family work well together, and holding one makes the others turn up more often. */
export const FAMILIES = ["ball", "blast", "swarm", "paddle", "loot", "risk"] as const;

export type Family = (typeof FAMILIES)[number];

export interface Upgrade {
  readonly family: Family;
  /** How many times it can be held. */
  readonly most: number;
  /** For each time that it is held. */
  readonly adds: Partial<Perks>;
}

const upgrade = (family: Family, most: number, adds: Partial<Perks>): Upgrade => ({ family, most, adds });

/** Recordings depend on the order and the figures of each table: a change needs a new version of the rules. */
// biome-ignore format: a table
export const UPGRADES_2 = {
  drill: upgrade("ball", 4, { drills: 1 / 3 }),
  boulder: upgrade("ball", 2, { radius: 1, damage: 1, speed: 0.04 }),
  ricochet: upgrade("ball", 3, { ricochet: 0.2 }),
  flint: upgrade("ball", 3, { wallSparks: 1 }),
  lightning: upgrade("ball", 3, { zaps: 3 }),

  powder: upgrade("blast", 4, { powder: 0.035 }),
  shell: upgrade("blast", 4, { bombs: 1 / 12 }),
  chain: upgrade("blast", 3, { chain: 0.12, powder: 0.01 }),
  shrapnel: upgrade("blast", 4, { blastSparks: 4, powder: 0.015 }),

  twins: upgrade("swarm", 3, { serves: 2 }),
  hatchery: upgrade("swarm", 4, { hatching: 0.03 }),
  prism: upgrade("swarm", 4, { splits: 1 / 20 }),
  juggler: upgrade("swarm", 4, { pointsPerBall: 0.5, hatching: 0.012 }),
  farewell: upgrade("swarm", 4, { lossSparks: 8 }),

  plank: upgrade("paddle", 4, { width: 5 }),
  spare: upgrade("paddle", 4, { lives: 1 }),
  cannon: upgrade("paddle", 4, { shots: 1 }),
  bullseye: upgrade("paddle", 4, { middleSparks: 2 }),
  homing: upgrade("paddle", 3, { homing: 0.002 }),

  clover: upgrade("loot", 4, { luck: 0.035 }),
  magnet: upgrade("loot", 3, { magnet: 1, bonusTime: 0.75, luck: 0.015 }),
  goldmine: upgrade("loot", 4, { gold: 0.2 }),
  windfall: upgrade("loot", 4, { catchSparks: 3, gold: 0.03 }),

  streak: upgrade("risk", 2, { comboKept: 0.45, points: 0.25 }),
  edge: upgrade("risk", 3, { edgeDrills: 1 }),
  wildfire: upgrade("risk", 3, { energySeconds: 0.5 }),
  net: upgrade("risk", 3, { floorSeconds: 1.5 }),
  daredevil: upgrade("risk", 3, { width: -3, points: 2 }),
  overdrive: upgrade("risk", 3, { speed: 0.08, points: 0.6, frenzy: 0.12 }),
};

// biome-ignore format: a table
export const UPGRADES = {
  ...UPGRADES_2,
  ricochet: upgrade("ball", 3, { ricochet: 0.3 }),

  hammer: upgrade("ball", 3, { splash: 0.33 }),
  skylight: upgrade("ball", 3, { ceilingSparks: 8 }),
  ignition: upgrade("ball", 1, { serveEnergy: 1.1 }),
  scythe: upgrade("ball", 3, { sweeps: 0.06 }),

  mortar: upgrade("blast", 4, { mortars: 2 }),
  fuse: upgrade("blast", 3, { links: 0.16 }),
  acid: upgrade("blast", 3, { decays: 24 }),
  tremor: upgrade("blast", 3, { quakes: 2.4 }),

  mirror: upgrade("swarm", 4, { wallBalls: 0.04 }),
  phoenix: upgrade("swarm", 3, { lossBalls: 0.18 }),
  firefly: upgrade("swarm", 4, { fireflies: 24 }),

  trampoline: upgrade("paddle", 1, { nets: 1, width: -7 }),
  beam: upgrade("paddle", 4, { beams: 1 / 10 }),
  swell: upgrade("paddle", 3, { comboWidth: 4 }),
  parachute: upgrade("paddle", 2, { brake: 0.2, width: 4 }),

  parcel: upgrade("loot", 4, { parcels: 2 }),
  alchemy: upgrade("loot", 3, { alchemy: 1, spite: 0.025 }),
  nest: upgrade("loot", 3, { catchBalls: 0.3, gold: 0.04 }),

  glass: upgrade("risk", 1, { lives: -1, damage: 2, points: 0.5 }),
  pact: upgrade("risk", 2, { lives: 3, width: -7 }),
  anvil: upgrade("risk", 2, { width: 9, creeps: 4 }),
  tempest: upgrade("risk", 1, { wallSparks: 2, wind: 0.004 }),
  greed: upgrade("risk", 3, { gold: 0.35, spite: 0.02, luck: 0.02 }),
};

export type UpgradeId = keyof typeof UPGRADES;

export const UPGRADE_IDS = Object.keys(UPGRADES) as readonly UpgradeId[];

/** Holding both of two upgrades gives something that neither has. */
export interface Pair {
  readonly of: readonly [UpgradeId, UpgradeId];
  readonly adds: Partial<Perks>;
}

// biome-ignore format: a table
export const PAIRS = {
  artillery: { of: ["cannon", "shell"], adds: { shotBombs: 0.15 } },
  thunder: { of: ["lightning", "powder"], adds: { zapBombs: 0.08 } },
  embers: { of: ["flint", "wildfire"], adds: { hotSparks: 0.5 } },
  hornets: { of: ["twins", "drill"], adds: { ballDrills: 1 } },
  springboard: { of: ["trampoline", "ignition"], adds: { floorEnergy: 2 } },
  crossfire: { of: ["beam", "scythe"], adds: { beamDamage: 1 } },
  midas: { of: ["magnet", "goldmine"], adds: { catchWidth: 1.5 } },
  popcorn: { of: ["hatchery", "chain"], adds: { blastBalls: 0.4 } },
} as const satisfies Record<string, Pair>;

export type PairId = keyof typeof PAIRS;

export const PAIR_IDS = Object.keys(PAIRS) as readonly PairId[];

export interface Stack {
  readonly id: UpgradeId;
  readonly count: number;
}

/** What a version of the rules offers. */
export interface Catalogue {
  readonly upgrades: Readonly<Partial<Record<UpgradeId, Upgrade>>>;
  readonly pairs: Readonly<Partial<Record<PairId, Pair>>>;
}

export const upgradesIn = ({ upgrades }: Catalogue): UpgradeId[] => UPGRADE_IDS.filter((id) => upgrades[id]);

export const countIn = (build: readonly Stack[], id: UpgradeId): number =>
  build.find((held) => held.id === id)?.count ?? 0;

export const pairsOf = ({ pairs }: Catalogue, build: readonly Stack[]): PairId[] =>
  PAIR_IDS.filter((id) => pairs[id]?.of.every((half) => countIn(build, half) > 0));

/** The pair that taking `id` would complete. */
export function pairMadeBy(catalogue: Catalogue, build: readonly Stack[], id: UpgradeId): PairId | undefined {
  const held = pairsOf(catalogue, build);
  return pairsOf(catalogue, [...build, { id, count: 1 }]).find((pair) => !held.includes(pair));
}

/** The sum of a build, its pairs and any `others`. */
export function perksOf(
  catalogue: Catalogue,
  build: readonly Stack[],
  others: readonly Partial<Perks>[] = [],
): Perks {
  const perks = { ...NO_PERKS };
  const add = (adds: Partial<Perks> = {}, count = 1): void => {
    for (const name of Object.keys(adds) as (keyof Perks)[]) perks[name] += (adds[name] ?? 0) * count;
  };
  for (const { id, count } of build) add(catalogue.upgrades[id]?.adds, count);
  for (const id of pairsOf(catalogue, build)) add(catalogue.pairs[id]?.adds);
  for (const adds of others) add(adds);
  return perks;
}
