import "./side-by-side.css";
import { Crown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatClock, formatCount } from "../../core/text.ts";
import { winnerOf } from "../../replay/contest.ts";
import type { Recording, Result } from "../../replay/recording.ts";

const UNNAMED = { challenge: "The challenger", answer: "The rival" };

const REMARKS: readonly (readonly [field: string, value: Result[string], words: string])[] = [
  ["solved", false, "Not solved"],
  ["helped", true, "With help"],
  ["mode", "practice", "Practice"],
  ["outcome", "won", "Cleared"],
  ["difficulty", "easy", "Easy"],
  ["difficulty", "hard", "Hard"],
];

/** The one that decides comes first. */
function figuresOf({ game, result }: Recording): [label: string, value: string][] {
  const time: [string, string] = ["Time", formatClock(Number(result.timeMs), game === "puzzle" ? 3 : 0)];
  const count = (label: string, field: string): [string, string][] =>
    field in result ? [[label, formatCount(Number(result[field]))]] : [];
  if (game !== "puzzle")
    return [
      ...count("Score", "score"),
      ...count("Stage", "stage"),
      ...count("Levels", "levelsCleared"),
      time,
    ];
  return result.mode === "fewest-moves" ? [...count("Moves", "stm"), time] : [time, ...count("Moves", "stm")];
}

interface SideBySideProps {
  challenge: Recording;
  answer: Recording;
  /** Goes at the foot of each side. */
  actionFor?: (recording: Recording) => ComponentChildren;
}

/** Two results of one contest, and who won. */
export function SideBySide({ challenge, answer, actionFor }: SideBySideProps): VNode {
  const sides = { challenge, answer };
  const winner = winnerOf(challenge, answer);
  const nameOf = (side: keyof typeof sides): string => sides[side].by || UNNAMED[side];
  const verdict =
    winner === "tie"
      ? "A dead heat."
      : winner === "unequal"
        ? "These were played on different terms, so nobody wins."
        : `\u2068${nameOf(winner)}\u2069 wins.`;
  return (
    <div class="side-by-side">
      <p role="status">{verdict}</p>
      {(["challenge", "answer"] as const).map((side) => (
        <section key={side} class={side === winner ? "is-winner" : undefined}>
          <Crown size={28} aria-hidden="true" />
          <h2 dir="auto">{nameOf(side)}</h2>
          <dl>
            {figuresOf(sides[side]).map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p class="soft">
            {REMARKS.flatMap(([field, value, words]) =>
              sides[side].result[field] === value ? words : [],
            ).join(" · ")}
          </p>
          {actionFor?.(sides[side])}
        </section>
      ))}
    </div>
  );
}
