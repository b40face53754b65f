import { formatDay } from "../../../core/calendar.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { type Game, hasBegun, isPaused, isWon } from "../../../puzzle/play/game.ts";
import { modeName } from "../../../puzzle/play/modes.ts";
import type { PuzzleModel } from "../game/model.ts";

export function titleOf(game: Game): string {
  if (game.ghost) return "Challenge";
  return game.mode === "single" ? "Slide puzzle" : modeName(game.mode);
}

/** The few words on the board's rim. */
export function boardTagOf({ game, faces, winNews }: PuzzleModel): string | false {
  const remark = game.ranking === "helped" ? "Helped" : game.day && game.ranking === "practice" && "Practice";
  if (game.day) return [formatDay(game.day), remark].filter(Boolean).join(" · ");
  if (isWon(game) && faces.preset === "speed")
    return winNews.value.isNewBest ? "New personal best" : remark ? "Solved with help" : "Solved";
  if (faces.message && !isWon(game)) return "Solve it to read your message";
  if (remark) return remark;
  if (hasBegun(game) || isPaused(game) || faces.preset === "speed") return false;
  if (faces.tiles === "picture") return "Slide the pieces to make the picture";
  const [first, last] = [1, game.attempt.deal.tiles.length - 1].map((tile) => tileLabel(tile, faces.tiles));
  return `Slide the tiles into order, ${first} to ${last}`;
}
