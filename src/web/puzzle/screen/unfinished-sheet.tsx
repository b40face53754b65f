import type { VNode } from "preact";
import { formatClock } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { boardsOf, firstDealOf, totalsOf } from "../../../puzzle/play/game.ts";
import { restoreGame } from "../../../puzzle/play/game-log.ts";
import { modeName } from "../../../puzzle/play/modes.ts";
import { leftToRight } from "../../platform/region.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { UnfinishedGames } from "../../ui/unfinished-games.tsx";
import type { SavedPuzzle } from "../game/game.stored.ts";
import type { SheetProps } from "../game/model.ts";

export function describeSaved({ log }: SavedPuzzle): { title: string; detail: string } {
  const game = restoreGame(log);
  const { width, height } = firstDealOf(game);
  const words = [
    leftToRight(`${width}×${height}`),
    game.mode !== "single" && modeName(game.mode),
    game.day,
    game.ghost ? t("noun|Challenge") : game.ranking === "practice" && t("noun|Practice"),
  ];
  const moves = t("{moves, plural, one {# move} other {# moves}}", {
    moves: totalsOf(boardsOf(game)).tileMoves,
  });
  return { title: words.filter(Boolean).join(" · "), detail: `${moves}, ${formatClock(log.elapsedMs)}` };
}

export function UnfinishedSheet({ model, onClose }: SheetProps): VNode {
  return (
    <Sheet title={t("Unfinished games")} onClose={onClose}>
      <UnfinishedGames
        games={model.unfinished}
        describe={({ game }) => describeSaved(game)}
        onResume={(saved) => {
          onClose();
          model.bringBack(saved);
        }}
        onDiscard={(saved) => void model.discard(saved)}
      />
      {model.unfinished.length === 0 && <p class="soft">{t("There are none left.")}</p>}
    </Sheet>
  );
}
