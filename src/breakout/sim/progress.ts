import { type Helped, markOf } from "../../core/helped.ts";
import { type Difficulty, RULES } from "../rules/rules.ts";
import type { LevelOutcome } from "./state.ts";

/** How far a player has come in a set of levels, as it stands at the start of one. It is helped if any of its points were. */
export interface Progress extends Helped {
  /** Counted from 0. */
  readonly level: number;
  readonly lives: number;
  /** The points of the levels before. */
  readonly banked: number;
}

export function startProgress(level: number, difficulty: Difficulty): Progress {
  return { level, lives: RULES.difficulties[difficulty].lives, banked: 0 };
}

/** Lives and points carry over to the next level. Losing costs the points, but not the levels already passed. */
export function afterLevel(
  progress: Progress,
  difficulty: Difficulty,
  { outcome, lives, score, helped }: Helped & { outcome: LevelOutcome; lives: number; score: number },
): Progress {
  if (outcome === "lost") return startProgress(progress.level, difficulty);
  return {
    level: progress.level + 1,
    lives,
    banked: progress.banked + score,
    ...markOf({ helped: helped ?? progress.helped }),
  };
}
