import { builtInTitle } from "../parts/titles.ts";
import { levelOfText } from "../parts/words.ts";
import "./screen.css";
import { CalendarCheck, CalendarDays, ChevronsUp, Dices, Flame, ListChecks, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { featsLeft } from "../../../breakout/gauntlet/feats.ts";
import type { Gauntlet } from "../../../breakout/gauntlet/gauntlet.ts";
import { challengeHash, readChallenge } from "../../../breakout/gauntlet/link.ts";
import { type GauntletSetup, rankOf } from "../../../breakout/gauntlet/setup.ts";
import { cellsWhere } from "../../../breakout/sim/bricks.ts";
import { formatDay } from "../../../core/calendar.ts";
import { readDay } from "../../../core/daily.ts";
import { bestId } from "../../../core/helped.ts";
import { formatCount } from "../../../core/text.ts";
import { formatList, t } from "../../../core/words.ts";
import type { Shortcut } from "../../platform/keys.ts";
import { type Route, replaceHash } from "../../platform/router.ts";
import { currentIn, listGames } from "../../platform/saved-games/saved-games.ts";
import { type Services, useServices } from "../../platform/services.ts";
import { settingsOf } from "../../platform/settings.ts";
import { AfterABeat } from "../../simulation/after-a-beat.tsx";
import type { EndingCard } from "../../simulation/play-frame.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { Stat, Stats } from "../../ui/stats.tsx";
import { Score } from "../field/field.tsx";
import { ReplaysLink } from "../parts/controls.tsx";
import { Legend } from "../parts/legend.tsx";
import { UPGRADE_WORDS } from "../parts/upgrade-words.ts";
import { Build, holdingsOf, UpgradeIcon } from "../parts/upgrades.tsx";
import { Lives, PlayScreen } from "../play/screen.tsx";
import { livesLeft } from "../play/words.ts";
import {
  breakoutDaily,
  breakoutSettings,
  type DailyResult,
  GAUNTLET,
  GAUNTLET_HASH,
} from "../saved/records.stored.ts";
import { BuildSheet, CollectionLink } from "./build-sheet.tsx";
import { gauntletGames } from "./gauntlet.stored.ts";
import { Goal } from "./goal.tsx";
import { challengeOf, GauntletModel, resultOf, resultText } from "./model.ts";
import { Offer, offerText } from "./offer.tsx";
import { RankPicker } from "./rank-picker.tsx";
import { BRICK_TIPS, FINALE_TIPS } from "./words.ts";

/** The names of more new upgrades than this would crowd the ending. */
const MOST_NAMED = 3;

function Help(): VNode {
  return (
    <>
      <p>
        {t(
          "Get through seven levels on one stock of lives. After each, choose an upgrade: they stack, and those of one colour work well together. Lose no life, or beat the par that burns along the top, and upgrades come doubled.",
        )}
      </p>
      <p>
        {t(
          "A win opens the next rank, which adds a twist, pays more and may narrow the paddle. Feats unlock more upgrades, and some make a pair.",
        )}
      </p>
      <p>
        {t("The daily gauntlet is the same for everyone, and offers every upgrade. Your best try counts.")}
      </p>
      <Legend />
    </>
  );
}

/** `#/breakout/gauntlet`, with `?day=2026-12-25` for that date's, or `?seed=a&rank=3` for that one. */
export async function openGauntlet({ query }: Pick<Route, "query">, services: Services): Promise<VNode> {
  const day = query.has("day") ? readDay(query.get("day"), services.clock.today()) : undefined;
  const challenge = readChallenge(
    (name) => query.get(name),
    day,
    () => services.newSeed(),
  );
  return <GauntletScreen model={await GauntletModel.open(services, challenge)} />;
}

/** Undefined unless a gauntlet was played last. A daily or a link's is opened again only if it is unfinished. */
export async function openLastGauntlet(services: Services): Promise<VNode | undefined> {
  const { lastPlayed } = settingsOf(services.store, breakoutSettings).value;
  if (!lastPlayed.startsWith(GAUNTLET)) return undefined;
  const saved = currentIn(
    await services.store.read((records) => listGames(records, gauntletGames)),
    lastPlayed,
  );
  return <GauntletScreen model={await GauntletModel.open(services, saved && challengeOf(saved.game))} />;
}

function GauntletScreen({ model }: { model: GauntletModel }): VNode {
  const { clock } = useServices();
  const { field, day, challenge } = model;
  const { state } = field.run;
  const { phase, rules, setup } = state;
  const holdings = holdingsOf(state);
  const hash = challenge ? challengeHash(challenge) : GAUNTLET_HASH;
  const stage = field.shown.stage.value;
  const { progress, daily, results } = model.records.value;
  const dayBest = results.get(bestId(day ?? "", model.isHelped));
  const isAtStart = field.shown.phase.value === "serving" && !model.hasBegun;
  const [showsUpgrades, setShowsUpgrades] = useState(false);
  const upgrades = <Button label={t("Upgrades")} icon={ListChecks} onPress={() => setShowsUpgrades(true)} />;
  // Settings can go on with another game.
  useLayoutEffect(() => replaceHash(hash), [hash]);

  return (
    <PlayScreen
      model={model}
      title={
        !day
          ? t("Gauntlet")
          : day === clock.today()
            ? t("Daily gauntlet")
            : t("{day} daily", { day: formatDay(day) })
      }
      section="gauntlet"
      help={<Help />}
      status={phase.kind === "choosing" ? offerText(state, phase, model.pointed.value) : undefined}
      shortcuts={shortcutsOf(model)}
      settings={
        <div class="button-row">
          {upgrades}
          <ReplaysLink />
        </div>
      }
      info={
        <>
          <StageTrack game={state} />
          <Stats>
            <Stat label={t("Score")}>
              <Score field={field} />
            </Stat>
            <Lives field={field} />
            {challenge?.beat === undefined ? (
              <Stat label={day ? t("Day's best") : t("Best")}>
                {formatCount(day ? (dayBest?.score ?? 0) : model.best)}
              </Stat>
            ) : (
              <Stat label={t("To beat")}>{formatCount(challenge.beat)}</Stat>
            )}
            {!day && <Stat label={t("Rank")}>{rankOf(setup)}</Stat>}
            {day && (
              <Stat label={t("Streak")}>
                <Flame class="stat-icon" size="0.75em" fill="currentColor" aria-hidden="true" />
                {daily.streak}
              </Stat>
            )}
          </Stats>
          <Build holdings={holdings} />
        </>
      }
      below={holdings.length > 0 && <Build holdings={holdings} />}
      banner={
        state.level.misses === 0 && {
          over: stage === rules.stages.length - 1 ? t("The finale") : levelOfText(stage, rules.stages.length),
          title: builtInTitle(state.level.setup.level.title),
        }
      }
      tip={isAtStart && progress.played === 0 ? t("Clear it, and choose an upgrade.") : tipOf(state)}
      parSeconds={rules.stages[stage]?.parSeconds}
      whileServing={
        isAtStart && (
          <>
            {!day && <RankPicker model={model} />}
            {challenge ? (
              <LinkButton label={t("Random")} icon={Dices} hash={GAUNTLET_HASH} />
            ) : (
              <LinkButton
                label={t("Daily")}
                icon={daily.isDoneToday ? CalendarCheck : CalendarDays}
                hash={breakoutDaily.hashOf(clock.today())}
              />
            )}
            {day && dayBest ? (
              <ShareButton
                offer={() => ({
                  hash: breakoutDaily.hashOf(day),
                  result: textToShare(setup, dayBest, model.isHelped),
                })}
              />
            ) : (
              <CollectionLink />
            )}
          </>
        )
      }
      whilePaused={upgrades}
      ending={phase.kind === "over" ? endingOf(model, phase.outcome === "won") : undefined}
    >
      {phase.kind === "choosing" && !model.host.isPaused.value && (
        <AfterABeat>
          <Offer model={model} phase={phase} />
        </AfterABeat>
      )}
      {showsUpgrades && <BuildSheet game={state} onClose={() => setShowsUpgrades(false)} />}
    </PlayScreen>
  );
}

function shortcutsOf(model: GauntletModel): Shortcut[] {
  const choices = [0, 1, 2].map((place) => ({
    keys: [String(place + 1)],
    label: t("Choose an upgrade"),
    run: () => model.choose(place),
  }));
  if (model.phase !== "choosing") return choices;
  return [
    ...choices,
    { keys: ["ArrowUp", "ArrowLeft"], label: t("Point at an upgrade"), run: () => model.point(-1) },
    { keys: ["ArrowDown", "ArrowRight"], label: t("Point at an upgrade"), run: () => model.point(1) },
    { keys: ["Enter"], label: t("Serve, or go on"), run: () => model.press() },
  ];
}

function tipOf({ level, hearts, finale }: Gauntlet): string | undefined {
  if (level.misses > 0) return livesLeft(level.lives);
  if (hearts > 0) return FINALE_TIPS[finale.kind](hearts);
  for (const [family, tip] of Object.entries(BRICK_TIPS)) {
    if (cellsWhere(level, (code) => level.rules.bricks[code].family === family).length > 0) return t(tip);
  }
  return undefined;
}

function StageTrack({ game: { rules, stage, medals } }: { game: Gauntlet }): VNode {
  return (
    <div class="stage-track" role="img" aria-label={levelOfText(stage, rules.stages.length)}>
      {rules.stages.map((_, each) => (
        <i key={each} data-medals={medals[each]?.length} data-current={each === stage || undefined} />
      ))}
    </div>
  );
}

/** Its link deals the same gauntlet, and is short however long the run was. */
function textToShare(setup: GauntletSetup, result: DailyResult, isHelped: boolean): string {
  const hash = setup.day ? breakoutDaily.hashOf(setup.day) : challengeHash({ setup, beat: result.score });
  return [
    resultText(setup, result),
    ...(isHelped ? [t("Played with help.")] : []),
    new URL(hash, location.href).href,
  ].join("\n");
}

function endingOf(model: GauntletModel, isWin: boolean): EndingCard {
  const { run } = model.field;
  const { score, medals, rules, bestCombo } = run.state;
  const { progress } = model.records.value;
  const unlocked = model.unlocked.value;
  const [feat] = featsLeft(progress);
  const isRising = !model.challenge && model.rank > rankOf(run.setup);
  return {
    title: isWin ? t("Gauntlet won!") : t("Game over"),
    isWin,
    figures: [
      [t("Score"), formatCount(score)],
      [t("Levels"), `${medals.length}/${rules.stages.length}`],
      [t("Combo"), formatCount(bestCombo)],
    ],
    children: (
      <>
        <Build holdings={holdingsOf(run.state)} />
        {unlocked.length > 0 && (
          <p class="unlocked">
            <b>
              {t("{count, plural, one {# upgrade unlocked} other {# upgrades unlocked}}", {
                count: unlocked.length,
              })}
            </b>
            <span class={unlocked.length > MOST_NAMED ? "sr-only" : undefined}>
              {formatList(unlocked.map((id) => t(UPGRADE_WORDS[id].name)))}
            </span>
            <span>
              {unlocked.map((id) => (
                <UpgradeIcon key={id} id={id} />
              ))}
            </span>
          </p>
        )}
        {feat && <Goal feat={feat} progress={progress} />}
      </>
    ),
    shareText: textToShare(run.setup, resultOf(run), model.isHelped),
    next: (
      <Button
        label={isRising ? t("On to rank {rank}", { rank: model.rank }) : t("One more go")}
        icon={isRising ? ChevronsUp : RotateCcw}
        look="primary"
        onPress={() => model.goOn()}
      />
    ),
  };
}
