import "./screen.css";
import { CalendarCheck, CalendarDays, Dices, Flame, LayoutGrid, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Gauntlet } from "../../../breakout/gauntlet/gauntlet.ts";
import { milestonesLeft } from "../../../breakout/gauntlet/milestones.ts";
import { UPGRADES } from "../../../breakout/gauntlet/upgrades.ts";
import { formatDay } from "../../../core/calendar.ts";
import { readDay } from "../../../core/daily.ts";
import { formatCount, plural } from "../../../core/text.ts";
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
import { Build, UpgradeIcon } from "../parts/upgrades.tsx";
import { Lives, livesLeft, PlayScreen } from "../play/screen.tsx";
import { breakoutDaily, breakoutSettings, GAUNTLET, GAUNTLET_HASH } from "../saved/records.stored.ts";
import { type DailyResult, gauntletGames } from "./gauntlet.stored.ts";
import { dailyText, GauntletModel, resultOf } from "./model.ts";
import { Offer, offerText } from "./offer.tsx";
import { Goal, UpgradesSheet } from "./upgrades-sheet.tsx";

/** The names of more new upgrades than this would crowd the ending. */
const MOST_NAMED = 3;

const HELP = (
  <>
    <p>
      Get through seven levels on one stock of lives. After each, choose an upgrade: they stack, and those of
      one colour work well together. Lose no life, or beat the par that burns along the top, and upgrades come
      doubled.
    </p>
    <p>The daily gauntlet is the same for everyone, and offers every upgrade. Your best try counts.</p>
    <Legend />
  </>
);

/** `#/breakout/gauntlet`, with `?day=2026-12-25` for that date's. */
export async function openGauntlet({ query }: Pick<Route, "query">, services: Services): Promise<VNode> {
  const day = query.has("day") ? readDay(query.get("day"), services.clock.today()) : undefined;
  return <GauntletScreen model={await GauntletModel.open(services, day)} />;
}

/** Undefined unless a gauntlet was played last. A daily is opened again only if it is unfinished. */
export async function openLastGauntlet(services: Services): Promise<VNode | undefined> {
  const { lastPlayed } = settingsOf(services.store, breakoutSettings).value;
  if (!lastPlayed.startsWith(GAUNTLET)) return undefined;
  const saved = currentIn(
    await services.store.read((records) => listGames(records, gauntletGames)),
    lastPlayed,
  );
  return <GauntletScreen model={await GauntletModel.open(services, saved?.game.setup.day)} />;
}

function GauntletScreen({ model }: { model: GauntletModel }): VNode {
  const { clock } = useServices();
  const { field, day } = model;
  const { state } = field.run;
  const { phase, build, rules } = state;
  const stage = field.shown.stage.value;
  const { progress, daily, results } = model.records.value;
  const dayBest = results.get(day ?? "");
  const isAtStart = field.shown.phase.value === "serving" && !model.hasBegun;
  const [showsUpgrades, setShowsUpgrades] = useState(false);
  const upgrades = <Button label="Upgrades" icon={LayoutGrid} onPress={() => setShowsUpgrades(true)} />;
  // Settings can go on with another day's game.
  useLayoutEffect(() => replaceHash(day ? breakoutDaily.hashOf(day) : GAUNTLET_HASH), [day]);

  return (
    <PlayScreen
      model={model}
      title={!day ? "Gauntlet" : day === clock.today() ? "Daily gauntlet" : `${formatDay(day)} daily`}
      section="gauntlet"
      help={HELP}
      status={phase.kind === "choosing" ? offerText(phase, model.pointed.value) : undefined}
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
            <Stat label="Score">
              <Score field={field} />
            </Stat>
            <Lives field={field} />
            <Stat label={day ? "Day's best" : "Best"}>
              {formatCount(day ? (dayBest?.score ?? 0) : progress.bestScore)}
            </Stat>
            {day && (
              <Stat label="Streak">
                <Flame class="stat-icon" size="0.75em" fill="currentColor" aria-hidden="true" />
                {daily.streak}
              </Stat>
            )}
          </Stats>
          <Build build={build} />
        </>
      }
      below={build.length > 0 && <Build build={build} />}
      banner={
        state.level.misses === 0 && {
          over:
            stage === rules.stages.length - 1 ? "The finale" : `Level ${stage + 1} of ${rules.stages.length}`,
          title: state.level.setup.level.title,
        }
      }
      tip={tipOf(state)}
      parSeconds={rules.stages[stage]?.parSeconds}
      whileServing={
        isAtStart && (
          <>
            {day ? (
              <LinkButton label="Random" icon={Dices} hash={GAUNTLET_HASH} />
            ) : (
              <LinkButton
                label="Daily"
                icon={daily.isDoneToday ? CalendarCheck : CalendarDays}
                hash={breakoutDaily.hashOf(clock.today())}
              />
            )}
            {day && dayBest ? (
              <ShareButton
                offer={() => ({ hash: breakoutDaily.hashOf(day), result: textToShare(day, dayBest) })}
              />
            ) : (
              upgrades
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
      {showsUpgrades && (
        <UpgradesSheet build={build} progress={progress} onClose={() => setShowsUpgrades(false)} />
      )}
    </PlayScreen>
  );
}

function shortcutsOf(model: GauntletModel): Shortcut[] {
  const choices = [0, 1, 2].map((place) => ({
    keys: [String(place + 1)],
    label: "Choose an upgrade",
    run: () => model.choose(place),
  }));
  if (model.phase !== "choosing") return choices;
  return [
    ...choices,
    { keys: ["ArrowUp", "ArrowLeft"], label: "Point at an upgrade", run: () => model.point(-1) },
    { keys: ["ArrowDown", "ArrowRight"], label: "Point at an upgrade", run: () => model.point(1) },
    { keys: ["Enter"], label: "Serve, or go on", run: () => model.press() },
  ];
}

function tipOf({ level, hearts, stage }: Gauntlet): string | undefined {
  if (level.misses > 0) return livesLeft(level.lives);
  if (hearts > 0) return `Break ${plural(hearts, "heart")}, and the wall falls.`;
  return stage === 0 ? "Clear it, and choose an upgrade." : undefined;
}

function StageTrack({ game: { rules, stage, medals } }: { game: Gauntlet }): VNode {
  return (
    <div class="stage-track" role="img" aria-label={`Level ${stage + 1} of ${rules.stages.length}`}>
      {rules.stages.map((_, each) => (
        <i key={each} data-medals={medals[each]?.length} data-current={each === stage || undefined} />
      ))}
    </div>
  );
}

function textToShare(day: string, result: DailyResult): string {
  return `${dailyText(day, result)}\n${new URL(breakoutDaily.hashOf(day), location.href).href}`;
}

function endingOf(model: GauntletModel, isWin: boolean): EndingCard {
  const { run } = model.field;
  const { score, medals, rules, build, bestCombo } = run.state;
  const { progress } = model.records.value;
  const unlocked = model.unlocked.value;
  const [goal] = milestonesLeft(progress);
  return {
    title: isWin ? "Gauntlet won!" : "Game over",
    isWin,
    figures: [
      ["Score", formatCount(score)],
      ["Levels", `${medals.length}/${rules.stages.length}`],
      ["Combo", formatCount(bestCombo)],
    ],
    children: (
      <>
        <Build build={build} />
        {unlocked.length > 0 ? (
          <p class="unlocked">
            <b>{plural(unlocked.length, "upgrade")} unlocked</b>
            <span class={unlocked.length > MOST_NAMED ? "sr-only" : undefined}>
              {unlocked.map((id) => UPGRADES[id].name).join(", ")}
            </span>
            <span>
              {unlocked.map((id) => (
                <UpgradeIcon key={id} id={id} />
              ))}
            </span>
          </p>
        ) : (
          goal && <Goal milestone={goal} progress={progress} />
        )}
      </>
    ),
    shareText: model.day && textToShare(model.day, resultOf(run)),
    next: <Button label="One more go" icon={RotateCcw} look="primary" onPress={() => model.goOn()} />,
  };
}
