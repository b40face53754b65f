import { Hourglass, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { formatClock } from "../../../core/text.ts";
import { formatNumber, t } from "../../../core/words.ts";
import {
  type Detour,
  findDetours,
  findPauses,
  isExact,
  isKnown,
  type Pause,
  type Review,
} from "../../../puzzle/assist/review.ts";
import type { Report } from "../../../puzzle/assist/solver.ts";
import { isTaught } from "../../../puzzle/assist/stage-review.ts";
import { Button } from "../../ui/button.tsx";
import { DistancePlot } from "./distance-plot.tsx";
import { ReplayBoard, ReplayControls, type ReviewProps, useReplay } from "./replay-view.tsx";

/** About one for each pixel of a phone's plot. */
const MOST_POSITIONS = 400;
const MOST_LISTED = 3;

/** A solve against the optimum, for those who played for fewest moves. */
export function WholeBoard({
  analysis,
  look,
  wasHelped,
  isByMethod,
  isUntimed,
  onRetry,
}: ReviewProps): VNode {
  useEffect(() => analysis.searchWhole(MOST_POSITIONS), [analysis]);
  const [review, state] = [analysis.whole.value, analysis.wholeState.value];
  const { deal, moves } = review;
  const { replay, board } = useReplay(deal, moves, !isUntimed && moves);
  const wasTaught = isByMethod && (wasHelped || isTaught(analysis.byStage.peek()));
  const detours = useMemo(() => (wasTaught ? [] : findDetours(review)), [review]);
  const pauses = useMemo(() => (wasTaught ? [] : findPauses(moves)), [moves]);
  const index = replay.index.value;
  const place = placeOf(review, index, isUntimed);
  const seek = (to: number): void => replay.seek(to);

  return (
    <div class="review">
      <div class="review-verdict">
        <p role="status">
          <strong>{verdictOf(review)}</strong> <span class="soft">{noteOn(review, state, isByMethod)}</span>
        </p>
      </div>
      <ReplayBoard board={board} look={look} />
      <div class="review-replay">
        <DistancePlot
          review={review}
          detours={detours}
          pauses={pauses}
          index={index}
          place={place}
          onSeek={seek}
        />
        <ReplayControls replay={replay} board={board} kind={look.kind} onRetry={onRetry}>
          {place}
          {state === "searching" && <small class="soft">{t("Filling in…")}</small>}
        </ReplayControls>
      </div>
      <Moments detours={detours} pauses={pauses} onSeek={seek} />
    </div>
  );
}

interface MomentsProps {
  detours: readonly Detour[];
  pauses: readonly Pause[];
  onSeek: (index: number) => void;
}

/** The worst of what the plot marks, in words. */
function Moments({ detours, pauses, onSeek }: MomentsProps): VNode {
  const costliest = detours.toSorted((a, b) => b.wastedMoves - a.wastedMoves).slice(0, MOST_LISTED);
  const longest = pauses.toSorted((a, b) => b.lengthMs - a.lengthMs).slice(0, MOST_LISTED);

  return (
    <div class="review-moments">
      {costliest.map(({ from, to, wastedMoves }) => (
        <Button
          key={`detour ${from.index}`}
          label={t(
            "Detour of {count, select, rough {about } other {}}{moves, plural, one {# move} other {# moves}} {move, plural, =0 {at the start} other {after move #}}",
            { count: isExact(from) && isExact(to) ? "exact" : "rough", moves: wastedMoves, move: from.index },
          )}
          icon={Undo2}
          onPress={() => onSeek(from.index)}
        />
      ))}
      {longest.map(({ index, lengthMs }) => (
        <Button
          key={`pause ${index}`}
          label={t("Pause of {seconds} s {move, plural, =0 {at the start} other {after move #}}", {
            seconds: formatNumber(lengthMs / 1000, 1),
            move: index,
          })}
          icon={Hourglass}
          onPress={() => onSeek(index)}
        />
      ))}
    </div>
  );
}

export function verdictOf({ moves, positions: [start] }: Review): string {
  const yours = moves.length;
  if (!start || !isKnown(start)) return t("You {yours, number}", { yours });
  return isExact(start)
    ? t("You {yours, number}, optimal {fewest, number}", { yours, fewest: start.atMost })
    : t("You {yours, number}, best known {fewest, number}", { yours, fewest: start.atMost });
}

function noteOn({ moves, positions: [start] }: Review, state: Report["state"], isByMethod: boolean): string {
  if (state === "failed") return t("The solver would not start, so the plot is incomplete.");
  if (!start || !isKnown(start)) return t("Working it out…");
  if (!isExact(start))
    return t("Optimum not proved: at least {moves, plural, one {# move} other {# moves}}.", {
      moves: start.atLeast,
    });
  const extra = moves.length - start.atMost;
  if (extra === 0) return t("A perfect solve.");
  return isByMethod
    ? t("The optimum plans for all tiles at once, which no method does.")
    : t("Detours cost you {moves, plural, one {# move} other {# moves}}.", { moves: extra });
}

/** "Move 12 at 0:07.3, 41 to go". */
function placeOf({ moves, positions }: Review, index: number, isUntimed: boolean): string {
  const position = positions[index];
  const move = moves[index - 1];
  if (!position) return "";
  const made = !move
    ? t("The deal")
    : isUntimed
      ? t("Move {move, number}", { move: index })
      : t("Move {move, number} at {time}", { move: index, time: formatClock(move.atMs, 1) });
  if (index === moves.length) return t("{place}, solved", { place: made });
  return isExact(position)
    ? t("{place}, {moves, number} to go", { place: made, moves: position.atMost })
    : t("{place}, at most {moves, number} to go", { place: made, moves: position.atMost });
}
