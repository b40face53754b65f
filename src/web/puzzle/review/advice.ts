import { formatNumber, msg, t } from "../../../core/words.ts";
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
  taught: {
    headline: msg("Solved by the method"),
    detail: msg("It is not the shortest way, but it always works."),
  },
  helped: { headline: msg("Solved with help"), detail: msg("Next time, see how far you get alone.") },
  planned: {
    headline: msg("Planned as a whole"),
    detail: msg("A shorter stage would only make the rest longer."),
  },
  nothing: { headline: msg("Nothing to mend"), detail: msg("No stage had a move or a moment to spare.") },
};

/** One drill serves every row and column. */
export function whyThatDrill(advice: Advice): string | undefined {
  if (!("played" in advice) || wordsFor(advice).drill !== "first-row") return undefined;
  const { kind, tiles } = advice.played.stage;
  return kind === "row" && tiles.includes(1)
    ? undefined
    : t("The drill is First row, as each row and column is solved the same way.");
}

export function wordsFor(advice: Advice): AdviceWords {
  if (!("played" in advice))
    return { headline: t(PRAISE[advice.kind].headline), detail: t(PRAISE[advice.kind].detail) };
  const { kind, number } = advice.played.stage;
  // A case of a message cannot have a hyphen in its name.
  const stage = kind === "last-fringe" ? "fringe" : kind;
  const headline = t(
    "{stage, select, row {Practise row {number}} column {Practise column {number}} fringe {Practise the last fringe} other {Practise the last two rows}}",
    { stage, number },
  );
  const drill = DRILL_FOR[kind];
  if (advice.kind === "pauses") {
    const detail = t(
      "You stopped to think for {seconds} s {stage, select, row {in row {number}} column {in column {number}} fringe {in the last fringe} other {in the last two rows}}.",
      { seconds: formatNumber(advice.pausedMs / 1000, 1), stage, number },
    );
    return { headline: t("Practise looking ahead"), detail, drill };
  }
  if (advice.kind === "strayed")
    return {
      headline,
      detail: t("The method does it in {moves, plural, one {# move} other {# moves}}.", {
        moves: advice.taughtMoves,
      }),
      drill,
    };
  const saving = t("A shorter way saves {moves, plural, one {# move} other {# moves}}.", {
    moves: advice.extraMoves,
  });
  return advice.kind === "row-end"
    ? {
        headline: kind === "row" ? t("Practise the end of a row") : t("Practise the end of a column"),
        detail: `${t("Most of {stage, select, row {row} other {column}} {number} went on two tiles.", { stage, number })} ${saving}`,
        drill: "row-end",
      }
    : { headline, detail: saving, drill };
}
