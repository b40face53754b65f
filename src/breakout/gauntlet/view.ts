import { type GameView, viewOf } from "../sim/view.ts";
import type { Gauntlet, GauntletOutcome } from "./gauntlet.ts";
import type { UpgradeId } from "./upgrades.ts";

/** What a program sees of a gauntlet. `score` and `misses` count all its levels. */
export interface GauntletView extends Omit<GameView, "phase"> {
  phase: GameView["phase"] | "choosing";
  /** From 1 to 7. */
  level: number;
  lives: number;
  /** How many times each upgrade is held. */
  build: Partial<Record<UpgradeId, number>>;
  /** While choosing: the upgrades on offer, and those of them that count twice. */
  offer?: UpgradeId[];
  doubled?: UpgradeId[];
  /** Once it is over. */
  outcome?: GauntletOutcome;
}

export function viewOfGauntlet({ phase, level, stage, score, tally, build }: Gauntlet): GauntletView {
  const whole = {
    phase: phase.kind,
    score,
    misses: tally.miss ?? 0,
    level: stage + 1,
    lives: level.lives,
    build: {},
  };
  const view: GauntletView = Object.assign(viewOf(level) as Omit<GameView, "phase">, whole);
  for (const { id, count } of build) view.build[id] = count;
  if (phase.kind === "over") view.outcome = phase.outcome;
  if (phase.kind === "choosing") {
    view.offer = phase.offer.map(({ id }) => id);
    view.doubled = phase.offer.filter(({ count }) => count > 1).map(({ id }) => id);
  }
  return view;
}
