import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { bestOf, DNF, rollingAverages } from "../../../puzzle/play/averages.ts";
import { isRankedByMoves } from "../../../puzzle/play/modes.ts";
import { formatScore } from "../../../puzzle/play/solves.ts";
import { Choice } from "../../ui/fields.tsx";
import { Plot, type Series } from "./plot.tsx";

type Scores = readonly (number | undefined)[];

const AVERAGES = [5, 12, 50, 100];
const SINGLE = "single";
const SPANS = [100, 1000];
/** More dots than this would only cover each other. */
const MOST_POINTS = 1000;

/** The current and best results, and a plot of how they came about. */
export function Progress({ scores, mode }: { scores: readonly number[]; mode: string }): VNode {
  const rows = useMemo(() => {
    // A row of dashes would only puzzle a beginner, and push the solves off a phone's screen.
    const reached = AVERAGES.filter((count) => count <= scores.length);
    const averages = reached.map((count) => [`ao${count}`, rollingAverages(count, scores)] as const);
    return new Map<string, Scores>([[SINGLE, scores], ...averages]);
  }, [scores]);
  return (
    <section class="history-progress" aria-label={t("Progress")}>
      <table class="history-table averages" aria-label={t("Averages")}>
        <thead>
          <tr>
            <th scope="col">{isRankedByMoves(mode) ? t("Moves") : t("Time")}</th>
            <th scope="col">{t("Current")}</th>
            <th scope="col">{t("Best")}</th>
          </tr>
        </thead>
        <tbody>
          {[...rows].map(([label, values]) => (
            <tr key={label}>
              <th scope="row">{label === SINGLE ? t("one solve|Single") : label}</th>
              <td>{formatScore(values.at(-1), mode)}</td>
              <td>{formatScore(bestOf(values), mode)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {scores.filter((score) => score !== DNF).length > 1 && (
        <ProgressPlot rows={rows} count={scores.length} mode={mode} />
      )}
    </section>
  );
}

interface ProgressPlotProps {
  rows: ReadonlyMap<string, Scores>;
  count: number;
  mode: string;
}

function ProgressPlot({ rows, count, mode }: ProgressPlotProps): VNode {
  const [span, setSpan] = useState<number>();
  const shown = Math.min(span ?? count, count);
  const step = Math.ceil(shown / MOST_POINTS);
  const x = Array.from({ length: Math.ceil(shown / step) }, (_, index) => count - index * step).reverse();
  const seriesOf = (label: string, all: Scores | undefined, colour: string, look: Series["look"]): Series => {
    const values = x.map((number) => all?.[number - 1] ?? DNF);
    return { label, colour, look, values: values.map((value) => (value === DNF ? null : value)) };
  };
  const singles = rows.get(SINGLE) ?? [];
  const trends = AVERAGES.filter((size, index) => index === 0 || size * 4 <= shown).map((size) =>
    seriesOf(`ao${size}`, rows.get(`ao${size}`), "--accent-ink", "line"),
  );
  // The longest average is the smoothest, but for a player who often gives up it is mostly a DNF.
  const trend = trends.findLast((each) => pointsIn(each) > x.length / 2) ?? trends[0];
  const series = [
    seriesOf(t("one solve|Single"), singles, "--plot-dots", "dots"),
    seriesOf(t("Best so far"), bestsSoFar(singles), "--focus", "dashes"),
    ...(trend && pointsIn(trend) > 1 ? [trend] : []),
  ];
  const spans = SPANS.filter((each) => each < count).map(
    (each) => [each, t("Last {solves, number}", { solves: each })] as const,
  );
  return (
    <>
      <Plot
        label={t("Plot of progress over {count, plural, one {# solve} other {# solves}}", { count: shown })}
        x={x}
        xLabel={step > 1 ? t("1 solve in {step}", { step }) : t("noun|Solve")}
        series={series}
        formatY={(score) => formatScore(score, mode).replace(".000", "")}
      />
      {spans.length > 0 && (
        <Choice<number | undefined>
          label={t("Solves to plot")}
          options={[...spans, [undefined, t("solves|All")]]}
          value={shown < count ? span : undefined}
          onChange={setSpan}
        />
      )}
    </>
  );
}

const pointsIn = ({ values }: Series): number => values.filter((value) => value !== null).length;

function bestsSoFar(scores: Scores): number[] {
  let best = DNF;
  return scores.map((score = DNF) => {
    best = Math.min(best, score);
    return best;
  });
}
