import "./daily-sheet.css";
import { ChartLine, Flame, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDay } from "../../../core/calendar.ts";
import { plural } from "../../../core/text.ts";
import { type DailyProgress, dailyProgress } from "../../platform/dailies.stored.ts";
import type { Services } from "../../platform/services.ts";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { PuzzleModel, SheetProps } from "../game/model.ts";
import type { PlayedDaily } from "../game/results.ts";
import { PUZZLE_DAILY, readDailies } from "../results/daily.stored.ts";
import { ReviewBoards } from "../review/review-boards.tsx";
import { type BegunDays, Calendar } from "./calendar.tsx";
import { CopyDay, DayGrid } from "./day-result.tsx";
import { useDayReport, usePar } from "./grading.ts";
import { describeResult } from "./share.ts";

interface Dailies extends DailyProgress {
  readonly today: string;
  readonly days: BegunDays;
}

const REFRESH_MS = 20_000;

/** The sheet may be left open over midnight, or beside another tab. */
function useDailies({ store, clock }: Services): Dailies | undefined {
  const [dailies, setDailies] = useState<Dailies>();
  useEffect(() => {
    const refresh = (): unknown =>
      store
        .read(async (records) => ({
          today: clock.today(),
          days: await readDailies(records),
          ...(await dailyProgress(records, [PUZZLE_DAILY], clock)),
        }))
        .then(setDailies);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return dailies;
}

/** It opens at `day`, or else at today. */
export function DailySheet({ model, day, onClose }: SheetProps & { day?: string }): VNode | null {
  const dailies = useDailies(model.services);
  const [chosen, setChosen] = useState(() => day ?? model.services.clock.today());
  if (!dailies) return null;
  const { today, days, streak, bestStreak } = dailies;
  const result = days.get(chosen)?.result;
  const play = (): void => {
    onClose();
    void model.playDaily(chosen);
  };
  return (
    <Sheet title="Daily puzzle" onClose={onClose}>
      <section class="day" aria-label="The chosen day">
        <div class="day-head">
          <strong>
            {chosen === today
              ? "Today"
              : formatDay(chosen, { weekday: "short", month: "short", day: "numeric" })}
          </strong>
          <p>
            <Flame size={16} aria-hidden="true" />
            {bestStreak > 0 ? `Streak: ${plural(streak, "day")}. Best: ${bestStreak}` : "No streak yet"}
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
  const label = isBegun ? "Go on with it" : isToday ? "Play today's puzzle" : `Play ${formatDay(day)}`;
  return (
    <>
      <p>
        Par is <strong>{usePar(day) ?? "…"} moves</strong>, going row by row.{" "}
        <span class="soft">
          {isToday
            ? "Everyone gets this 4×4 board, and your first finish is the day's result."
            : "A past day fills your calendar, but does not count for the streak."}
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
            label="Review"
            icon={ChartLine}
            disabled={!report?.kept}
            onPress={() => setIsReviewing(true)}
          />
        )}
        <Button label="Practise it" icon={RotateCcw} onPress={onPlay} />
        <CopyDay {...daily} look="primary" />
      </div>
      {isReviewing && report?.kept && (
        <ReviewBoards model={model} {...report.kept} onClose={() => setIsReviewing(false)} />
      )}
    </>
  );
}
