import "./screen.css";
import { Pause, Play, Redo2, RotateCcw, Shuffle, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { formatClock, plural } from "../../core/text.ts";
import { type Attempt, acceptsMoves } from "../../puzzle/attempt.ts";
import { countTileMoves } from "../../puzzle/slide.ts";
import { GameFrame } from "../shell/game-frame.tsx";
import { useLeaving } from "../shell/leaving.ts";
import { Button } from "../ui/button.tsx";
import { Curtain } from "../ui/curtain.tsx";
import { Stat, Stats } from "../ui/stats.tsx";
import { BoardView } from "./board-view.tsx";
import { Clock } from "./clock.tsx";
import type { PuzzleModel } from "./model.ts";
import { useCroppedPicture } from "./pictures.ts";
import { settings } from "./settings.stored.ts";
import { SettingsFields } from "./settings-fields.tsx";
import { puzzleShortcuts } from "./shortcuts.ts";
import { Win } from "./win.tsx";

const HELP = (
  <p>
    Put the tiles in order, with the gap at the bottom right. Tap, drag or swipe a tile in the gap's row or
    column to slide it and all those between. The clock starts with your first move.
  </p>
);

export function PuzzleScreen({ model }: { model: PuzzleModel }): VNode {
  const attempt = model.attempt.value;
  const best = model.best.value;
  const { tiles, picture } = settings.value;
  const pictureUrl = useCroppedPicture(tiles === "picture" ? picture : undefined, attempt.deal);
  const isPaused = attempt.clock.kind === "paused";
  useLeaving(() => model.interrupt());

  return (
    <GameFrame
      game="puzzle"
      title="Slide puzzle"
      status={statusOf(attempt)}
      help={HELP}
      shortcuts={puzzleShortcuts(model)}
      settings={<SettingsFields onDealChange={() => model.newGame()} />}
      onInterrupt={() => model.interrupt()}
      actions={<Actions model={model} />}
      info={
        <>
          {pictureUrl && <img class="reference" src={pictureUrl} alt="Reference picture" />}
          <Stats>
            <Stat label="Moves">{countTileMoves(attempt.moves)}</Stat>
            <Stat label="Time">
              <Clock attempt={attempt} />
            </Stat>
            {!pictureUrl && <Stat label="Best">{best ? formatClock(best.timeMs, 1) : "–"}</Stat>}
          </Stats>
        </>
      }
    >
      <BoardView
        board={attempt.board}
        look={{ kind: tiles, pictureUrl }}
        isHidden={isPaused}
        onSlide={(slide, nowMs) => model.slide(slide, nowMs)}
      />
      {isPaused && (
        <Curtain title="Paused">
          <Button label="Continue" icon={Play} look="primary" onPress={() => model.togglePause()} />
        </Curtain>
      )}
      {attempt.clock.kind === "solved" && <Win model={model} />}
    </GameFrame>
  );
}

function Actions({ model }: { model: PuzzleModel }): VNode {
  const attempt = model.attempt.value;
  const canMove = acceptsMoves(attempt);
  const isPaused = attempt.clock.kind === "paused";
  return (
    <>
      <Button
        label="Undo"
        icon={Undo2}
        disabled={!canMove || attempt.moves.length === 0}
        onPress={() => model.undo()}
      />
      <Button
        label="Redo"
        icon={Redo2}
        disabled={!canMove || attempt.undone.length === 0}
        onPress={(event) => model.redo(event.timeStamp)}
      />
      <Button
        label={isPaused ? "Resume" : "Pause"}
        icon={isPaused ? Play : Pause}
        disabled={attempt.clock.kind === "solved"}
        onPress={() => model.togglePause()}
      />
      <Button label="Restart" icon={RotateCcw} onPress={() => model.restart()} />
      <Button label="New game" icon={Shuffle} look="primary" onPress={() => model.newGame()} />
    </>
  );
}

function statusOf({ clock, moves }: Attempt): string {
  const count = plural(countTileMoves(moves), "move");
  if (clock.kind === "solved") return `Solved in ${count}, ${formatClock(clock.elapsedMs, 2)}.`;
  return clock.kind === "paused" ? "Paused." : count;
}
