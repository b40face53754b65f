import "./win.css";
import "./prize.css";
import { CalendarDays, ChartLine, Shuffle, X } from "lucide-preact";
import type { VNode } from "preact";
import { formatClock, formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { boardsOf, playedOf, totalsOf } from "../../../puzzle/play/game.ts";
import { isRankedByMoves } from "../../../puzzle/play/modes.ts";
import { useBackToClose } from "../../platform/back.ts";
import { Button } from "../../ui/button.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { ResultCard } from "../../ui/result-card.tsx";
import { sayRaceResult } from "../board/narrator.ts";
import { ShareSolve } from "../challenge/share-solve.tsx";
import type { PuzzleModel } from "../game/model.ts";
import { historyOf } from "../game/results.ts";
import { useSummary } from "../results/use-summary.ts";
import { formatPace } from "./scores.tsx";
import type { ScreenProps } from "./screen-model.ts";

const ReviewLine = lazy(() => import("../review/review.tsx").then((module) => module.ReviewLine));
const DayGrid = lazy(() => import("../daily/day-result.tsx").then((module) => module.DayGrid));
const ShareDay = lazy(() => import("../daily/share-day.tsx").then((module) => module.ShareDay));

export function WinCard({ model, screen }: ScreenProps): VNode {
  const { game } = model;
  const { daily } = model.winNews.value;
  const { showsDetail, hover } = model.settings.options;
  const boards = boardsOf(game);
  const totals = totalsOf(boards);
  // A later try is practice, and the grid is that of the day's result.
  const isDaysResult = daily?.result.timeMs === totals.timeMs && daily.result.moves === totals.tileMoves;
  useBackToClose(() => screen.toggleWinCard());
  return (
    <div class={`win is-${screen.winCard}`}>
      <ResultCard
        title={t("Well done!")}
        isWin={screen.winCard === "arriving"}
        badge={badgeOf(model)}
        figures={[
          [t("Moves"), formatCount(totals.tileMoves)],
          [t("Time"), formatClock(totals.timeMs, showsDetail ? 3 : 2)],
          ...(showsDetail ? [["TPS", formatPace(totals)] as const] : []),
        ]}
        extras={
          <>
            <Button
              label={t("Review")}
              icon={ChartLine}
              onPress={() => screen.open({ kind: "review", ...playedOf(game) })}
            />
            {daily && (
              <Button
                label={t("Calendar")}
                icon={CalendarDays}
                onPress={() => screen.open({ kind: "daily", day: daily.day })}
              />
            )}
            {!daily && <ShareSolve solve={playedOf(game)} faces={model.faces} />}
          </>
        }
        next={
          daily ? (
            <ShareDay daily={daily} game={{ solve: playedOf(game), faces: model.faces }} />
          ) : (
            // A hovering pointer would leave this button over the new board, and start its game on the way out.
            !hover && (
              <Button label={t("Play again")} icon={Shuffle} look="primary" onPress={() => model.newGame()} />
            )
          )
        }
      >
        <Button
          label={model.faces.tiles === "picture" ? t("See the picture") : t("See the board")}
          icon={X}
          look="icon-only"
          onPress={() => screen.toggleWinCard()}
        />
        <div class="win-lines">
          {model.faces.message && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long message
            <p class="win-message" role="status" dir="auto" tabIndex={0}>
              {model.faces.message}
            </p>
          )}
          {!badgeOf(model) && <Remark model={model} />}
          {isDaysResult && <DayGrid {...daily} />}
          {boards.length === 1 && !game.day && (
            <ReviewLine
              deal={game.attempt.deal}
              moves={game.attempt.moves}
              wasHelped={game.ranking === "helped"}
              isFewestMoves={isRankedByMoves(game.mode)}
            />
          )}
        </div>
      </ResultCard>
    </div>
  );
}

function badgeOf({ game, winNews }: PuzzleModel): string | false | undefined {
  const { isNewBest, daily } = winNews.value;
  if (game.ghost) return sayRaceResult(game, game.ghost);
  if (daily)
    return (
      daily.isForStreak && t("Streak: {days, plural, one {# day} other {# days}}", { days: daily.streak })
    );
  return isNewBest && t("New personal best");
}

function Remark({ model: { game, winNews } }: { model: PuzzleModel }): VNode | null {
  const { best } = useSummary(historyOf(game));
  if (game.day)
    return winNews.value.daily ? <p class="soft">{t("Past days do not count for the streak.")}</p> : null;
  if (game.ranking === "helped") return <p class="soft">{t("A helped game sets no record.")}</p>;
  if (game.ranking !== "ranked" || best === undefined)
    return <p class="soft">{t("Records are set on a fresh deal.")}</p>;
  return (
    <p class="soft">
      {isRankedByMoves(game.mode)
        ? t("Best: {moves, plural, one {# move} other {# moves}}", { moves: best })
        : t("Best: {time}", { time: formatClock(best, 2) })}
    </p>
  );
}
