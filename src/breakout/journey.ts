import * as v from "valibot";
import { createRandom, nextBelow } from "../core/random.ts";
import { Count } from "../core/schemas.ts";
import type { Level } from "./level.ts";
import type { LevelOutcome } from "./level-state.ts";
import { DIFFICULTIES, type Difficulty } from "./tuning.ts";

/** A way through a set of levels, as it stands at the start of one. */
export interface Journey {
  /** Counted from 0. */
  readonly level: number;
  readonly lives: number;
  /** The points of the levels before. */
  readonly banked: number;
}

export const JourneySchema: v.GenericSchema<Journey> = v.object({
  level: Count,
  lives: v.pipe(Count, v.minValue(1)),
  banked: Count,
});

export function startJourney(level: number, difficulty: Difficulty): Journey {
  return { level, lives: DIFFICULTIES[difficulty].lives, banked: 0 };
}

/** Lives and points carry over to the next level. Losing costs the points, but not the levels already passed. */
export function afterLevel(
  journey: Journey,
  difficulty: Difficulty,
  { outcome, lives, score }: { outcome: LevelOutcome; lives: number; score: number },
): Journey {
  if (outcome === "lost") return startJourney(journey.level, difficulty);
  return { level: journey.level + 1, lives, banked: journey.banked + score };
}

const SIX_DIGITS = Number.parseInt("1000000", 36);

/** A short name for this text. Stored ids are made of it: never change it. */
export function fingerprint(text: string): string {
  const random = createRandom(text);
  return [0, 1].map(() => nextBelow(random, SIX_DIGITS).toString(36).padStart(6, "0")).join("");
}

/** The same for levels that play the same, whatever their titles, so that a best score follows its level. */
export function fingerprintOf({ bricks, bonuses }: Level): string {
  return fingerprint([...bricks, ...bonuses].join(""));
}
