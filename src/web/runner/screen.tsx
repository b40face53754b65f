import { ArrowUpDown, Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GameFrame } from "../shell/game-frame.tsx";
import { useLeaving } from "../shell/leaving.ts";
import { Button } from "../ui/button.tsx";
import { Stat, Stats } from "../ui/stats.tsx";
import type { RunnerModel } from "./model.ts";
import { LcdModule } from "./module.tsx";

const HELP = (
  <p>
    Swap lanes to dodge what comes at you. Each obstacle passed is a point, and each point makes the run
    faster.
  </p>
);

export function RunnerScreen({ model }: { model: RunnerModel }): VNode {
  const scene = model.scene.value;
  const isPaused = scene.kind === "paused";
  const score = scene.kind === "title" ? 0 : scene.run.state.score;
  useLeaving(() => model.pause());
  useLayoutEffect(() => model.loop.stop, [model]);

  return (
    <GameFrame
      game="runner"
      title="LCD runner"
      status={scene.kind === "over" ? `Game over. Score ${score}.` : isPaused ? "Paused." : ""}
      help={HELP}
      onInterrupt={() => model.pause()}
      shortcuts={[
        { keys: ["Space"], label: "Start, or swap lanes", run: () => model.press() },
        { keys: ["P"], label: "Pause", run: () => model.togglePause() },
      ]}
      info={
        <Stats>
          <Stat label="Score">{score}</Stat>
          <Stat label="Best">{model.cabinet.best}</Stat>
        </Stats>
      }
      actions={
        <>
          <Button
            label={isPaused ? "Resume" : "Pause"}
            icon={isPaused ? Play : Pause}
            disabled={scene.kind !== "playing" && !isPaused}
            onPress={() => model.togglePause()}
          />
          <Button
            label={scene.kind === "playing" ? "Swap" : "Play"}
            icon={scene.kind === "playing" ? ArrowUpDown : Play}
            look="primary"
            onPress={() => model.press()}
          />
        </>
      }
    >
      <div class="runner-pad" onPointerDown={(event) => event.button === 0 && model.press()}>
        <LcdModule lines={model.lines.value} />
      </div>
    </GameFrame>
  );
}
