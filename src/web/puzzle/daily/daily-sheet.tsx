import "./daily-sheet.css";
import { ChartLine, Flame, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDay } from "../../../core/calendar.ts";
import { t } from "../../../core/words.ts";
import { dailyProgress } from "../../platform/dailies.stored.ts";
import type { Records } from "../../platform/storage/records.ts";
import { useStored } from "../../platform/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { rich } from "../../ui/rich.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { PuzzleModel, SheetProps } from "../game/model.ts";
import type { PlayedDaily } from "../game/results.ts";
import { dailyPuzzles, PUZZLE_DAILY, readDailies } from "../results/daily.stored.ts";
import { ReviewBoards } from "../review/review-boards.tsx";
import { Calendar } from "./calendar.tsx";
import { DayGrid } from "./day-result.tsx";
import { useDayReport, usePar } from "./grading.ts";
import { describeResult } from "./share.ts";
import { ShareDay } from "./share-day.tsx";

/** It opens at `day`, or else at today. */
export function DailySheet({ model, day, onClose }: SheetProps & { day?: string }): VNode | null {
  const { clock } = model.services;
  const today = clock.today();
  const read = async (records: Records) => ({
    days: await readDailies(records),
    ...(await dailyProgress(records, [PUZZLE_DAILY], clock)),
  });
  const dailies = useStored(dailyPuzzles, (store) => store.read(read), today);
  const [chosen, setChosen] = useState(day ?? today);
  if (!dailies) return null;
  const { days, streak, bestStreak } = dailies;
  const result = days.get(chosen)?.result;
  const play = (): void => {
    onClose();
    void model.playDaily(chosen);
  };
  return (
    <Sheet title={t("Daily puzzle")} onClose={onClose}>
      <section class="day" aria-label={t("The chosen day")}>
        <div class="day-head">
          <strong>
            {chosen === today
              ? t("Today")
              : formatDay(chosen, { weekday: "short", month: "short", day: "numeric" })}
          </strong>
          <p>
            <Flame size={16} aria-hidden="true" />
            {bestStreak > 0
              ? t("Streak: {days, plural, one {# day} other {# days}}. Best: {best}", {
                  days: streak,
                  best: bestStreak,
                })
              : t("No streak yet")}
          </p>
        </div>
        {result ? (
          // The streak is today's news, and no part of an earlier day's result.
          <FinishedDay
            model={model}
            daily={{ day: chosen, result, streak: chosen === today ? streak : 0 }}
            onPlay={play}
          />
        ) : (
          <OpenDay day={chosen} isToday={chosen === today} isBegun={days.has(chosen)} onPlay={play} />
        )}
      </section>
      <Calendar today={today} chosen={chosen} days={days} onChoose={setChosen} />
    </Sheet>
  );
}

function OpenDay(props: { day: string; isToday: boolean; isBegun: boolean; onPlay: () => void }): VNode {
  const { day, isToday, isBegun } = props;
  const label = isBegun
    ? t("Go on with it")
    : isToday
      ? t("Play today's puzzle")
      : t("Play {day}", { day: formatDay(day) });
  const par = usePar(day);
  return (
    <>
      <p>
        {par === undefined
          ? "…"
          : rich(
              t("Par is <b>{moves, plural, one {# move} other {# moves}}</b>, going row by row.", {
                moves: par,
              }),
            )}{" "}
        <span class="soft">
          {isToday
            ? t("Everyone gets this 4×4 board, and your first finish is the day's result.")
            : t("A past day fills your calendar, but does not count for the streak.")}
        </span>
      </p>
      <Button label={label} icon={Play} look="primary" onPress={props.onPlay} />
    </>
  );
}

function FinishedDay({
  model,
  daily,
  onPlay,
}: {
  model: PuzzleModel;
  daily: PlayedDaily;
  onPlay: () => void;
}): VNode {
  const report = useDayReport(daily.day, daily.result);
  const [isReviewing, setIsReviewing] = useState(false);
  return (
    <>
      <div>
        <p>{describeResult(daily.result, report?.par)}</p>
        <DayGrid {...daily} />
      </div>
      <div class="button-row fills">
        {daily.result.atMs && (
          <Button
            label={t("Review")}
            icon={ChartLine}
            disabled={!report?.kept}
            onPress={() => setIsReviewing(true)}
          />
        )}
        <Button label={t("Practise it")} icon={RotateCcw} onPress={onPlay} />
        <ShareDay daily={daily} />
      </div>
      {isReviewing && report?.kept && (
        <ReviewBoards model={model} {...report.kept} onClose={() => setIsReviewing(false)} />
      )}
    </>
  );
}
