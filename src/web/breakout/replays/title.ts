import { t } from "../../../core/words.ts";
import type { BreakoutRun } from "../../../replay/breakout.ts";
import { gauntletTitle, shownTitle } from "../parts/titles.ts";

/** Undefined for a level that has no title. */
export function runTitle({ mode, setup }: BreakoutRun): string | undefined {
  if (mode === "classic") return t("mode|Classic");
  return mode === "gauntlet" ? gauntletTitle(setup) : shownTitle(setup.level) || undefined;
}
