import { clamp } from "../../../core/math.ts";
import { t } from "../../../core/words.ts";
import { LARGEST_PLAYABLE_SIDE, SMALLEST_SIDE } from "../../../puzzle/board/board.ts";
import { firstDealOf, isPaused } from "../../../puzzle/play/game.ts";
import type { Shortcut } from "../../platform/keys.ts";
import { boardShortcuts, KEY_LABELS } from "../board/shortcuts.ts";
import type { PuzzleModel } from "../game/model.ts";
import type { ScreenModel } from "./screen-model.ts";

function held(isHeld: { value: boolean }): Pick<Shortcut, "run" | "release"> {
  const set = (value: boolean) => (): void => {
    isHeld.value = value;
  };
  return { run: set(true), release: set(false) };
}

export function puzzleShortcuts(model: PuzzleModel, screen: ScreenModel): Shortcut[] {
  function growBy(step: number): void {
    const grown = (side: number): number => clamp(side + step, SMALLEST_SIDE, LARGEST_PLAYABLE_SIDE);
    const { width, height } = firstDealOf(model.game);
    model.resize({ width: grown(width), height: grown(height) });
  }

  const { value, options } = model.settings;
  const shortcuts = boardShortcuts(model, value, {
    hint: { run: () => void screen.hint() },
    newGame: { run: () => model.newGame() },
    find: { run: () => screen.open({ kind: "find" }) },
    suspend: options.hover && held(screen.isHoverSuspended),
    peek: model.faces.tiles === "picture" && held(screen.isPeeking),
  });
  if (options.spaceDeals) {
    shortcuts.push({
      keys: ["Space"],
      label: t(KEY_LABELS.newGame),
      // Whoever comes back to a paused game and taps Space means to go on with it.
      run: (event) => (isPaused(model.game) ? model.togglePause(event.timeStamp) : model.newGame()),
    });
  }
  if (value.preset === "speed") {
    shortcuts.push(
      { keys: ["+", "="], label: t("A larger puzzle"), run: () => growBy(1) },
      { keys: ["-"], label: t("A smaller puzzle"), run: () => growBy(-1) },
    );
  }
  return shortcuts;
}
