import { builtInTitle } from "../parts/titles.ts";
import "./collection.css";
import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { featsLeft, unlockedBy } from "../../../breakout/gauntlet/feats.ts";
import { type GauntletProgress, highestOpenRank, NO_PROGRESS } from "../../../breakout/gauntlet/progress.ts";
import { TWIST_IDS } from "../../../breakout/gauntlet/ranks.ts";
import { GAUNTLET } from "../../../breakout/gauntlet/rules.ts";
import { SHAPES, type Shape } from "../../../breakout/gauntlet/shapes.ts";
import { markAt } from "../../../breakout/gauntlet/stages.ts";
import {
  FAMILIES,
  type Family,
  PAIR_IDS,
  PAIRS,
  UPGRADE_IDS,
  UPGRADES,
} from "../../../breakout/gauntlet/upgrades.ts";
import { bestId } from "../../../core/helped.ts";
import { formatCount } from "../../../core/text.ts";
import { t } from "../../../core/words.ts";
import { highScores } from "../../platform/high-scores.stored.ts";
import type { Services } from "../../platform/services.ts";
import { Stat, Stats } from "../../ui/stats.tsx";
import { backTo } from "../parts/links.ts";
import { Page } from "../parts/page.tsx";
import { UPGRADE_WORDS } from "../parts/upgrade-words.ts";
import { UpgradeEntry, UpgradeIcon } from "../parts/upgrades.tsx";
import { GAUNTLET_HASH, GAUNTLET_SCORE } from "../saved/records.stored.ts";
import { gauntletProgress } from "./gauntlet.stored.ts";
import { Goal } from "./goal.tsx";
import { FAMILY_NAMES, twistLine } from "./words.ts";

interface Props {
  progress: GauntletProgress;
}

const ALL_SHAPES: readonly Shape[] = Object.values(SHAPES).flat();
const NEAREST_SHOWN = 4;

/** `#/breakout/collection` */
export async function openCollection({ store }: Services): Promise<VNode> {
  const progress = (await store.read((records) => records.get(gauntletProgress, ""))) ?? NO_PROGRESS;
  const best = (await store.get(highScores, GAUNTLET_SCORE)) ?? 0;
  const helpedBest = await store.get(highScores, bestId(GAUNTLET_SCORE, true));
  return <Collection progress={progress} best={best} helpedBest={helpedBest} />;
}

function Collection({
  progress,
  best,
  helpedBest,
}: Props & { best: number; helpedBest: number | undefined }): VNode {
  const feats = featsLeft(progress).map((feat) => (
    <Goal key={feat.unlocks[0]} feat={feat} progress={progress} />
  ));
  return (
    <Page title={t("Collection")} section="gauntlet" back={backTo(GAUNTLET_HASH)}>
      <div class="collection">
        <Stats>
          <Stat label={t("games|Played")}>{formatCount(progress.played)}</Stat>
          <Stat label={t("games|Won")}>{formatCount(progress.won)}</Stat>
          <Stat label={t("Best")}>{formatCount(best)}</Stat>
          {helpedBest !== undefined && <Stat label={t("With help")}>{formatCount(helpedBest)}</Stat>}
        </Stats>
        {feats.length > 0 && <h2>{t("Nearest feats")}</h2>}
        <div class="feats">{feats.slice(0, NEAREST_SHOWN)}</div>
        {feats.length > NEAREST_SHOWN && (
          <details>
            <summary>{t("All feats")}</summary>
            <div class="feats">{feats.slice(NEAREST_SHOWN)}</div>
          </details>
        )}
        <h2>
          {t("Upgrades: {found} of {count}", {
            found: unlockedBy(progress).length,
            count: UPGRADE_IDS.length,
          })}
        </h2>
        {FAMILIES.map((family) => (
          <FamilyCard key={family} family={family} progress={progress} />
        ))}
        <Pairs progress={progress} />
        <h2>{t("Ranks")}</h2>
        <ol class="twists" start={0}>
          {TWIST_IDS.map((id, rank) => (
            <li key={id} class={rank > highestOpenRank(progress) ? "soft" : undefined}>
              {rank > highestOpenRank(progress)
                ? t("Win at rank {rank} to open it.", { rank: rank - 1 })
                : twistLine(rank)}
            </li>
          ))}
        </ol>
        <Shapes progress={progress} />
      </div>
    </Page>
  );
}

function FamilyCard({ family, progress }: Props & { family: Family }): VNode {
  const unlocked = unlockedBy(progress);
  const ids = UPGRADE_IDS.filter((id) => UPGRADES[id].family === family);
  const locked = ids.filter((id) => !unlocked.includes(id));
  const best = progress.families[family];
  return (
    <section class="family" data-family={family}>
      <header>
        <h3>{t(FAMILY_NAMES[family])}</h3>
        {best === undefined ? (
          <span class="soft">{t("No win yet")}</span>
        ) : (
          <b>
            <Trophy size={16} aria-hidden="true" /> {t("Won at rank {rank}", { rank: best })}
          </b>
        )}
      </header>
      <ul class="legend upgrade-list">
        {ids.map((id) => unlocked.includes(id) && <UpgradeEntry key={id} id={id} />)}
      </ul>
      {locked.length > 0 && (
        <div class="unfound" role="img" aria-label={t("{count} to unlock", { count: locked.length })}>
          {locked.map((id) => (
            <UpgradeIcon key={id} id={id} />
          ))}
        </div>
      )}
    </section>
  );
}

function Pairs({ progress }: Props): VNode {
  const found = PAIR_IDS.filter((id) => progress.pairs.includes(id));
  return (
    <>
      <h2>{t("Pairs: {found} of {count}", { found: found.length, count: PAIR_IDS.length })}</h2>
      <ul class="legend upgrade-list">
        {PAIR_IDS.map((id) => {
          const [first, second] = PAIRS[id].of.map((half) => t(UPGRADE_WORDS[half].name));
          return (
            <li key={id} class={found.includes(id) ? undefined : "unfound"}>
              <UpgradeIcon id={id} />
              {found.includes(id) ? (
                <p>
                  <b>
                    {t(UPGRADE_WORDS[id].name)}: {first} + {second}
                  </b>{" "}
                  <span class="soft">{t(UPGRADE_WORDS[id].line)}</span>
                </p>
              ) : (
                <p class="soft">{first} + ?</p>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Shapes({ progress }: Props): VNode {
  const found = ALL_SHAPES.filter(([title]) => progress.shapes.includes(title));
  return (
    <>
      <h2>{t("Levels cleared: {found} of {count}", { found: found.length, count: ALL_SHAPES.length })}</h2>
      <ul class="shapes">
        {ALL_SHAPES.map((shape) => (
          <li
            key={shape[0]}
            data-found={found.includes(shape) || undefined}
            aria-hidden={!found.includes(shape)}
          >
            <ShapePicture shape={shape} />
            {found.includes(shape) ? builtInTitle(shape[0]) : "?"}
          </li>
        ))}
      </ul>
    </>
  );
}

// biome-ignore format: a table
const MARK_COLOURS = {
  1: "#42d3f2", 2: "#a98bff", 3: "#ff8fdc", "*": "#ff5c4d", "!": "#b4e83c", v: "#ffd24d", "#": "#a8863a", E: "#6c7491", z: "#f01266",
};

function ShapePicture({ shape: [, picture] }: { shape: Shape }): VNode {
  const { columns } = GAUNTLET.level.grid;
  const rows = picture.split(" ");
  const pathOf = (mark: string): string =>
    rows
      .flatMap((marks, row) =>
        Array.from({ length: columns }, (_, column) =>
          markAt(marks, column, columns) === mark ? `M${8 * column} ${6 * row}h7v5h-7z` : "",
        ),
      )
      .join("");
  return (
    <svg viewBox={`0 0 ${8 * columns} ${6 * rows.length}`} aria-hidden="true">
      {Object.entries(MARK_COLOURS).map(([mark, colour]) => (
        <path key={mark} d={pathOf(mark)} fill={colour} />
      ))}
    </svg>
  );
}
