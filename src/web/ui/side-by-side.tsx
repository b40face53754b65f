import "./side-by-side.css";
import { Crown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatClock, formatCount } from "../../core/text.ts";
import { type Message, msg, t } from "../../core/words.ts";
import { winnerOf } from "../../replay/contest.ts";
import type { Recording, Result } from "../../replay/recording.ts";

const UNNAMED = { challenge: msg("The challenger"), answer: msg("The rival") };

const REMARKS: readonly (readonly [field: string, value: Result[string], words: Message])[] = [
  ["solved", false, msg("Not solved")],
  ["helped", true, msg("With help")],
  ["mode", "practice", msg("Practice")],
  ["outcome", "won", msg("Cleared")],
  ["difficulty", "easy", msg("Easy")],
  ["difficulty", "hard", msg("Hard")],
];

/** The one that decides comes first. */
function figuresOf({ game, result }: Recording): [label: string, value: string][] {
  const time: [string, string] = [t("Time"), formatClock(Number(result.timeMs), game === "puzzle" ? 3 : 0)];
  const count = (label: string, field: string): [string, string][] =>
    field in result ? [[label, formatCount(Number(result[field]))]] : [];
  if (game !== "puzzle")
    return [
      ...count(t("Score"), "score"),
      ...count(t("Stage"), "stage"),
      ...count(t("Levels"), "levelsCleared"),
      time,
    ];
  return result.mode === "fewest-moves"
    ? [...count(t("Moves"), "stm"), time]
    : [time, ...count(t("Moves"), "stm")];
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
  const nameOf = (side: keyof typeof sides): string => sides[side].by || t(UNNAMED[side]);
  const verdict =
    winner === "tie"
      ? t("A dead heat.")
      : winner === "unequal"
        ? t("These were played on different terms, so nobody wins.")
        : t("{name} wins.", { name: `\u2068${nameOf(winner)}\u2069` });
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
              sides[side].result[field] === value ? t(words) : [],
            ).join(" · ")}
          </p>
          {actionFor?.(sides[side])}
        </section>
      ))}
    </div>
  );
}
