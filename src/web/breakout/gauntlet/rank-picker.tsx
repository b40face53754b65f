import { ChevronLeft, ChevronRight, Lock } from "lucide-preact";
import type { VNode } from "preact";
import { highestOpenRank } from "../../../breakout/gauntlet/progress.ts";
import { TOP_RANK } from "../../../breakout/gauntlet/ranks.ts";
import { rankOf } from "../../../breakout/gauntlet/setup.ts";
import { t } from "../../../core/words.ts";
import { Button } from "../../ui/button.tsx";
import type { GauntletModel } from "./model.ts";
import { twistLine } from "./words.ts";

/** A daily's rank, or a link's, is only shown. */
export function RankPicker({ model }: { model: GauntletModel }): VNode {
  const rank = rankOf(model.field.run.setup);
  const isHighest = rank >= highestOpenRank(model.records.value.progress);
  const isLocked = isHighest && rank < TOP_RANK;
  return (
    <div class="rank-picker">
      {!model.challenge && (
        <Button
          label={t("Lower rank")}
          icon={ChevronLeft}
          look="icon-only"
          disabled={rank === 0}
          onPress={() => model.chooseRank(rank - 1)}
        />
      )}
      <div aria-live="polite">
        <b>{t("Rank {rank}", { rank })}</b> {twistLine(rank)}
      </div>
      {!model.challenge && (
        <Button
          label={isLocked ? t("Win to open the next rank") : t("Higher rank")}
          icon={isLocked ? Lock : ChevronRight}
          look="icon-only"
          disabled={isHighest}
          onPress={() => model.chooseRank(rank + 1)}
        />
      )}
    </div>
  );
}
