import { Dumbbell } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hashOf } from "../../../core/routes.ts";
import { formatClock, formatCount } from "../../../core/text.ts";
import { formatNumber, t } from "../../../core/words.ts";
import { type Advice, extraMovesIn, type ReviewedStage } from "../../../puzzle/assist/stage-review.ts";
import { columnOf, rowOf } from "../../../puzzle/board/board.ts";
import { isProved } from "../../../puzzle/stages/route.ts";
import { stageName } from "../../../puzzle/stages/stages.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Segments } from "../../ui/segments.tsx";
import { whyThatDrill, wordsFor } from "./advice.ts";
import type { Analysis } from "./analysis.ts";
import { ReplayBoard, ReplayControls, type ReviewProps, useReplay } from "./replay-view.tsx";

/** Undefined until every stage has been searched. */
export function useAdvice(analysis: Analysis, wasHelped: boolean): Advice | undefined {
  useEffect(() => analysis.searchStages(), [analysis]);
  const isDone = analysis.stagesState.value === "done";
  return useMemo(() => (isDone ? analysis.advice(wasHelped) : undefined), [analysis, isDone]);
}

/** Each stage of a solve against the shortest way through it. */
export function ByStage(props: ReviewProps): VNode {
  const { analysis, wasHelped, isUntimed } = props;
  const advice = useAdvice(analysis, wasHelped);
  const words = advice && wordsFor(advice);
  const { stages } = analysis.byStage.value;
  const tile =
    analysis.place.value.stageTile ?? (advice && "played" in advice && advice.played.stage.tiles[0]);
  const chosen = stages.find(({ stage, moves }) => (tile ? stage.tiles[0] === tile : moves.length > 0));
  const hasFailed = analysis.stagesState.value === "failed";
  const longest = Math.max(1, ...stages.map(({ moves }) => moves.length));

  return (
    <div class="review is-by-stage">
      <div class="review-verdict">
        <p role="status">
          <strong>
            {words?.headline ?? (hasFailed ? t("The solver would not start") : t("Working it out…"))}
          </strong>{" "}
          <span class="soft">
            {words?.detail} {advice && whyThatDrill(advice)}
          </span>
        </p>
        {words?.drill && (
          <LinkButton
            label={t("Drill it")}
            icon={Dumbbell}
            look="primary"
            hash={hashOf("puzzle/drills", { drill: words.drill })}
          />
        )}
      </div>
      <div class="review-stages">
        <table>
          <thead>
            <tr>
              <th scope="col">{t("part of a solve|Stage")}</th>
              <th scope="col">{t("Moves")}</th>
              <th scope="col">{t("Shortest")}</th>
              {!isUntimed && <th scope="col">{t("Time")}</th>}
              {!isUntimed && (
                <th scope="col">
                  <abbr title={t("Tiles per second")}>TPS</abbr>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {stages.map((played) => (
              <StageRow
                key={played.stage.tiles[0]}
                {...props}
                played={played}
                longest={longest}
                isChosen={played === chosen}
              />
            ))}
          </tbody>
        </table>
      </div>
      {chosen && <StageReplay {...props} played={chosen} />}
    </div>
  );
}

type StageProps = ReviewProps & { played: ReviewedStage };

/** The bar under it is as long as the player's way, and solid for the length of the shortest. */
function StageRow({
  analysis,
  isUntimed,
  played,
  longest,
  isChosen,
}: StageProps & { longest: number; isChosen: boolean }): VNode {
  const { stage, moves, timeMs, best } = played;
  const shortest = moves.length - extraMovesIn(played);
  return (
    <tr style={{ "--yours": moves.length / longest, "--shortest": best ? shortest / longest : 0 }}>
      <th scope="row">
        <button
          type="button"
          aria-pressed={isChosen}
          onClick={() => analysis.goTo({ stageTile: stage.tiles[0] })}
        >
          {stageName(stage)}
        </button>
      </th>
      <td>{formatCount(moves.length)}</td>
      <td>{best ? `${isProved(best) ? "" : "≤\u00a0"}${formatCount(shortest)}` : "…"}</td>
      {!isUntimed && <td>{formatClock(timeMs, 1)}</td>}
      {!isUntimed && <td>{timeMs > 0 ? formatNumber((1000 * moves.length) / timeMs, 1) : "–"}</td>}
    </tr>
  );
}

function StageReplay({ analysis, played, look, isUntimed, onRetry }: StageProps): VNode {
  const { stage, start, moves, best } = played;
  const { way = "yours" } = analysis.place.value;
  const slides = (way === "shortest" && best?.plan) || moves;
  const { replay, board } = useReplay(start, slides, slides === moves && !isUntimed && moves);
  // Choosing a way is asking to see it.
  const [timesAsked, setTimesAsked] = useState(0);
  useEffect(() => {
    if (timesAsked > 0) replay.playAgain();
  }, [timesAsked]);
  const faded = useMemo(
    () => new Set(start.tiles.filter((tile) => !stage.tiles.includes(tile) && isInRest(played, tile))),
    [stage],
  );

  function choose(chosen: typeof way): void {
    analysis.goTo({ way: chosen, stageTile: stage.tiles[0] });
    setTimesAsked(timesAsked + 1);
  }

  return (
    <>
      <ReplayBoard board={board} look={{ ...look, faded }} />
      <div class="review-replay">
        <Segments
          label={t("noun|Replay")}
          options={
            [
              ["yours", t("Your way")],
              ["shortest", t("Shortest")],
            ] as const
          }
          value={way}
          onChange={choose}
        />
        <ReplayControls replay={replay} board={board} kind={look.kind} onRetry={onRetry}>
          {t("Move {move, number} of {moves, number}", {
            move: replay.index.value,
            moves: replay.moves.length,
          })}
        </ReplayControls>
      </div>
    </>
  );
}

/** Whether `tile` was still to be placed when the stage began. */
function isInRest({ start, stage: { rest } }: ReviewedStage, tile: number): boolean {
  return (
    rowOf(start, tile - 1) >= start.height - rest.height &&
    columnOf(start, tile - 1) >= start.width - rest.width
  );
}
