import "./day-result.css";
import type { VNode } from "preact";
import type { PlayedDaily } from "../game/results.ts";
import { useDayReport, usePar } from "./grading.ts";
import { filledSquares, SQUARES_A_STAGE } from "./share.ts";
import { t } from "../../../core/words.ts";

export function DailyPar({ day }: { day: string }): VNode {
  return <span>{usePar(day) ?? "–"}</span>;
}

/** The grid that Share gives as text, with what it means. */
export function DayGrid({ day, result }: PlayedDaily): VNode {
  const stages = useDayReport(day, result)?.stages ?? [];
  return (
    <ul class={result.atMs ? "day-grid has-stages" : "day-grid"} aria-label={t("Stages")}>
      {stages.map((stage) => (
        <li key={stage.name} data-grade={stage.grade}>
          <span>{stage.name}</span>
          <span class="day-squares">
            {Array.from({ length: SQUARES_A_STAGE }, (_, square) => (
              <i key={square} class={square < filledSquares(stage) ? "is-filled" : undefined} />
            ))}
          </span>
          <span>
            <strong>{stage.moves}</strong>
            <span class="sr-only"> moves</span>, best {stage.shortest}
          </span>
        </li>
      ))}
    </ul>
  );
}
