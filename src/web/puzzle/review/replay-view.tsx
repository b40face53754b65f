import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { type Board, isSolved } from "../../../puzzle/board/board.ts";
import type { TileKind } from "../../../puzzle/board/labels.ts";
import { applySlides } from "../../../puzzle/board/moves.ts";
import type { Slide } from "../../../puzzle/board/slide.ts";
import { saySlide } from "../../../puzzle/board/spoken.ts";
import type { TimedSlide } from "../../../puzzle/play/attempt.ts";
import { useServices } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { type TileLook, Tiles } from "../board/tiles.tsx";
import type { Analysis } from "./analysis.ts";
import { atSteadyPace, Replay } from "./replay.ts";

/** What both kinds of review are given. */
export interface ReviewProps {
  analysis: Analysis;
  look: TileLook;
  wasHelped: boolean;
  /** It was played stage by stage, and not for fewest moves. */
  isByMethod: boolean;
  isUntimed: boolean;
  onRetry: ((board: Board) => void) | undefined;
}

/** Kept for as long as their moves are, so that each is found where it was left. */
const replays = new WeakMap<readonly Slide[], Replay>();

/** A replay of `slides`, at a steady pace unless they come `timed`, and the board that it has reached from `start`. */
export function useReplay(
  start: Board,
  slides: readonly Slide[],
  timed: readonly TimedSlide[] | false,
): { replay: Replay; board: Board } {
  const { clock } = useServices();
  const replay = replays.get(slides) ?? new Replay(timed || atSteadyPace(slides), clock);
  replays.set(slides, replay);
  useEffect(() => () => replay.stop(), [replay]);
  const index = replay.index.value;
  return { replay, board: useMemo(() => applySlides(start, replay.moves.slice(0, index)), [replay, index]) };
}

export function ReplayBoard({ board, look }: { board: Board; look: TileLook }): VNode {
  return (
    <div class="review-board" style={{ "--shape": board.width / board.height }}>
      <div class="tray">
        <Tiles board={board} look={look} />
      </div>
    </div>
  );
}

interface ReplayControlsProps extends Pick<ReviewProps, "onRetry"> {
  replay: Replay;
  board: Board;
  kind: TileKind;
  /** Where the replay is, in words. */
  children: ComponentChildren;
}

export function ReplayControls({ replay, board, kind, onRetry, children }: ReplayControlsProps): VNode {
  const isPlaying = replay.isPlaying.value;
  const next = replay.moves[replay.index.value];
  const step = (by: number) => (): void => replay.seek(replay.index.value + by);
  return (
    <>
      {/* A screen reader follows a replay a step at a time. */}
      <p class="review-place" aria-live={isPlaying ? "off" : "polite"} aria-atomic="true">
        {children}
        {next && <span class="sr-only">. {t("Next: {slide}.", { slide: saySlide(board, next, kind) })}</span>}
      </p>
      <div class="review-controls" dir="ltr">
        <Button label={t("Previous move")} icon={StepBack} look="icon-only" onPress={step(-1)} />
        <Button
          label={isPlaying ? t("Pause the replay") : t("Play the replay")}
          icon={isPlaying ? Pause : Play}
          look="icon-only"
          onPress={() => replay.togglePlay()}
        />
        <Button label={t("Next move")} icon={StepForward} look="icon-only" onPress={step(1)} />
        {onRetry && (
          <Button label={t("Retry from here")} disabled={isSolved(board)} onPress={() => onRetry(board)} />
        )}
      </div>
    </>
  );
}
