import "./scores.css";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { formatClock } from "../../../core/text.ts";
import { formatNumber, t } from "../../../core/words.ts";
import { boardsOf, type Totals, totalsOf } from "../../../puzzle/play/game.ts";
import { isRankedByMoves } from "../../../puzzle/play/modes.ts";
import { currentAverage, formatScore } from "../../../puzzle/play/solves.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Stat, Stats } from "../../ui/stats.tsx";
import { Clock } from "../game/clock.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { historyOf } from "../game/results.ts";
import { useSummary } from "../results/use-summary.ts";

const DailyPar = lazy(() => import("../daily/day-result.tsx").then((module) => module.DailyPar));

/** Tiles per second, up to the last move. */
export function formatPace({ tileMoves, timeMs }: Totals): string {
  return timeMs > 0 ? formatNumber((tileMoves * 1000) / timeMs, 2) : "–";
}

/** A figure that follows the moves. Only its text is touched. */
function Total({ model, of }: { model: PuzzleModel; of: (totals: Totals) => string | number }): VNode {
  return (
    <span class="total">
      {useComputed(() => of(totalsOf(boardsOf({ ...model.game, attempt: model.attempt.value }))))}
    </span>
  );
}

export function Scores({ model }: { model: PuzzleModel }): VNode {
  const { game, faces } = model;
  const { showsMoves, showsClock, showsDetail } = model.settings.options;
  const boards = boardsOf(game);
  const summary = useSummary(historyOf(game));
  const { best } = summary;
  const bestScore = formatScore(best, game.mode);
  const roughBest = best !== undefined && !isRankedByMoves(game.mode) ? formatClock(best, 1) : bestScore;
  const progress = boards.length > 1 && (
    <Stat label={t("Board")}>{`${game.cleared.length + 1}/${boards.length}`}</Stat>
  );
  return (
    <div class={showsDetail ? "scores is-detailed" : "scores"}>
      <Stats>
        {showsMoves && (
          <Stat label={t("Moves")}>
            <Total model={model} of={({ tileMoves }) => tileMoves} />
          </Stat>
        )}
        {showsMoves && showsDetail && (
          <Stat label="MTM">
            <Total model={model} of={({ lineMoves }) => lineMoves} />
          </Stat>
        )}
        {showsClock && (
          <Stat label={t("Time")}>
            <Clock attempt={game.attempt} isPrecise={showsDetail} />
          </Stat>
        )}
        {showsMoves && showsClock && showsDetail && (
          <Stat label="TPS">
            <Total model={model} of={formatPace} />
          </Stat>
        )}
        {!showsDetail && progress}
        {game.day && (
          <Stat label={t("Par")}>
            <DailyPar day={game.day} />
          </Stat>
        )}
        {!showsDetail && !progress && !game.ghost && !game.day && faces.tiles !== "picture" && (
          <Stat label={t("Best")}>{roughBest}</Stat>
        )}
      </Stats>
      {showsDetail && !game.day && (
        <Stats>
          {progress}
          <Stat label={t("Best")}>{bestScore}</Stat>
          <Stat label="ao5">{formatScore(currentAverage(5, summary, game.mode), game.mode)}</Stat>
          <Stat label="ao12">{formatScore(currentAverage(12, summary, game.mode), game.mode)}</Stat>
        </Stats>
      )}
    </div>
  );
}
