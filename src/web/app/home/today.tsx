import "./today.css";
import { Check, Flame, Play } from "lucide-preact";
import type { VNode } from "preact";
import { msg, t } from "../../../core/words.ts";

import type { Overview } from "./overview.ts";
import { StandingsTable } from "./standings-table.tsx";

/** In small letters, so that each is not taken for the card of the same name. The style gives them capitals. */
const NAMES = { puzzle: msg("game|puzzle"), breakout: msg("game|breakout"), runner: msg("game|runner") };

export function Today({ dailies, streak, standings }: Overview): VNode {
  const isAlight = dailies.some(({ isDone }) => isDone);
  return (
    <section class="today" aria-label={t("Today")}>
      <h2>{t("Today")}</h2>
      <p class={isAlight ? "today-streak is-alight" : "today-streak"}>
        <Flame size={18} aria-hidden="true" />
        {streak > 0
          ? t("{days, plural, other {#-day streak}}", { days: streak })
          : t("Finish one to start a streak")}
      </p>
      <div class="today-games">
        {dailies.map(({ game, hash, isDone }) => (
          <a key={game} class={isDone ? "button is-done" : "button"} href={hash} data-game={game}>
            <span class="today-mark" aria-hidden="true">
              {isDone ? <Check size={14} strokeWidth={3.5} /> : <Play size={10} fill="currentColor" />}
            </span>
            <span class="today-name">{t(NAMES[game])}</span>
            <span class="sr-only"> {isDone ? t("daily: done") : t("daily: to play")}</span>
          </a>
        ))}
      </div>
      {standings.length > 1 && <StandingsTable standings={standings} />}
    </section>
  );
}
