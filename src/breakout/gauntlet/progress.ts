/** What a player has done and found in all their gauntlets. Nothing in it ever falls or goes. */
import * as v from "valibot";
import { Count } from "../../core/schemas.ts";
import type { Medal } from "../sim/medals.ts";
import type { Gauntlet } from "./gauntlet.ts";
import { PLAIN_RANK, TOP_RANK } from "./ranks.ts";
import { rankOf } from "./setup.ts";
import { shapeAt } from "./stages.ts";
import { FAMILIES, type Family, pairsOf, type Stack, UPGRADES } from "./upgrades.ts";

const countMedals = ({ medals }: Gauntlet, medal: Medal): number =>
  medals.filter((earned) => earned.includes(medal)).length;

const isWon = ({ phase }: Gauntlet): boolean => phase.kind === "over" && phase.outcome === "won";

/** Each gauntlet adds to these. */
const TOTALS = {
  played: () => 1,
  won: (game) => Number(isWon(game)),
  bricksBroken: ({ tally }) => tally.break ?? 0,
  catches: ({ tally }) => tally.catch ?? 0,
  blasts: ({ tally }) => tally.explode ?? 0,
  keys: ({ tally }) => tally.key ?? 0,
  links: ({ tally }) => tally.linked ?? 0,
  hearts: ({ tally }) => tally.heart ?? 0,
  flawless: (game) => countMedals(game, "flawless"),
  swift: (game) => countMedals(game, "swift"),
} satisfies Record<string, (game: Gauntlet) => number>;

/** Of these, the best gauntlet counts. */
const BESTS = {
  bestScore: ({ score }) => score,
  bestCombo: ({ bestCombo }) => bestCombo,
  mostLevels: ({ medals }) => medals.length,
  mostBalls: ({ mostBalls }) => mostBalls,
  /** One more than the highest rank that has been won. */
  ranksWon: (game) => (isWon(game) ? rankOf(game.setup) + 1 : 0),
} satisfies Record<string, (game: Gauntlet) => number>;

/** Lists of ids. */
const FINDS = {
  taken: ({ build }) => build.map(({ id }) => id),
  pairs: ({ rules, build }) => pairsOf(rules, build),
  shapes: ({ rules, setup, medals }) => medals.map((_, stage) => shapeAt(rules, setup.seed, stage)[0]),
  finales: (game) => (isWon(game) ? [game.finale.kind] : []),
  /** Upgrades that were unlocked before there were feats. */
  kept: () => [],
} satisfies Record<string, (game: Gauntlet) => string[]>;

const Figure = v.optional(Count, 0);
const Ids = v.optional(v.array(v.string()), () => []);

export const GauntletProgressSchema = v.object({
  ...v.entriesFromList([...keysOf(TOTALS), ...keysOf(BESTS)], Figure),
  ...v.entriesFromList(keysOf(FINDS), Ids),
  /** The best rank won with each family. */
  families: v.optional(v.partial(v.object(v.entriesFromList(FAMILIES, Count))), () => ({})),
});

export type GauntletProgress = Readonly<v.InferOutput<typeof GauntletProgressSchema>>;

export type Figure = Exclude<keyof GauntletProgress, "families" | "kept">;

export const NO_PROGRESS: GauntletProgress = v.parse(GauntletProgressSchema, {});

function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

export function figureOf(progress: GauntletProgress, figure: Figure): number {
  const value = progress[figure];
  return typeof value === "number" ? value : value.length;
}

export const highestOpenRank = ({ ranksWon }: GauntletProgress): number =>
  Math.min(TOP_RANK, Math.max(PLAIN_RANK, ranksWon));

/** The family that a build has most of, or those that tie. */
function leadingFamilies(build: readonly Stack[]): Family[] {
  const sizeOf = (family: Family): number =>
    build.reduce((sum, { id, count }) => sum + (UPGRADES[id].family === family ? count : 0), 0);
  return FAMILIES.filter((family) => sizeOf(family) === Math.max(...FAMILIES.map(sizeOf)));
}

/** Counts a gauntlet that has ended. */
export function afterGauntlet(progress: GauntletProgress, game: Gauntlet): GauntletProgress {
  const done = v.parse(GauntletProgressSchema, {});
  for (const name of keysOf(TOTALS)) done[name] = progress[name] + TOTALS[name](game);
  for (const name of keysOf(BESTS)) done[name] = BESTS[name](game);
  for (const name of keysOf(FINDS)) done[name] = FINDS[name](game);
  for (const family of isWon(game) ? leadingFamilies(game.build) : [])
    done.families[family] = rankOf(game.setup);
  return mergeProgress(progress, done);
}

/** The further of each figure, so that importing a backup twice counts nothing twice. */
export function mergeProgress(first: GauntletProgress, second: GauntletProgress): GauntletProgress {
  const merged = v.parse(GauntletProgressSchema, {});
  for (const name of [...keysOf(TOTALS), ...keysOf(BESTS)])
    merged[name] = Math.max(first[name], second[name]);
  for (const name of keysOf(FINDS)) merged[name] = [...new Set([...first[name], ...second[name]])].sort();
  for (const family of FAMILIES) {
    const best = Math.max(first.families[family] ?? -1, second.families[family] ?? -1);
    if (best >= 0) merged.families[family] = best;
  }
  return merged;
}
