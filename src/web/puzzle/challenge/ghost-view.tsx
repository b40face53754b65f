import "./ghost-view.css";
import type { VNode } from "preact";
import { formatClock } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { formatSize } from "../../../puzzle/board/board.ts";
import { type Game, hasBegun, type PlayedBoard, totalsOf } from "../../../puzzle/play/game.ts";
import { ghostAt } from "../../../puzzle/play/race.ts";
import { type TileLook, Tiles } from "../board/tiles.tsx";
import { useElapsedMs } from "../game/clock.tsx";

interface GhostViewProps {
  game: Game;
  ghost: readonly PlayedBoard[];
  look: TileLook;
}

/** The challenger's board, played back against this game's clock. */
export function GhostView({ game, ghost, look }: GhostViewProps): VNode {
  const clockMs = useElapsedMs(game.attempt, (shownMs) => ghostAt(ghost, shownMs).nextAtMs);
  const { board, index, nextAtMs } = ghostAt(ghost, hasBegun(game) ? clockMs : -1);
  // In a relay the ghost can be on a board that the picture is not cut for.
  const isSameShape = formatSize(board) === formatSize(game.attempt.board);
  const smallLook: TileLook = {
    ...(isSameShape || look.kind !== "picture" ? look : { kind: "numbers" }),
    numbered: undefined,
    isBlind: look.isBlind || game.attempt.clock.kind === "paused",
  };
  const isDone = nextAtMs === undefined;
  const time = formatClock(totalsOf(ghost).timeMs, 1);
  const progress = ghost.length > 1 ? `${index + 1}/${ghost.length}` : time;
  return (
    <figure class="ghost" style={{ "--shape": board.width / board.height }}>
      <div class="tray">
        <Tiles board={board} look={smallLook} />
      </div>
      <figcaption aria-live="polite">
        {isDone ? t("Ghost is done") : t("Ghost {progress}", { progress })}
      </figcaption>
    </figure>
  );
}
