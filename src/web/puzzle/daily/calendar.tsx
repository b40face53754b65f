import { ChevronLeft, ChevronRight, Star } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addDays, daysOfMonth, formatDay } from "../../../core/calendar.ts";
import { FIRST_DAILY } from "../../../core/daily.ts";
import { t } from "../../../core/words.ts";
import { firstWeekday } from "../../platform/region.ts";
import { Button } from "../../ui/button.tsx";
import type { DailyResult } from "../results/daily.stored.ts";
import { usePar } from "./grading.ts";
import { describeResult } from "./share.ts";

/** The dates that have been begun. One that is unfinished has no result. */
type BegunDays = ReadonlyMap<string, { result?: DailyResult | undefined }>;

interface CalendarProps {
  today: string;
  chosen: string;
  days: BegunDays;
  onChoose: (day: string) => void;
}

const A_SUNDAY = "2023-01-01";
const DAYS_BY_KEY: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

/** The month of the chosen date. It is one stop for Tab, and the arrows go from day to day. */
export function Calendar({ today, chosen, days, onChoose }: CalendarProps): VNode {
  const month = daysOfMonth(chosen);
  const [first = chosen, last = chosen] = [month[0], month.at(-1)];
  const choose = (day: string): void => onChoose(day > today ? today : day < FIRST_DAILY ? FIRST_DAILY : day);
  const list = useRef<HTMLDivElement>(null);
  const cameByKey = useRef(false);
  useLayoutEffect(() => {
    if (cameByKey.current) list.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    cameByKey.current = false;
  }, [chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = DAYS_BY_KEY[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    cameByKey.current = true;
    const isMirrored = Math.abs(step) === 1 && document.dir === "rtl";
    choose(addDays(chosen, isMirrored ? -step : step));
  }

  const weekStart = firstWeekday();
  const week = Array.from({ length: 7 }, (_, index) => addDays(A_SUNDAY, weekStart + index));
  const title = formatDay(chosen, { month: "long", year: "numeric" });
  return (
    <div class="calendar">
      <div class="calendar-head">
        <Button
          label={t("Month before")}
          icon={ChevronLeft}
          look="icon-only"
          onPress={() => choose(addDays(first, -1))}
        />
        <strong aria-live="polite">{title}</strong>
        <Button
          label={t("Month after")}
          icon={ChevronRight}
          look="icon-only"
          disabled={last >= today}
          onPress={() => choose(addDays(last, 1))}
        />
      </div>
      <div ref={list} class="calendar-days" role="group" aria-label={title} onKeyDown={onKeyDown}>
        {week.map((day) => (
          <small key={day} aria-hidden="true">
            {formatDay(day, { weekday: "narrow" })}
          </small>
        ))}
        {month.map((day) => (
          <button
            key={day}
            type="button"
            style={{ gridColumn: ((new Date(day).getUTCDay() + 7 - weekStart) % 7) + 1 }}
            data-state={stateOf(days, day)}
            tabIndex={day === chosen ? 0 : -1}
            disabled={day > today}
            aria-pressed={day === chosen}
            aria-current={day === today ? "date" : undefined}
            onClick={() => onChoose(day)}
          >
            <span class="sr-only">{formatDay(day, { month: "long" })} </span>
            <span>{Number(day.slice(-2))}</span>
            <DayMark day={day} begun={days.get(day)} />
          </button>
        ))}
      </div>
    </div>
  );
}

function stateOf(days: BegunDays, day: string): "on-time" | "late" | undefined {
  const result = days.get(day)?.result;
  return result && (result.isLate ? "late" : "on-time");
}

function DayMark({ day, begun }: { day: string; begun: ReturnType<BegunDays["get"]> }): VNode | null {
  if (begun?.result) return <ResultMark day={day} result={begun.result} />;
  return begun ? (
    <>
      <b aria-hidden="true">…</b>
      <span class="sr-only">, {t("daily puzzle|begun")}</span>
    </>
  ) : null;
}

function ResultMark({ day, result }: { day: string; result: DailyResult }): VNode {
  const par = usePar(day);
  const makesPar = par !== undefined && result.moves <= par && result.ranking === "ranked";
  return (
    <>
      <b aria-hidden="true">{result.moves}</b>
      {makesPar && <Star size={11} fill="currentColor" aria-hidden="true" />}
      <span class="sr-only">, {describeResult(result, par)}</span>
    </>
  );
}
