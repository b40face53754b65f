import { clamp } from "../../../core/math.ts";
import { formatClock } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import type { Grade, GradedStage } from "../../../puzzle/stages/grades.ts";
import type { PlayedDaily } from "../game/results.ts";
import { type DailyResult, PUZZLE_DAILY } from "../results/daily.stored.ts";

export const SQUARES_A_STAGE = 5;

const SQUARES: Readonly<Record<Grade, string>> = { great: "🟩", good: "🟨", long: "🟧" };
const FILLED = { great: [4, 5], good: [3, 3], long: [1, 2] } as const;

/** The share of a stage's moves that it needed, kept to its grade's range so that grades differ without their colours. */
export function filledSquares({ moves, shortest, grade }: GradedStage): number {
  const share = moves === 0 ? 1 : shortest / moves;
  const [fewest, most] = FILLED[grade];
  return clamp(Math.round(SQUARES_A_STAGE * share), fewest, most);
}

/** "84 moves in 1:02.33 (par 72, with hints)". */
export function describeResult({ moves, timeMs, ranking, isLate }: DailyResult, par?: number): string {
  const remarks = [
    par && t("par {par}", { par }),
    ranking === "practice" && t("remark|practice"),
    ranking === "helped" && t("with hints"),
    isLate && t("played later"),
  ]
    .filter(Boolean)
    .join(", ");
  const result = t("{moves, plural, one {# move} other {# moves}} in {time}", {
    moves,
    time: formatClock(timeMs, 2),
  });
  return remarks ? `${result} (${remarks})` : result;
}

/** It gives away no tile and no move. */
export function dailyTextToShare(
  { day, streak, result }: PlayedDaily,
  { par, stages }: { par: number | undefined; stages: readonly GradedStage[] },
  site: string,
): string {
  const grid = stages.map((stage) => {
    const filled = filledSquares(stage);
    return SQUARES[stage.grade].repeat(filled) + "⬜".repeat(SQUARES_A_STAGE - filled);
  });
  return [
    t("Tilecade daily puzzle {day}", { day }),
    describeResult(result, par),
    ...grid,
    ...(streak > 0 && !result.isLate
      ? [t("Streak: {days, plural, one {# day} other {# days}}", { days: streak })]
      : []),
    new URL(PUZZLE_DAILY.hashOf(day), site).href,
  ].join("\n");
}
