import "uplot/dist/uPlot.min.css";
import "./plot.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

export interface Series {
  readonly label: string;
  /** One for each x. A null leaves a hole. */
  readonly values: readonly (number | null)[];
  /** The name of a design token, such as "--accent-ink". */
  readonly colour: string;
  /** Series should differ in look as well as in colour. */
  readonly look: "line" | "dashes" | "dots";
}

interface PlotProps {
  /** What the plot shows, for those who cannot see it. */
  label: string;
  /** Whole numbers, rising. */
  x: readonly number[];
  xLabel: string;
  series: readonly Series[];
  formatY: (y: number) => string;
}

const FONT = "12px Outfit, system-ui, sans-serif";
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((step) => [step, step * 2, step * 5]);

/** A canvas cannot read `light-dark()`, so the browser is asked what the token comes to. */
function resolveColour(within: HTMLElement, token: string): string {
  within.style.color = `var(${token})`;
  return getComputedStyle(within).color;
}

function optionsFor(host: HTMLElement, { series, formatY, x }: PlotProps): uPlot.Options {
  const paint = (token: string) => () => resolveColour(host, token);
  const axis = { font: FONT, stroke: paint("--ink-soft"), ticks: { show: false } };
  const dotSize = x.length > 200 ? 3 : 5;
  return {
    width: host.clientWidth,
    height: host.clientHeight,
    padding: [8, 20, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false } },
    axes: [
      { ...axis, size: 26, incrs: WHOLE_STEPS, space: 56, grid: { show: false } },
      {
        ...axis,
        size: (_, texts) => 16 + 7 * Math.max(2, ...(texts ?? []).map((text) => text.length)),
        incrs: WHOLE_STEPS,
        grid: { stroke: paint("--line"), width: 1 },
        values: (_, ticks) => ticks.map(formatY),
      },
    ],
    series: [
      {},
      ...series.map(({ colour, look }): uPlot.Series => {
        const stroke = paint(colour);
        if (look === "line") return { stroke, width: 2.5, points: { show: false } };
        if (look === "dashes") return { stroke, width: 2, dash: [8, 6], points: { show: false } };

        return { stroke, paths: () => null, points: { show: true, size: dotSize, width: 0, fill: stroke } };
      }),
    ],
  };
}

export function Plot(props: PlotProps): VNode {
  const { label, x, xLabel, series } = props;
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const data: uPlot.AlignedData = [[...x], ...series.map(({ values }) => [...values])];
  const looks = series.map(({ colour, look }) => colour + look).join();

  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const made = new uPlot(optionsFor(element, props), data, element);
    plot.current = made;
    const observer = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.onchange = () => made.redraw();
    return () => {
      scheme.onchange = null;
      observer.disconnect();
      made.destroy();
    };
  }, [looks, x.length, x[0], x.at(-1)]);

  useLayoutEffect(() => {
    const shown = plot.current?.data;
    const isSame = [x, ...series.map(({ values }) => values)].every((row, line) =>
      row.every((value, index) => value === shown?.[line]?.[index]),
    );
    if (!isSame) plot.current?.setData(data);
  });

  return (
    <div>
      <div ref={host} class="plot-area" role="img" aria-label={label} />
      <div class="plot-key" aria-hidden="true">
        {series.map(({ label, colour, look }) => (
          <span key={label} class={look} style={{ "--colour": `var(${colour})` }}>
            {label}
          </span>
        ))}
        <em>{xLabel}</em>
      </div>
    </div>
  );
}
