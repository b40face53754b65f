import { Crown } from "lucide-preact";
import type { VNode } from "preact";
import { formatClock, formatCount } from "../../../core/text.ts";
import { msg, t } from "../../../core/words.ts";
import { useServices } from "../../platform/services.ts";

import { Avatar } from "../players/avatar.tsx";
import type { Outcome, Standing } from "./standings.ts";

const NAMES = { puzzle: msg("Puzzle"), breakout: msg("Breakout"), runner: msg("Runner") };
const GAMES = ["puzzle", "breakout", "runner"] as const;

function wordsFor(outcome: Outcome | undefined): string {
  if (!outcome) return "–";
  if ("score" in outcome) return outcome.isRanked ? formatCount(outcome.score) : t("Played");
  return outcome.isRanked ? formatClock(outcome.timeMs, 1) : t("Solved");
}

/** How each player on this device did on today's dailies. */
export function StandingsTable({ standings }: { standings: readonly Standing[] }): VNode {
  const { store } = useServices();
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t("Player")}</span>
          </th>
          {GAMES.map((game) => (
            <th key={game} scope="col" data-game={game}>
              {t(NAMES[game])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ key, name, colour, dailies }) => (
          <tr key={key} class={key === store.player ? "is-current" : undefined}>
            <th scope="row">
              <Avatar name={name} colour={colour} />
              <bdi>{name}</bdi>
            </th>
            {dailies.map(({ outcome, leads }, column) => (
              <td key={column} data-game={GAMES[column]} class={leads ? "leads" : undefined}>
                {leads && <Crown size={13} role="img" aria-label={t("Best")} />}
                {wordsFor(outcome)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
