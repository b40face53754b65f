import "./day-result.css";
import type { VNode } from "preact";
import { t } from "../../../core/words.ts";
import { stageName } from "../../../puzzle/stages/stages.ts";
import { rich } from "../../ui/rich.tsx";
import type { PlayedDaily } from "../game/results.ts";
import { useDayReport, usePar } from "./grading.ts";
import { filledSquares, SQUARES_A_STAGE } from "./share.ts";

export function DailyPar({ day }: { day: string }): VNode {
  return <span>{usePar(day) ?? "–"}</span>;
}

/** The grid that Share gives as text, with what it means. */
export function DayGrid({ day, result }: PlayedDaily): VNode {
  const stages = useDayReport(day, result)?.stages ?? [];
  return (
    <ul class={result.atMs ? "day-grid has-stages" : "day-grid"} aria-label={t("Stages")}>
      {stages.map((stage) => (
        <li key={stage.stage.tiles[0]} data-grade={stage.grade}>
          <span>{stageName(stage.stage)}</span>
          <span class="day-squares">
            {Array.from({ length: SQUARES_A_STAGE }, (_, square) => (
              <i key={square} class={square < filledSquares(stage) ? "is-filled" : undefined} />
            ))}
          </span>
          <span>
            {rich(
              t(
                "<b>{moves}</b><unseen> {moves, plural, one {move} other {moves}}</unseen>, best {shortest}",
                { moves: stage.moves, shortest: stage.shortest },
              ),
              { unseen: (inside) => <span class="sr-only">{inside}</span> },
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
