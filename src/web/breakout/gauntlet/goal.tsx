import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import type { Feat } from "../../../breakout/gauntlet/feats.ts";
import { figureOf, type GauntletProgress } from "../../../breakout/gauntlet/progress.ts";
import { UpgradeIcon } from "../parts/upgrades.tsx";
import { FEAT_LINES } from "./words.ts";

/** A feat, how near it is, and the upgrades behind it. */
export function Goal({ feat, progress }: { feat: Feat; progress: GauntletProgress }): VNode {
  const { figure, goal, unlocks } = feat;
  return (
    <div class="goal">
      <label>
        <span>
          <Lock size={13} aria-hidden="true" /> {FEAT_LINES[figure](goal)}
        </span>
        <progress max={goal} value={figureOf(progress, figure)} />
      </label>
      {unlocks.map((id) => (
        <UpgradeIcon key={id} id={id} />
      ))}
    </div>
  );
}
