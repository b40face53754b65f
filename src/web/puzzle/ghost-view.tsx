import "./ghost-view.css";
import type { VNode } from "preact";
import { formatClock } from "../../core/text.ts";
import { ghostAt } from "../../puzzle/ghost.ts";
import { hasBegun, type PlayedBoard, totalsOf } from "../../puzzle/run.ts";
import { useElapsedMs } from "./clock.tsx";
import type { Game } from "./game.ts";
import { Tiles } from "./tiles.tsx";
import { useLook } from "./use-look.ts";

/** The challenger's board, played back against this game's clock. */
export function GhostView({ game, ghost }: { game: Game; ghost: readonly PlayedBoard[] }): VNode {
  const { run } = game;
  const clockMs = useElapsedMs(run.attempt, (shownMs) => ghostAt(ghost, shownMs).nextAtMs);
  const { board, index, nextAtMs } = ghostAt(ghost, hasBegun(run) ? clockMs : -1);
  const look = useLook(game, board);
  const isDone = nextAtMs === undefined;
  const time = formatClock(totalsOf(ghost).timeMs, 1);
  const progress = ghost.length > 1 ? `Ghost ${index + 1}/${ghost.length}` : `Ghost ${time}`;
  return (
    <figure class="ghost" style={{ "--shape": board.width / board.height }}>
      <div class="tray">
        <Tiles
          board={board}
          look={{
            ...look,
            numbered: undefined,
            isBlind: look.isBlind || run.attempt.clock.kind === "paused",
          }}
        />
      </div>
      <figcaption aria-live="polite">{isDone ? "Ghost is done" : progress}</figcaption>
    </figure>
  );
}
