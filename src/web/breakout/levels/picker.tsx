import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { countBricks } from "../../../breakout/levels/level.ts";
import { describeWarning } from "../../../breakout/levels/warnings.ts";
import { bestId } from "../../../core/helped.ts";
import { hashOf } from "../../../core/routes.ts";
import { t } from "../../../core/words.ts";
import { highScores } from "../../platform/high-scores.stored.ts";
import type { Route } from "../../platform/router.ts";
import { listGames, type Saved } from "../../platform/saved-games/saved-games.ts";
import { type Services, useServices } from "../../platform/services.ts";
import { settingsOf } from "../../platform/settings.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { DifficultyChoice } from "../parts/controls.tsx";
import { playHash } from "../parts/links.ts";
import { Medals } from "../parts/medals.tsx";
import { Page } from "../parts/page.tsx";
import { TileFace } from "../parts/tile-face.tsx";
import { numberedTitle } from "../parts/titles.ts";
import { bricksText } from "../parts/words.ts";
import { type SetGame, scoreId, setGames } from "../saved/games.stored.ts";
import {
  breakoutSettings,
  helpsInBreakout,
  type LevelRecord,
  readLevelRecords,
  totalId,
} from "../saved/records.stored.ts";
import { gameAt, slotOf } from "./model.ts";
import { CAMPAIGN_SET, type PlayableSet, requireSet } from "./sets.ts";

interface PickerProps {
  set: PlayableSet;
  records: ReadonlyMap<string, LevelRecord>;
  scores: ReadonlyMap<string, number>;
  games: readonly Saved<SetGame>[];
}

/** Each thumbnail is a canvas, and a set may have thousands of levels. */
const LEVELS_AT_ONCE = 60;

let wasPractice = false;

export async function openPicker(
  { path: [, , setId = CAMPAIGN_SET.id] }: Route,
  { store }: Services,
): Promise<VNode> {
  const [set, records, scores, games] = await Promise.all([
    requireSet(store, setId),
    store.read(readLevelRecords),
    store.list(highScores),
    store.read((records) => listGames(records, setGames)),
  ]);
  return <Picker set={set} records={records} scores={new Map(scores)} games={games} />;
}

function Picker({ set, records, scores, games }: PickerProps): VNode {
  const settings = settingsOf(useServices().store, breakoutSettings);
  // The switch is as it was left when the player comes back from a level.
  const [isPractice, setIsPractice] = useState(wasPractice);
  wasPractice = isPractice;
  const [shown, setShown] = useState(LEVELS_AT_ONCE);
  const { difficulty } = settings.value;
  const mode = isPractice ? "practice" : "play";
  const slot = slotOf({ set, mode, difficulty });
  const bests = useMemo(
    () => set.levels.map((level) => records.get(scoreId(level, difficulty))),
    [difficulty],
  );
  const passed = bests.filter((best) => best !== undefined);
  const medals = passed.reduce((sum, { medals }) => sum + medals.length, 0);
  const isHelped = helpsInBreakout(useServices().preferences.value);
  const bestTotal = scores.get(bestId(totalId(set.id, difficulty), isHelped));
  const savedAt = gameAt(games, slot)?.game.progress.level;
  const isResumable = savedAt !== undefined && savedAt < set.levels.length;
  const next = isResumable ? savedAt : Math.max(0, bests.indexOf(undefined));
  const number = next + 1;
  const summary = [
    t("{passed} of {count, plural, one {# level} other {# levels}} passed", {
      passed: passed.length,
      count: set.levels.length,
    }),
    medals > 0 && t("{count, plural, one {# medal} other {# medals}}", { count: medals }),
    bestTotal && t("best total {score, number}", { score: bestTotal }),
  ];
  const isCampaign = set === CAMPAIGN_SET;

  return (
    <Page
      title={set.name}
      section={isCampaign ? "levels" : "sets"}
      back={isCampaign ? undefined : { label: t("Level sets"), hash: hashOf("breakout/sets") }}
    >
      <div class="library-panel">
        <div class="library-lead">
          <LinkButton
            label={
              isResumable
                ? t("Continue level {number}", { number })
                : isPractice
                  ? t("Practise level {number}", { number })
                  : t("Play level {number}", { number })
            }
            icon={Play}
            look="primary"
            hash={playHash(mode, set.id, isResumable ? undefined : next)}
          />
          <progress max={set.levels.length} value={passed.length} aria-label={t("Levels passed")} />
          <p class="soft">{summary.filter(Boolean).join(" · ")}</p>
        </div>
        <DifficultyChoice value={difficulty} onChange={(chosen) => settings.change({ difficulty: chosen })} />
        <Switch
          label={t("noun|Practice")}
          note={t("Bounce guide, slow motion and rewind. Unranked.")}
          value={isPractice}
          onChange={setIsPractice}
        />
      </div>
      {set.warnings.length > 0 && <Warnings warnings={set.warnings} />}
      <ol class="level-tiles" aria-label={t("Levels")}>
        {set.levels.slice(0, shown).map((level, index) => (
          <li key={index}>
            <a
              class="level-tile"
              href={playHash(mode, set.id, index)}
              aria-current={index === next || undefined}
            >
              <TileFace level={level} title={numberedTitle(level, index)}>
                {gameAt(games, slot, index)?.game.run ? (
                  t("Under way")
                ) : (
                  <Best
                    best={bests[index]?.[isHelped ? "helpedBest" : "best"]}
                    clearable={countBricks(level).clearable}
                  />
                )}
              </TileFace>
              <Medals earned={bests[index]?.medals ?? []} isSmall />
            </a>
          </li>
        ))}
      </ol>
      {shown < set.levels.length && (
        <Button label={t("Show more levels")} onPress={() => setShown(shown + LEVELS_AT_ONCE)} />
      )}
    </Page>
  );
}

function Best({ best, clearable }: { best: number | undefined; clearable: number }): VNode {
  if (best === undefined) return <>{clearable > 0 ? bricksText(clearable) : t("Nothing to clear")}</>;
  return <span class="best">{best > 0 ? t("Best {score, number}", { score: best }) : t("Passed")}</span>;
}

function Warnings({ warnings }: Pick<PlayableSet, "warnings">): VNode {
  return (
    <div class="library-panel">
      <details open={warnings.length <= 3}>
        <summary>
          {t("{count, plural, one {# warning} other {# warnings}} about this file", {
            count: warnings.length,
          })}
        </summary>
        <ul>
          {warnings.map((warning, index) => (
            <li key={index}>{typeof warning === "string" ? warning : describeWarning(warning)}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}
