import { formatDay } from "../../../core/calendar.ts";
import { t } from "../../../core/words.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { type Game, hasBegun, isPaused, isWon } from "../../../puzzle/play/game.ts";
import { modeName } from "../../../puzzle/play/modes.ts";
import type { PuzzleModel } from "../game/model.ts";

export function titleOf(game: Game): string {
  if (game.ghost) return t("noun|Challenge");
  return game.mode === "single" ? t("Slide puzzle") : modeName(game.mode);
}

/** The few words on the board's rim. */
export function boardTagOf({ game, faces, winNews }: PuzzleModel): string | false {
  const remark =
    game.ranking === "helped" ? t("Helped") : game.day && game.ranking === "practice" && t("noun|Practice");
  if (game.day) return [formatDay(game.day), remark].filter(Boolean).join(" · ");
  if (isWon(game) && faces.preset === "speed")
    return winNews.value.isNewBest ? t("New personal best") : remark ? t("Solved with help") : t("Solved");
  if (faces.message && !isWon(game)) return t("Solve it to read your message");
  if (remark) return remark;
  if (hasBegun(game) || isPaused(game) || faces.preset === "speed") return false;
  if (faces.tiles === "picture") return t("Slide the pieces to make the picture");
  const [first = "", last = ""] = [1, game.attempt.deal.tiles.length - 1].map((tile) =>
    tileLabel(tile, faces.tiles),
  );
  return t("Slide the tiles into order, {first} to {last}", { first, last });
}
