import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { SMALLEST_BOARD_PERCENT } from "./settings.stored.ts";
import type { PuzzleSettings } from "./settings.ts";

/** A smaller board is less far for a hovering pointer to go. */
export function BoardSizeField({ settings }: { settings: PuzzleSettings }): VNode {
  const { boardPercent } = settings.options;
  return (
    <label class="field board-size">
      {t("Board size")}
      <input
        type="range"
        min={SMALLEST_BOARD_PERCENT}
        max={100}
        step={5}
        value={boardPercent}
        aria-valuetext={`${boardPercent}%`}
        onInput={({ currentTarget }) => settings.changeOptions({ boardPercent: currentTarget.valueAsNumber })}
        // Once the mouse lets go, the keys are the game's again.
        onPointerUp={({ currentTarget }) => currentTarget.closest("dialog") || currentTarget.blur()}
      />
    </label>
  );
}
