import type { VNode } from "preact";
import { formatClock, plural } from "../../../core/text.ts";
import { boardsOf, firstDealOf, totalsOf } from "../../../puzzle/play/game.ts";
import { restoreGame } from "../../../puzzle/play/game-log.ts";
import { modeName } from "../../../puzzle/play/modes.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { UnfinishedGames } from "../../ui/unfinished-games.tsx";
import type { SavedPuzzle } from "../game/game.stored.ts";
import type { SheetProps } from "../game/model.ts";
import { t } from "../../../core/words.ts";

export function describeSaved({ log }: SavedPuzzle): { title: string; detail: string } {
  const game = restoreGame(log);
  const { width, height } = firstDealOf(game);
  const words = [
    `${width}×${height}`,
    game.mode !== "single" && modeName(game.mode).toLowerCase(),
    game.day,
    game.ghost ? "race" : game.ranking === "practice" && "practice",
  ];
  const moves = plural(totalsOf(boardsOf(game)).tileMoves, "move");
  return { title: words.filter(Boolean).join(" "), detail: `${moves}, ${formatClock(log.elapsedMs)}` };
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
