import "./screen.css";
import { Heart, Maximize, Minimize, MoveHorizontal } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../core/words.ts";
import type { Shortcut } from "../../platform/keys.ts";
import { useServices } from "../../platform/services.ts";
import { AfterABeat } from "../../simulation/after-a-beat.tsx";
import { useFullScreen } from "../../simulation/device.ts";
import { type EndingCard, PlayFrame, RunResult } from "../../simulation/play-frame.tsx";
import { Button } from "../../ui/button.tsx";
import type { GameFrameProps } from "../../ui/game-frame.tsx";
import { PauseCurtain } from "../../ui/pause.tsx";
import { Stat } from "../../ui/stats.tsx";
import { Field } from "../field/field.tsx";
import type { FieldModel } from "../field/model.ts";
import { recordingOf } from "../field/run.ts";
import { Navigation, type Section } from "../parts/navigation.tsx";
import { goToReplay } from "../parts/way-back.ts";
import { followPointer, shortcutsFor } from "./controls.ts";
import { watchGamepads } from "./gamepad.ts";
import type { PlayModel } from "./model.ts";
import { SweepMarks } from "./sweep-marks.tsx";
import { beforeServe, stateOf } from "./words.ts";

interface PlayScreenProps<Game>
  extends Pick<GameFrameProps, "title" | "back" | "info" | "help" | "settings"> {
  model: PlayModel<Game>;
  section: Section | undefined;
  shortcuts?: readonly Shortcut[];
  ending: EndingCard | undefined;
  /** For screen readers, unless the game is paused or over. */
  status?: string | undefined;
  parSeconds?: number | undefined;
  /** Shown under the thumb on an upright screen, in place of the hint to steer there. */
  below?: ComponentChildren;
  /** Shown above the prompt to serve. */
  banner?: { over: string; title: string } | false;
  /** Shown with the prompt to serve. */
  tip?: string | undefined;
  /** Offered with the prompt to serve. */
  whileServing?: ComponentChildren;
  /** Offered while paused. */
  whilePaused?: ComponentChildren;
  /** Laid over the field. */
  children?: ComponentChildren;
}

const isTouchScreen = matchMedia("(pointer: coarse)");

function useGamepad<Game>(model: PlayModel<Game>): void {
  const { oneSwitch } = useServices().preferences.value;
  useLayoutEffect(
    () =>
      oneSwitch
        ? undefined
        : watchGamepads({
            onTilt: (tilt) => model.tilt(tilt),
            onButton(button) {
              if (!document.querySelector("dialog[open]"))
                model[button === "pause" ? "togglePause" : button]();
            },
          }),
    [model, oneSwitch],
  );
}

/** What all modes have in common: the field, its controls, the pause and the ending. */
export function PlayScreen<Game>(props: PlayScreenProps<Game>): VNode {
  const { model, ending } = props;
  const { field, host } = model;
  const phase = field.shown.phase.value;
  const isPaused = host.isPaused.value;
  const isRewound = model.isRewound.value;
  const isUnderWay = model.isUnderWay.value;
  const isHandsOn = isUnderWay && (!isPaused || isRewound);
  const { oneSwitch } = useServices().preferences.value;
  const fullScreen = useFullScreen();
  const shortcuts = [
    ...shortcutsFor(model),
    ...(fullScreen ? [{ keys: ["F"], label: t("Full screen"), run: fullScreen.toggle }] : []),
  ];
  const own = props.shortcuts ?? [];
  useLayoutEffect(() => host.start(), [host]);
  useGamepad(model);
  const hasEnded = ending !== undefined;
  const recording = useMemo(() => (hasEnded ? recordingOf(field.run) : undefined), [hasEnded, field.run]);

  return (
    <PlayFrame
      model={model}
      game="breakout"
      title={props.title}
      back={props.back}
      status={
        ending
          ? statusOf(ending, model.isHelped)
          : field.shown.isHolding.value
            ? beforeServe(field.run)
            : (props.status ?? "")
      }
      readState={() => stateOf(field.run)}
      help={
        <>
          {props.help}
          <h3>{t("Gamepad")}</h3>
          <p>{t("The stick or pad steers, A serves and Start pauses. In a level, Y skips and X rewinds.")}</p>
        </>
      }
      shortcuts={phase === "choosing" ? [...own, ...shortcuts] : [...shortcuts, ...own]}
      onInterrupt={() => host.pause()}
      settings={props.settings}
      info={props.info}
      isUnderWay={isUnderWay}
      isPlaying={isHandsOn}
      modes={<Navigation current={props.section} />}
    >
      <Field
        field={field}
        loop={host.loop}
        steer={(canvas) => followPointer(canvas, model)}
        parSeconds={props.parSeconds}
        below={
          <div class="thumb-pad">
            <div>
              {props.below || (oneSwitch && t("Tap to turn round. Hold to pause.")) || (
                <>
                  <MoveHorizontal size={20} aria-hidden="true" /> {t("Slide here to steer")}
                </>
              )}
            </div>
          </div>
        }
      >
        {!ending && (isRewound || !isPaused) && <Prompt {...props} />}
        {fullScreen && !isHandsOn && !ending && (
          <div class="field-corner">
            <Button
              label={fullScreen.isOn ? t("Leave full screen") : t("Full screen")}
              icon={fullScreen.isOn ? Minimize : Maximize}
              look="icon-only"
              onPress={fullScreen.toggle}
            />
          </div>
        )}
        <SweepMarks model={model} />
        {props.children}
        {isPaused && !isRewound && (
          <PauseCurtain onContinue={() => model.togglePause()}>{props.whilePaused}</PauseCurtain>
        )}
        {ending && (
          <AfterABeat>
            <RunResult
              {...ending}
              badge={model.badge.value}
              isHelped={model.isHelped}
              recording={recording}
              onReplay={goToReplay}
            />
          </AfterABeat>
        )}
      </Field>
    </PlayFrame>
  );
}

function Prompt<Game>({ model, banner, tip, whileServing }: PlayScreenProps<Game>): VNode | null {
  const isServing = model.field.shown.phase.value === "serving";
  const isRewound = model.isRewound.value;
  if (!isRewound && !model.field.shown.isHolding.value) return null;
  return (
    <div class="field-message">
      {isServing && banner && (
        <h2 key={banner.title} class="field-banner">
          <small>{banner.over}</small> {banner.title}
        </h2>
      )}
      <p>
        {isServing && tip && <strong>{tip}</strong>}
        {promptOf(isRewound)}
      </p>
      {isServing && whileServing && <div class="button-row">{whileServing}</div>}
    </div>
  );
}

function promptOf(isRewound: boolean): string {
  if (isTouchScreen.matches) return isRewound ? t("Tap to go on") : t("Tap to serve");
  return isRewound ? t("Click or press Space to go on") : t("Click or press Space to serve");
}

export function Lives({ field }: { field: FieldModel }): VNode {
  return (
    <Stat label={t("Lives")}>
      <Heart class="stat-icon" size="0.75em" fill="currentColor" aria-hidden="true" />
      {field.shown.lives}
    </Stat>
  );
}

function statusOf({ title, figures, note = "" }: EndingCard, isHelped: boolean): string {
  return `${title}. ${figures.map(([label, value]) => `${label} ${value}. `).join("")}${note}${isHelped ? ` ${t("Played with help.")}` : ""}`;
}
