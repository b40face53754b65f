import "./result-card.css";
import type { ComponentChildren, VNode } from "preact";
import { Confetti } from "./confetti.tsx";
import { Curtain } from "./curtain.tsx";
import { Stat, Stats } from "./stats.tsx";

export interface ResultCardProps {
  title: string;
  isWin: boolean;
  /** What was earned: "New best score". */
  badge?: string | false | undefined;
  /** Up to three, written with `formatCount` and `formatClock`. */
  figures: readonly (readonly [label: string, value: string])[];
  /** Up to three plain buttons, in the order: look back (Review, Replay), then Share. */
  extras?: ComponentChildren;
  /** The one obvious next thing, as a primary button. */
  next: ComponentChildren;
  /** What is the game's own: stars, medals, a build, one line of words. */
  children?: ComponentChildren;
}

/** How every game ends. Its parent must be positioned. */
export function ResultCard({ title, isWin, badge, figures, extras, next, children }: ResultCardProps): VNode {
  return (
    <>
      {isWin && <Confetti />}
      <Curtain title={title}>
        {badge && <p class="badge">{badge}</p>}
        {figures.length > 0 && (
          <Stats>
            {figures.map(([label, value]) => (
              <Stat key={label} label={label}>
                {value}
              </Stat>
            ))}
          </Stats>
        )}
        {children}
        {extras && <div class="button-row fills">{extras}</div>}
        {next}
      </Curtain>
    </>
  );
}
