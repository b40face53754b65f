import "./distance-plot.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import {
  type Detour,
  isKnown,
  type Pause,
  type Position,
  type Review,
} from "../../../puzzle/assist/review.ts";

interface DistancePlotProps {
  review: Review;
  detours: readonly Detour[];
  pauses: readonly Pause[];
  index: number;
  /** The position at `index`, in words. */
  place: string;
  onSeek: (index: number) => void;
}

/** Distance to the finish, move by move. An unseen slider lies over it, so the plot is the replay's scrubber. */
export function DistancePlot({ review, detours, pauses, index, place, onSeek }: DistancePlotProps): VNode {
  const last = review.moves.length;
  const known = useMemo(() => review.positions.filter(isKnown), [review]);
  const highest = known.reduce((most, { atMost }) => Math.max(most, atMost), 1);
  const x = (at: number): number => (100 * at) / last;
  const y = ({ atMost }: Position): number => 100 - (100 * atMost) / highest;
  const line = useMemo(
    () => known.map((position) => `${x(position.index).toFixed(2)},${y(position).toFixed(2)}`).join(" "),
    [known],
  );

  return (
    <div class="distance">
      <p class="distance-key" aria-hidden="true">
        <span>{t("Moves to the finish")}</span>
        <span class="is-detour">{t("Detour")}</span>
        <span class="is-pause">{t("Long pause")}</span>
      </p>
      <div class="distance-frame">
        <svg role="img" aria-label={t("Distance to the finish after each move")}>
          {detours.map(({ from, to }) => (
            <rect
              key={from.index}
              x={`${x(from.index)}%`}
              width={`${x(to.index - from.index)}%`}
              height="100%"
            />
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${line}`} />
            <polyline points={line} />
          </svg>
          <text x="-4" dy="0.7em">
            {known.length > 1 && formatCount(highest)}
          </text>
          <text x="-4" y="100%">
            0
          </text>
          {pauses.map((pause) => (
            <circle key={pause.index} class="is-pause" cx={`${x(pause.index)}%`} cy="0" r="4" />
          ))}
          <line x1={`${x(index)}%`} x2={`${x(index)}%`} y2="100%" />
          <circle class="distance-thumb" cx={`${x(index)}%`} cy="100%" r="9" />
        </svg>
        <input
          type="range"
          aria-label={t("Replay position")}
          aria-valuetext={place}
          max={last}
          value={index}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
