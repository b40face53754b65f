import { numberedTitle, titleOf } from "../parts/titles.ts";
import { levelOfText } from "../parts/words.ts";
import "./screen.css";
import {
  ArrowRight,
  FastForward,
  GraduationCap,
  PencilRuler,
  Rewind,
  RotateCcw,
  Snail,
  Trophy,
} from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { RULES } from "../../../breakout/rules/rules.ts";
import { playedMs } from "../../../breakout/sim/classic.ts";
import { parSecondsOf } from "../../../breakout/sim/medals.ts";
import { formatClock, formatCount, printable } from "../../../core/text.ts";
import { msg, t } from "../../../core/words.ts";
import type { Shortcut } from "../../platform/keys.ts";
import { type Destination, forgetQuery, reopen, replaceHash } from "../../platform/router.ts";
import type { EndingCard } from "../../simulation/play-frame.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Stat, Stats } from "../../ui/stats.tsx";
import { Score } from "../field/field.tsx";
import { ENDINGS } from "../field/run.ts";
import { DifficultyChoice, ReplaysLink } from "../parts/controls.tsx";
import { Legend } from "../parts/legend.tsx";
import { editCopyHash, type SetMode } from "../parts/links.ts";
import { Medals } from "../parts/medals.tsx";
import { Lives, PlayScreen } from "../play/screen.tsx";
import { livesLeft } from "../play/words.ts";
import type { LevelsModel } from "./model.ts";
import { CAMPAIGN_SET } from "./sets.ts";

export interface LevelLinks {
  /** Where the back arrow leads, and the end of the last level. */
  readonly back: Destination;
  /** The address of one of the set's levels. */
  hashOf(mode: SetMode, index: number): string;
}

const SLOW_MOTION = 0.4;
const STUCK = msg("No way through? Skip it: it counts as passed.");

export function LevelScreen({
  model,
  links: { back, hashOf },
}: {
  model: LevelsModel;
  links: LevelLinks;
}): VNode {
  const { set, mode, difficulty } = model.options;
  const { level, progress, field, settings } = model;
  const { run, shown } = field;
  const [lives, misses, ending] = [shown.lives.value, shown.misses.value, shown.ending.value];
  const isPractice = mode === "practice";
  const isSet = set.levels.length > 1;
  const title = isSet ? numberedTitle(level, progress.level) : titleOf(level, progress.level);
  const parSeconds = useMemo(() => (isPractice ? undefined : parSecondsOf(level)), [level]);
  const [isSlow, setIsSlow] = useState(false);
  const showsGuide = isPractice && settings.value.showsGuide;
  useLayoutEffect(() => {
    field.showsGuide = showsGuide;
    model.host.loop.timeScale = isSlow ? SLOW_MOTION : 1;
    model.host.loop.wake();
  }, [showsGuide, isSlow]);
  // A reload should give the level that follows the one that has ended, or the last one again.
  useLayoutEffect(() => {
    if (!ending || !isSet || run.inputs.length === 0) return;
    if (model.isLastLevel) replaceHash(hashOf(mode, progress.level));
    else forgetQuery();
  }, [ending, run]);

  const practiceKeys: Shortcut[] = [
    { keys: ["Z", "Backspace"], label: t("Rewind"), run: () => model.rewind() },
    { keys: ["S"], label: t("Slow motion"), run: () => setIsSlow(!isSlow) },
  ];
  const otherMode = isPractice ? (
    <LinkButton label={t("Play for points")} icon={Trophy} hash={hashOf("play", progress.level)} />
  ) : (
    <LinkButton
      label={t("Practise this level")}
      icon={GraduationCap}
      hash={hashOf("practice", progress.level)}
    />
  );

  return (
    <PlayScreen
      model={model}
      title={title}
      parSeconds={parSeconds}
      status={shown.isStuck.value ? t(STUCK) : undefined}
      section={set === CAMPAIGN_SET ? "levels" : undefined}
      back={back}
      tip={misses === 0 ? level.tip && t(level.tip) : isPractice ? undefined : livesLeft(lives)}
      help={<Legend />}
      shortcuts={[
        { keys: ["N"], label: t("Skip a nearly cleared or blocked level"), run: () => model.skip() },
        ...(isPractice ? practiceKeys : []),
      ]}
      settings={
        <>
          <DifficultyChoice
            value={difficulty}
            onChange={(chosen) => {
              settings.change({ difficulty: chosen });
              reopen(hashOf(mode, progress.level));
            }}
          />
          {isPractice && (
            <Switch
              label={t("Bounce guide")}
              value={showsGuide}
              onChange={(isOn) => settings.change({ showsGuide: isOn })}
            />
          )}
          <div class="button-row">
            {otherMode}
            <LinkButton label={t("Edit a copy")} icon={PencilRuler} hash={editCopyHash(level)} />
            <ReplaysLink />
          </div>
        </>
      }
      info={
        <>
          <p class="level-credit soft">
            <b dir="auto">{title}</b>
            {shown.isStuck.value && !ending ? t(STUCK) : creditOf(model, parSeconds)}
          </p>
          {shown.canSkip.value && (
            <div class="skip-offer">
              <Button label={t("Skip")} icon={FastForward} look="primary" onPress={() => model.skip()} />
            </div>
          )}
          {isPractice ? (
            <>
              <Stats>
                <Stat label={t("Score")}>
                  <Score field={field} />
                </Stat>
              </Stats>
              <div class="practice-aids">
                <Button label={t("Rewind")} icon={Rewind} onPress={() => model.rewind()} />
                <Button
                  label={t("slow motion|Slow")}
                  icon={Snail}
                  pressed={isSlow}
                  onPress={() => setIsSlow(!isSlow)}
                />
              </div>
            </>
          ) : (
            <Stats>
              <Stat label={t("Score")}>
                <Score field={field} />
              </Stat>
              <Lives field={field} />
              <Stat label={t("Best")}>{formatCount(model.best)}</Stat>
              {isSet && (
                <Stat label={t("Total")}>
                  <Score field={field} plus={progress.banked} />
                </Stat>
              )}
            </Stats>
          )}
        </>
      }
      whilePaused={otherMode}
      whileServing={
        isPractice &&
        misses > 0 && <Button label={t("Take back the miss")} icon={Rewind} onPress={() => model.rewind()} />
      }
      ending={endingOf(model, back)}
    />
  );
}

function creditOf(
  { options: { set, mode, difficulty }, level, progress }: LevelsModel,
  parSeconds?: number,
): string {
  const parts = [
    mode === "practice" && t("noun|Practice"),
    t(RULES.difficulties[difficulty].name),
    set.levels.length > 1 && levelOfText(progress.level, set.levels.length),
    parSeconds && t("par {par}", { par: formatClock(parSeconds * 1000) }),
    set !== CAMPAIGN_SET && level.author && t("by {author}", { author: printable(level.author) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function endingOf(model: LevelsModel, back: Destination): EndingCard | undefined {
  const { ending, score } = model.figures;
  if (!ending) return undefined;
  const { set, mode } = model.options;
  const { banked } = model.progress;
  const isFinale = ending !== "lost" && model.isLastLevel;
  const next = (
    <Button
      label={ending === "lost" ? t("Try again") : isFinale ? back.label : t("Next level")}
      icon={ending === "lost" ? RotateCcw : ArrowRight}
      look="primary"
      onPress={() => model.goOn()}
    />
  );
  if (model.field.run.inputs.length === 0)
    return {
      title: t("Nothing to clear"),
      isWin: false,
      figures: [],
      note: t("This level is only a picture."),
      next,
    };
  const figures: [string, string][] = [
    [mode === "practice" ? t("Practice score") : t("Score"), formatCount(score)],
  ];
  if (ending === "cleared") figures.push([t("Time"), formatClock(playedMs(model.field.run.state))]);
  if (banked > 0) figures.push([t("Total"), formatCount(banked + score)]);
  const notes = [
    ending === "skipped" && model.isRanked && t("It counts as passed."),
    isFinale && set.levels.length > 1 && t("That was the last level."),
  ];
  const children = ending === "cleared" && model.isRanked && <Medals earned={model.medals} />;
  const { title, isWin } = ENDINGS[ending];
  return { title: t(title), isWin, figures, children, note: notes.filter(Boolean).join(" "), next };
}
