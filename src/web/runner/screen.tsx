import "./screen.css";
import { Flag, Play, Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatDay } from "../../core/calendar.ts";
import { hashOf } from "../../core/routes.ts";
import { formatCount } from "../../core/text.ts";
import { type Message, msg, t } from "../../core/words.ts";
import { linkHash } from "../../replay/recording.ts";
import { fitsARecording, recordRunner } from "../../replay/runner.ts";
import type { Scene } from "../../runner/scenes.ts";
import type { RunnerRun } from "../../runner/sim/game.ts";
import { NAMED_STAGES, NEWEST_RULES, RULES } from "../../runner/sim/rules.ts";
import { MODE_NAMES, MODES, type Mode } from "../../runner/sim/setup.ts";
import type { Shortcut } from "../platform/keys.ts";
import { goTo } from "../platform/router.ts";
import { HELPED_NOTE, PlayFrame, RunResult } from "../simulation/play-frame.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { PauseCurtain } from "../ui/pause.tsx";
import { rich } from "../ui/rich.tsx";
import { Segments } from "../ui/segments.tsx";
import { Stat, Stats } from "../ui/stats.tsx";
import { BacklightChoice } from "./backlight-choice.tsx";
import { durationOf, type RunnerModel } from "./model.ts";
import { LcdModule } from "./module.tsx";

const { points, topMultiplier, coinsPerShield } = RULES[NEWEST_RULES];

const CAPTIONS: Readonly<Record<Mode, Message>> = {
  classic: msg("Tap anywhere here, or press Space, to swap lanes."),
  arcade: msg("Each ring in a row multiplies your points. Miss one, and the chain breaks."),
  daily: msg("Today's Arcade course is the same for everyone. Try it as often as you like."),
};

function Help(): VNode {
  const arcade = t(
    "<b>Arcade</b> comes in stages, each worth {stage} points. A coin (the small ring) is worth {coin}. Each coin in a row adds one to the <b>multiplier</b> of all your points, up to ×{top}, and every {coins} give a shield. A missed coin breaks the chain. A shield, which also comes as a plus sign, smashes the next obstacle that you hit.",
    { stage: points.stage, coin: points.coin, top: topMultiplier, coins: coinsPerShield },
  );
  return (
    <>
      <p>
        {t(
          "Swap lanes to dodge what comes at you. Each obstacle passed is a point. Every course can be survived.",
        )}
      </p>
      <p>{rich(t("<b>Classic</b> gets faster with each point, and one hit ends the run."))}</p>
      <p>{rich(arcade)}</p>
      <p>{rich(t("<b>Daily</b> is one Arcade course for the day, the same for everyone."))}</p>
    </>
  );
}

export function RunnerScreen({ model }: { model: RunnerModel }): VNode {
  const scene = model.scene.value;
  const { mode, backlight } = model.settings.value;
  const isPaused = model.host.isPaused.value;
  const isUnderWay = scene.kind === "playing";
  const press = (): void => model.press();
  const countIn = model.countIn.value;
  const chooseMode = (chosen: Mode): void => {
    // Space should now start the game, and not press the mode's button again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    void model.chooseMode(chosen);
  };
  useLayoutEffect(() => model.start(), [model]);

  const shortcuts: Shortcut[] = [
    { keys: ["Space", "Enter"], label: t("Start, or swap lanes"), run: press },
    { keys: ["ArrowUp"], label: t("Top lane"), run: () => model.press(0) },
    { keys: ["ArrowDown"], label: t("Bottom lane"), run: () => model.press(1) },
    ...MODES.map((each, index) => ({
      keys: [String(index + 1)],
      label: t(MODE_NAMES[each]),
      run: () => chooseMode(each),
    })),
  ];

  return (
    <PlayFrame
      model={model}
      game="runner"
      title={t("LCD runner")}
      status={statusOf(scene, model.stage.value)}
      readState={() => stateOf(model)}
      help={<Help />}
      settings={
        <>
          <BacklightChoice settings={model.settings} />
          <LinkButton label={t("Workbench")} icon={Wrench} hash={hashOf("lcd")} />
        </>
      }
      onInterrupt={() => model.pause()}
      shortcuts={shortcuts}
      info={<Info model={model} />}
      isUnderWay={isUnderWay}
      isPlaying={isUnderWay && !isPaused}
      modes={
        <>
          <Segments
            label={t("Mode")}
            options={MODES.map((each) => [each, t(MODE_NAMES[each])])}
            value={mode}
            onChange={chooseMode}
          />
          <Button
            label={t("Play")}
            icon={Play}
            look="primary"
            disabled={model.scenes.run !== undefined}
            onPress={press}
          />
        </>
      }
    >
      <div class="runner-pad takes-taps" onPointerDown={(event) => event.button === 0 && press()}>
        <LcdModule panel={model.panel} backlight={backlight} />
        <div class="runner-below">
          {mode !== "classic" && <StageTrack model={model} />}
          {countIn > 0 && <p class="runner-count">{countIn}</p>}
          {!isUnderWay && (
            <p class="soft">
              {model.otherDay
                ? t("This is the course of {day}, not today's.", { day: model.otherDay })
                : t(CAPTIONS[mode])}
            </p>
          )}
          {scene.kind === "title" && (
            <p class="soft runner-turn-hint">{t("Turn sideways for a larger display.")}</p>
          )}
        </div>
      </div>
      {isPaused && <PauseCurtain onContinue={press} />}
      {scene.kind === "over" && model.showsResult.value && <Result model={model} {...scene} />}
    </PlayFrame>
  );
}

function Result({ model, run, isBest }: { model: RunnerModel; run: RunnerRun; isBest: boolean }): VNode {
  const { state, inputs } = run;
  const isRecord = isBest && !model.isPractice;
  return (
    <RunResult
      title={t("Game over")}
      isWin={isRecord}
      isHelped={run.setup.helped}
      badge={model.isPractice ? t("Practice") : isRecord && t("New best score")}
      figures={[
        [t("Score"), formatCount(state.score)],
        ...(state.kind === "arcade" ? [[t("Stage"), String(state.stage)] as const] : []),
        [t("Time"), durationOf(inputs)],
      ]}
      recording={fitsARecording(run) ? recordRunner(run) : undefined}
      onReplay={(recording) => goTo(linkHash(recording))}
      next={<Button label={t("Play again")} icon={Play} look="primary" onPress={() => model.press()} />}
    />
  );
}

function Info({ model }: { model: RunnerModel }): VNode {
  // Whatever changes these figures also changes the panel's text.
  void model.panel.text.value;
  const { mode, run, best } = model.scenes;
  return (
    <Stats>
      <Stat label={t("Score")}>{formatCount(run?.state.score ?? 0)}</Stat>
      <Stat label={t("Best")}>{formatCount(best)}</Stat>
      {model.otherDay ? (
        <Stat label={t("Date")}>{formatDay(model.otherDay)}</Stat>
      ) : (
        mode === "daily" && <Stat label={t("Streak")}>{model.streak}</Stat>
      )}
    </Stats>
  );
}

/** The stages in a row: those behind the ship, the one that it is in, and a flag at the furthest ever reached. */
function StageTrack({ model }: { model: RunnerModel }): VNode {
  void model.panel.text.value;
  const game = model.scenes.run?.state;
  const [now, furthest] = [game?.kind === "arcade" ? game.stage : 0, model.furthestStage].map((stage) =>
    Math.min(stage, NAMED_STAGES.length),
  );
  return (
    <ol class="runner-stages" aria-label={t("Stages")}>
      {NAMED_STAGES.map(({ name }, index) => (
        <li
          key={name}
          title={name}
          class={index < (now ?? 0) ? "is-reached" : ""}
          aria-current={index + 1 === now && "step"}
        >
          {index + 1 === furthest ? (
            <Flag size={14} aria-label={t("{stage}, your furthest", { stage: index + 1 })} />
          ) : (
            index + 1
          )}
        </li>
      ))}
    </ol>
  );
}

function statusOf(scene: Scene, stage: number): string {
  if (scene.kind !== "over") return stage > 0 ? t("Stage {stage}.", { stage }) : "";
  const sentences = [
    t("Game over."),
    t("Score {score, number}.", { score: scene.run.state.score }),
    scene.isBest && t("New best!"),
    scene.run.setup.helped && t(HELPED_NOTE),
  ];
  return sentences.filter(Boolean).join(" ");
}

function stateOf({ scenes: { run, best } }: RunnerModel): string {
  if (!run) return t("Ready to start. Best {best, number}.", { best });
  const game = run.state;
  const sentences = [
    game.lane === 0 ? t("Top lane.") : t("Bottom lane."),
    t("Score {score, number}.", { score: game.score }),
    game.kind === "arcade" && t("Stage {stage}.", { stage: game.stage }),
    game.kind === "arcade" && game.hasShield && t("You have a shield."),
  ];
  return sentences.filter(Boolean).join(" ");
}
