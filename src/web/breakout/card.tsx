import "./card.css";
import { Medal } from "lucide-preact";
import type { VNode } from "preact";
import { hashOf } from "../../core/routes.ts";
import { formatClock } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { highScores } from "../platform/high-scores.stored.ts";
import type { Services } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import type { Records } from "../platform/storage/records.ts";
import type { Card } from "../ui/card.ts";
import { hasGameToContinue } from "./saved/last-played.ts";
import type { BreakoutSettings } from "./saved/records.stored.ts";
import {
  bestTimes,
  breakoutDaily,
  breakoutSettings,
  CAMPAIGN_ID,
  CLASSIC,
  CLASSIC_SCORE,
  GAUNTLET_HASH,
  GAUNTLET_SCORE,
  readLevelRecords,
  totalId,
} from "./saved/records.stored.ts";

const WALL = [
  ["#ff5c8a", "######"],
  ["#ffb04d", "######"],
  ["#5be39b", "####.#"],
  ["#4cc9ff", "#.#..#"],
] as const;

function Miniature(): VNode {
  return (
    <svg class="breakout-miniature" viewBox="0 0 160 120" aria-hidden="true">
      {WALL.flatMap(([colour, bricks], row) =>
        [...bricks].map(
          (brick, column) =>
            brick === "#" && (
              <rect
                key={`${row} ${column}`}
                x={9 + column * 24}
                y={11 + row * 12}
                width="22"
                height="10"
                rx="2.5"
                fill={colour}
                style={{ color: colour }}
              />
            ),
        ),
      )}
      <path d="M62 102 97.500 66.500l4.500 4.500z" fill="#9fdcff" opacity="0.35" />
      <circle cx="100" cy="68.500" r="3.600" fill="#fff" />
      <rect x="42" y="104" width="36" height="5" rx="2.5" fill="#dff3ff" style={{ color: "#9fdcff" }} />
    </svg>
  );
}

/** A level's medal counts once, on however many difficulties it was earned. */
async function countMedals(records: Records): Promise<number> {
  const levels = [...(await readLevelRecords(records))];
  return new Set(levels.flatMap(([id, { medals }]) => medals.map((medal) => id.split("/").at(-1) + medal)))
    .size;
}

async function bestOf(records: Records, { difficulty }: BreakoutSettings): Promise<string | undefined> {
  const gauntlet = await records.get(highScores, GAUNTLET_SCORE);
  if (gauntlet) return t("Gauntlet {score, number}", { score: gauntlet });
  const total = await records.get(highScores, totalId(CAMPAIGN_ID, difficulty));
  if (total) return t("Campaign {score, number}", { score: total });
  const timeMs = await records.get(bestTimes, CLASSIC);
  if (timeMs) return t("Classic in {time}", { time: formatClock(timeMs, 1) });
  const score = await records.get(highScores, CLASSIC_SCORE);
  return score ? t("{count, plural, one {# point} other {# points}}", { count: score }) : undefined;
}

export async function breakoutCard({ store }: Services): Promise<Card> {
  const settings = settingsOf(store, breakoutSettings);
  await settings.load();
  return store.read(async (records) => {
    const hasSavedGame = await hasGameToContinue(records, settings.value);
    const medals = await countMedals(records);
    return {
      game: "breakout",
      title: t("Breakout"),
      blurb: t("A gauntlet of upgrades, thirty levels and an editor."),
      miniature: <Miniature />,
      hash: hasSavedGame || settings.value.lastPlayed ? hashOf("breakout") : GAUNTLET_HASH,
      earned:
        medals > 0
          ? { icon: Medal, text: t("{count, plural, one {# medal} other {# medals}}", { count: medals }) }
          : undefined,
      best: await bestOf(records, settings.value),
      hasSavedGame,
      isPractice: settings.value.lastPlayed.startsWith("practice/"),
      daily: breakoutDaily,
    };
  });
}
