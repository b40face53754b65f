import "./screen.css";
import type { VNode } from "preact";
import { hashOf } from "../../core/routes.ts";
import { t } from "../../core/words.ts";
import { expectTrue, type Recording } from "../../replay/recording.ts";
import { readRunnerPlay, replayRunner } from "../../replay/runner.ts";
import { MODE_NAMES } from "../../runner/sim/setup.ts";
import { goTo, type Route } from "../platform/router.ts";
import { type Services, useServices } from "../platform/services.ts";
import { settingsOf } from "../platform/settings.ts";
import { Replay } from "../simulation/replay.ts";
import { ReplayScreen } from "../simulation/replay-screen.tsx";
import { recordingOf } from "../ui/recordings.ts";
import { Stat } from "../ui/stats.tsx";
import { BacklightChoice } from "./backlight-choice.tsx";
import { runnerSettings } from "./game.stored.ts";
import { LcdModule } from "./module.tsx";
import { ReplayedRun } from "./replay-model.ts";

export function openReplay(route: Route, { sound, clock }: Services): VNode {
  const recording = recordingOf(route);
  expectTrue(recording, replayRunner(recording));
  const { setup, inputs } = readRunnerPlay(recording);
  const run = new ReplayedRun(setup, sound);
  return <WatchedRun run={run} replay={new Replay(run, inputs, clock)} recording={recording} />;
}

function WatchedRun({ run, ...props }: { run: ReplayedRun; replay: Replay; recording: Recording }): VNode {
  const settings = settingsOf(useServices().store, runnerSettings);
  const { mode, seed } = run.setup;
  const finalScore = Number(props.recording.result.score);
  return (
    <ReplayScreen
      {...props}
      title={t("Replay: {title}", {
        title: mode === "daily" ? t("Daily of {day}", { day: seed }) : t(MODE_NAMES[mode]),
      })}
      verdict={t("End of replay. Score {score}.", { score: finalScore })}
      help={<p>{t("This run is played again from its recorded inputs.")}</p>}
      settings={<BacklightChoice settings={settings} />}
      stats={
        <>
          <Stat label={t("Score")}>{run.score}</Stat>
          <Stat label={t("Final")}>{finalScore}</Stat>
        </>
      }
      onPlay={() => goTo(hashOf("runner", { mode, day: mode === "daily" && seed }))}
    >
      <div class="runner-pad">
        <LcdModule panel={run.panel} backlight={settings.value.backlight} />
      </div>
    </ReplayScreen>
  );
}
