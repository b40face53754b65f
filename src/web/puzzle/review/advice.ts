import { plural } from "../../../core/text.ts";
import type { Advice } from "../../../puzzle/assist/stage-review.ts";
import type { DrillId } from "../../../puzzle/path/drills.ts";
import type { Stage } from "../../../puzzle/stages/stages.ts";

interface AdviceWords {
  readonly headline: string;
  readonly detail: string;
  readonly drill?: DrillId;
}

const DRILL_FOR: Readonly<Record<Stage["kind"], DrillId>> = {
  row: "first-row",
  column: "first-row",
  "last-two-rows": "last-two-rows",
  "last-fringe": "last-fringe",
};

const PRAISE = {
  taught: { headline: "Solved by the method", detail: "It is not the shortest way, but it always works." },
  helped: { headline: "Solved with help", detail: "Next time, see how far you get alone." },
  planned: { headline: "Planned as a whole", detail: "A shorter stage would only make the rest longer." },
  nothing: { headline: "Nothing to mend", detail: "No stage had a move or a moment to spare." },
};

/** One drill serves every row and column. */
export function whyThatDrill(advice: Advice): string | undefined {
  if (!("played" in advice) || wordsFor(advice).drill !== "first-row") return undefined;
  const { kind, tiles } = advice.played.stage;
  return kind === "row" && tiles.includes(1)
    ? undefined
    : "The drill is First row, as each row and column is solved the same way.";
}

export function wordsFor(advice: Advice): AdviceWords {
  if (!("played" in advice)) return PRAISE[advice.kind];
  const { kind, name } = advice.played.stage;
  const stage = kind === "row" || kind === "column" ? name.toLowerCase() : `the ${name.toLowerCase()}`;
  const drill = DRILL_FOR[kind];
  if (advice.kind === "pauses") {
    const detail = `You stopped to think for ${(advice.pausedMs / 1000).toFixed(1)} s in ${stage}.`;
    return { headline: "Practise looking ahead", detail, drill };
  }
  if (advice.kind === "strayed")
    return {
      headline: `Practise ${stage}`,
      detail: `The method does it in ${plural(advice.taughtMoves, "move")}.`,
      drill,
    };
  const saving = `A shorter way saves ${plural(advice.extraMoves, "move")}.`;
  return advice.kind === "row-end"
    ? {
        headline: `Practise the end of a ${kind}`,
        detail: `Most of ${stage} went on two tiles. ${saving}`,
        drill: "row-end",
      }
    : { headline: `Practise ${stage}`, detail: saving, drill };
}
