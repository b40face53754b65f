import { Flag } from "lucide-preact";
import { t } from "../../core/words.ts";
import { NAMED_STAGES } from "../../runner/sim/rules.ts";
import { MODE_NAMES, MODES, scoreKey } from "../../runner/sim/setup.ts";
import { currentIn, listGames } from "../platform/saved-games/saved-games.ts";
import type { Services } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import type { Card } from "../ui/card.ts";
import { FURTHEST_STAGE, readBests, runnerDaily, runnerGames, runnerSettings } from "./game.stored.ts";
import { Miniature } from "./miniature.tsx";

export async function runnerCard({ store, clock }: Services): Promise<Card> {
  const settings = settingsOf(store, runnerSettings);
  await settings.load();
  const { mode, backlight } = settings.value;
  const slot = scoreKey({ mode, seed: clock.today() });
  const [games, bests] = await store.read((records) =>
    Promise.all([listGames(records, runnerGames), readBests(records)]),
  );
  const stage = Math.min(bests.get(FURTHEST_STAGE) ?? 0, NAMED_STAGES.length);
  // The mode that was played last comes first, but a record in any mode is better than none.
  const [best] = [mode, ...MODES].flatMap((each) => {
    const score = Math.max(0, ...[...bests].flatMap(([key, points]) => (key.startsWith(each) ? points : [])));
    return score ? t("{score, number} in {mode}", { score, mode: t(MODE_NAMES[each]) }) : [];
  });
  return {
    game: "runner",
    title: t("LCD runner"),
    blurb: t("Two lanes and one button, on a 16×2 character display."),
    miniature: <Miniature backlight={backlight} />,
    earned:
      stage > 0
        ? { icon: Flag, text: t("Stage {stage} of {stages}", { stage, stages: NAMED_STAGES.length }) }
        : undefined,
    best,
    hasSavedGame: currentIn(games, slot) !== undefined,
    daily: runnerDaily,
  };
}
