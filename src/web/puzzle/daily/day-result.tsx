import "./day-result.css";
import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import type { PlayedGame } from "../../../puzzle/play/game.ts";
import { Button } from "../../ui/button.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { ShareSolve } from "../challenge/share-solve.tsx";
import type { Faces } from "../game/game.stored.ts";
import type { PlayedDaily } from "../game/results.ts";
import { PUZZLE_DAILY } from "../results/daily.stored.ts";
import { useDayReport, usePar } from "./grading.ts";
import { dailyTextToShare, filledSquares, SQUARES_A_STAGE } from "./share.ts";

export function DailyPar({ day }: { day: string }): VNode {
  return <span>{usePar(day) ?? "–"}</span>;
}

/** The grid that Share gives as text, with what it means. */
export function DayGrid({ day, result }: PlayedDaily): VNode {
  const stages = useDayReport(day, result)?.stages ?? [];
  return (
    <ul class={result.atMs ? "day-grid has-stages" : "day-grid"} aria-label="Stages">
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

/** Shares the day's result. With the game that was just played, it offers a race against that too. */
export function ShareDay({
  daily,
  game,
}: {
  daily: PlayedDaily;
  game?: { solve: PlayedGame; faces: Faces };
}): VNode {
  const report = useDayReport(daily.day, daily.result);
  if (!report) return <Button label="Share" icon={Share2} look="primary" disabled onPress={() => {}} />;
  const result = dailyTextToShare(daily, report, location.href);
  if (game) return <ShareSolve {...game} result={result} look="primary" />;
  return <ShareButton look="primary" offer={() => ({ hash: PUZZLE_DAILY.hashOf(daily.day), result })} />;
}
