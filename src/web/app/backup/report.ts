import { formatList, t } from "../../../core/words.ts";
import type { Noun } from "../../platform/storage/records.ts";

export type Tally = Record<"added" | "updated" | "removed" | "left", number>;

const COUNTED: Readonly<Record<Noun, (count: number) => string>> = {
  "level draft": (count) => t("{count, plural, one {# level draft} other {# level drafts}}", { count }),
  "best time": (count) => t("{count, plural, one {# best time} other {# best times}}", { count }),
  "daily gauntlet": (count) =>
    t("{count, plural, one {# daily gauntlet} other {# daily gauntlets}}", { count }),
  "Breakout run": (count) => t("{count, plural, one {# Breakout run} other {# Breakout runs}}", { count }),
  "level set": (count) => t("{count, plural, one {# level set} other {# level sets}}", { count }),
  "workbench text": (count) =>
    t("{count, plural, one {# workbench text} other {# workbench texts}}", { count }),
  glyph: (count) => t("{count, plural, one {# glyph} other {# glyphs}}", { count }),
  "best score": (count) => t("{count, plural, one {# best score} other {# best scores}}", { count }),
  "unfinished game": (count) =>
    t("{count, plural, one {# unfinished game} other {# unfinished games}}", { count }),
  drill: (count) => t("{count, plural, one {# drill} other {# drills}}", { count }),
  "path step": (count) => t("{count, plural, one {# path step} other {# path steps}}", { count }),
  photo: (count) => t("{count, plural, one {# photo} other {# photos}}", { count }),
  "daily puzzle": (count) => t("{count, plural, one {# daily puzzle} other {# daily puzzles}}", { count }),
  solve: (count) => t("{count, plural, one {# solve} other {# solves}}", { count }),
};

/** What an import changed, in words. */
export function reportImport(tallies: ReadonlyMap<Noun, Tally>, newcomers: readonly string[]): string {
  const listOf = (change: keyof Tally): string =>
    formatList(
      [...tallies].flatMap(([noun, tally]) => (tally[change] > 0 ? COUNTED[noun](tally[change]) : [])),
      "unit",
    );
  const [added, updated, removed, left] = [
    listOf("added"),
    listOf("updated"),
    listOf("removed"),
    listOf("left"),
  ];
  const sentences = [
    t("Backup imported."),
    newcomers.length > 0 && t("Players added: {list}.", { list: formatList(newcomers, "unit") }),
    added ? t("Added: {list}.", { list: added }) : t("Added: no new games or results."),
    updated && t("Updated: {list}.", { list: updated }),
    removed && t("Removed, as finished or deleted there: {list}.", { list: removed }),
    left && t("Left out, as already here, bettered or deleted: {list}.", { list: left }),
  ];
  return sentences.filter(Boolean).join(" ");
}
