import { msg } from "../../core/words.ts";
import { bricksOf, type Level } from "../levels/level.ts";
import { hitsOf, mustClear } from "../rules/bricks.ts";
import { ticksIn } from "../rules/rules.ts";
import type { LevelGame } from "./state.ts";

export const MEDALS = {
  cleared: { name: msg("medal|Cleared"), line: msg("Break every brick.") },
  flawless: { name: msg("medal|Flawless"), line: msg("Clear it without losing a life.") },
  swift: { name: msg("medal|Swift"), line: msg("Clear it within par.") },
} as const;

export type Medal = keyof typeof MEDALS;

/** For a level with no par of its own: a straight line through the campaign's. */
const PAR = { seconds: 25, secondsPerHit: 0.4, step: 5 };

/** The time for the Swift medal. */
export function parSecondsOf(level: Level & { readonly parSeconds?: number }): number {
  const hits = bricksOf(level).reduce(
    (sum, code) => sum + (code !== "." && mustClear(code) ? hitsOf(code) : 0),
    0,
  );
  return level.parSeconds ?? Math.ceil((PAR.seconds + hits * PAR.secondsPerHit) / PAR.step) * PAR.step;
}

/** What a finished level has earned. One that was skipped, or had nothing to clear, earns none. */
export function medalsOf({ phase, misses, playedTicks }: LevelGame, parSeconds: number): Medal[] {
  if (phase.kind !== "over" || phase.outcome !== "cleared" || playedTicks === 0) return [];
  const isEarned = { cleared: true, flawless: misses === 0, swift: playedTicks <= ticksIn(parSeconds) };
  return (Object.keys(MEDALS) as Medal[]).filter((medal) => isEarned[medal]);
}
