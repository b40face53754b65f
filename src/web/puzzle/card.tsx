import "./card.css";
import { Star } from "lucide-preact";
import { formatClock } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { isRankedByMoves, modeName } from "../../puzzle/play/modes.ts";
import type { Summary } from "../../puzzle/play/solves.ts";
import { listGames } from "../platform/saved-games/saved-games.ts";
import type { Services } from "../platform/services.ts";
import type { Records } from "../platform/storage/records.ts";
import type { Card } from "../ui/card.ts";
import { Tiles } from "./board/tiles.tsx";
import { isLogBegun, savedPuzzles } from "./game/game.stored.ts";
import { loadPathProgress, PATH_HASH, stepHash } from "./path/progress.stored.ts";
import { PUZZLE_DAILY } from "./results/daily.stored.ts";
import { historyId, modeOf, readSummary, summaries } from "./results/solves.stored.ts";
import { PuzzleSettings } from "./settings/settings.ts";

const SAMPLE = { width: 3, height: 3, tiles: [1, 2, 3, 4, 0, 8, 7, 6, 5] };

export async function puzzleCard({ store }: Services): Promise<Card> {
  const settings = new PuzzleSettings(store);
  await settings.load();
  const { size, mode } = settings.options;
  const { stars, mostStars, nextStep } = await loadPathProgress(store);
  const { games, best, solves } = await store.read(async (records) => ({
    games: await listGames(records, savedPuzzles),
    ...(await describeSolves(records, historyId(size, mode))),
  }));
  const current = games.find(({ isSetAside }) => !isSetAside);
  const hasSavedGame = current !== undefined && isLogBegun(current.game.log);
  // The card leads to whichever the player has done more of.
  const isOnPath = nextStep !== undefined && solves <= stars && !hasSavedGame;
  return {
    game: "puzzle",
    title: t("Slide puzzle"),
    blurb: t("Numbers, letters or a picture. Slide every tile home."),
    miniature: (
      <div class="tray puzzle-miniature">
        <Tiles board={SAMPLE} look={{ kind: "numbers" }} />
      </div>
    ),
    ...(isOnPath && { hash: stars === 0 ? stepHash(1) : PATH_HASH }),
    earned:
      stars > 0
        ? {
            icon: Star,
            text: t("{stars} of {most, plural, one {# star} other {# stars}}", { stars, most: mostStars }),
          }
        : undefined,
    best,
    daily: PUZZLE_DAILY,
    hasSavedGame,
  };
}

/** How many there are, and the record of the size and mode in use, or else of the most played that has one. */
async function describeSolves(records: Records, inUse: string): Promise<{ solves: number; best?: string }> {
  const played: (Summary & { history: string })[] = [];
  for (const [history] of await records.list(summaries))
    played.push({ history, ...(await readSummary(records, history)) });
  played.sort((a, b) => Number(b.history === inUse) - Number(a.history === inUse) || b.count - a.count);
  const solves = played.reduce((sum, { count }) => sum + count, 0);
  const { history, best } = played.find((summary) => summary.best !== undefined) ?? {};
  if (history === undefined || best === undefined) return { solves };
  const mode = modeOf(history);
  const name = history.replace(/\/.*/, mode === "single" ? "" : ` · ${modeName(mode)}`);
  return {
    solves,
    best: isRankedByMoves(mode)
      ? t("{puzzle} in {moves, plural, one {# move} other {# moves}}", { puzzle: name, moves: best })
      : t("{puzzle} in {time}", { puzzle: name, time: formatClock(best, 1) }),
  };
}
