import { Pause, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import type { Outcome } from "../../breakout/classic.ts";
import { GameFrame } from "../shell/game-frame.tsx";
import type { Shortcut } from "../shell/keys.ts";
import { useLeaving } from "../shell/leaving.ts";
import { Button } from "../ui/button.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { Curtain } from "../ui/curtain.tsx";
import { Choice } from "../ui/fields.tsx";
import { Stat, Stats } from "../ui/stats.tsx";
import { Field } from "./field.tsx";
import { settings } from "./game.stored.ts";
import type { BreakoutModel } from "./model.ts";

const TIME_LIMITS = [
  [0, "None"],
  [60, "1 min"],
  [120, "2 min"],
  [180, "3 min"],
] as const;

const ENDINGS: Readonly<Record<Outcome, { title: string; reason: string }>> = {
  won: { title: "You won", reason: "Every brick is gone." },
  missed: { title: "You lost", reason: "The ball got past you." },
  "out-of-time": { title: "You lost", reason: "Time ran out." },
};

const HELP = (
  <p>
    Clear every brick with one ball. The paddle follows your mouse or finger, and the further from its middle
    the ball lands, the wider it flies. Higher bricks score more.
  </p>
);

function shortcutsFor(model: BreakoutModel): Shortcut[] {
  const steer = (side: "left" | "right", keys: string[]): Shortcut => ({
    keys,
    label: `Move ${side}`,
    run() {
      model.steering.held[side] = true;
      model.loop.wake();
    },
    release() {
      model.steering.held[side] = false;
    },
  });
  return [
    steer("left", ["ArrowLeft", "A"]),
    steer("right", ["ArrowRight", "D"]),
    { keys: ["Space"], label: "Serve", run: () => model.press() },
    { keys: ["P"], label: "Pause", run: () => model.togglePause() },
    { keys: ["R"], label: "Restart", run: () => model.restart() },
  ];
}

export function BreakoutScreen({ model }: { model: BreakoutModel }): VNode {
  const phase = model.phase.value;
  const isPaused = model.isPaused.value;
  const ending = phase.kind === "over" ? ENDINGS[phase.outcome] : undefined;
  useLeaving(() => model.pause());

  return (
    <GameFrame
      game="breakout"
      title="Breakout"
      status={ending ? `${ending.title}. Score ${model.score.peek()}.` : isPaused ? "Paused." : ""}
      help={HELP}
      shortcuts={shortcutsFor(model)}
      onInterrupt={() => model.pause()}
      settings={
        <Choice
          label="Time limit"
          options={TIME_LIMITS}
          value={settings.value.timeLimitSeconds}
          onChange={(timeLimitSeconds) => {
            settings.change({ timeLimitSeconds });
            model.restart();
          }}
        />
      }
      info={
        <Stats>
          <Stat label="Score">{model.score}</Stat>
          <Stat label="Time">{model.clock}</Stat>
          <Stat label="Best">{model.best}</Stat>
        </Stats>
      }
      actions={
        <>
          <Button
            label={isPaused ? "Resume" : "Pause"}
            icon={isPaused ? Play : Pause}
            disabled={phase.kind !== "playing"}
            onPress={() => model.togglePause()}
          />
          <Button label="Restart" icon={RotateCcw} onPress={() => model.restart()} />
        </>
      }
    >
      <Field model={model}>
        {phase.kind === "serving" && <p class="serve-prompt">Click, tap or press Space to serve</p>}
        {isPaused && (
          <Curtain title="Paused">
            <Button label="Continue" icon={Play} look="primary" onPress={() => model.togglePause()} />
          </Curtain>
        )}
        {ending === ENDINGS.won && <Confetti />}
        {ending && (
          <Curtain title={ending.title}>
            {model.isNewBest.value && <p class="badge">New best score</p>}
            <p class="soft">
              {ending.reason} You scored {model.score}.
            </p>
            <Button label="Play again" icon={RotateCcw} look="primary" onPress={() => model.restart()} />
          </Curtain>
        )}
      </Field>
    </GameFrame>
  );
}
