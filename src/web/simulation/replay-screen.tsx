import "./replay-screen.css";
import { FastForward, Gamepad2, Pause, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatClock } from "../../core/text.ts";
import { msg, t } from "../../core/words.ts";
import type { Recording } from "../../replay/recording.ts";
import { acceptChallenge } from "../platform/challenges.stored.ts";
import { useServices } from "../platform/services.ts";
import { Button } from "../ui/button.tsx";
import { GameFrame, type GameFrameProps } from "../ui/game-frame.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import { Stat, Stats } from "../ui/stats.tsx";
import { useWakeLock } from "./device.ts";
import { HELPED_NOTE } from "./play-frame.tsx";
import type { Replay } from "./replay.ts";

interface ReplayScreenProps
  extends Pick<GameFrameProps, "title" | "back" | "help" | "settings" | "children"> {
  replay: Replay;
  recording: Recording;
  /** The game's own `Stat`s. */
  stats: ComponentChildren;
  /** Shown under them where there is room. */
  details?: ComponentChildren;
  /** How the run ended. It is read out when the replay gets there. */
  verdict: string;
  /** Goes to play what is being watched. */
  onPlay(): void;
}

const JUMP_SECONDS = 5;

const MAIN_BUTTONS = {
  playing: { label: msg("Pause"), icon: Pause },
  paused: { label: msg("Resume"), icon: Play },
  ended: { label: msg("Again"), icon: RotateCcw },
};

const clockAt = (seconds: number): string => formatClock(seconds * 1000);

/** Watching a run of any fixed-tick game. The game gives its playfield and its figures. */
export function ReplayScreen(props: ReplayScreenProps): VNode {
  const { replay, recording, stats, details, verdict, onPlay, ...frame } = props;
  const position = replay.position.value;
  const status = replay.status.value;
  useLayoutEffect(() => {
    replay.loop.start();
    return () => replay.loop.stop();
  }, [replay]);
  const { store } = useServices();
  useLayoutEffect(() => {
    if (recording.by !== undefined) void acceptChallenge(store, recording);
  }, [recording]);
  useWakeLock(status === "playing");
  const changeSpeed = (): void => replay.changeSpeed();
  const jump = (seconds: number) => (): void => replay.seek(position + seconds);

  return (
    <GameFrame
      {...frame}
      game={recording.game}
      status={{ playing: "", paused: t("Paused."), ended: verdict }[status]}
      onInterrupt={() => replay.pause()}
      shortcuts={[
        { keys: ["Space", "P"], label: t("Play or pause"), run: () => replay.togglePause() },
        { keys: ["R"], label: t("Restart"), run: () => replay.restart() },
        { keys: ["ArrowLeft"], label: t("Back 5 seconds"), repeats: true, run: jump(-JUMP_SECONDS) },
        { keys: ["ArrowRight"], label: t("On 5 seconds"), repeats: true, run: jump(JUMP_SECONDS) },
        { keys: ["F"], label: t("Change speed"), run: changeSpeed },
      ]}
      info={
        <div class="replay-info">
          {recording.by && (
            <p class="replay-by">{t("Played by {name}", { name: `\u2068${recording.by}\u2069` })}</p>
          )}
          {recording.result.helped && <p class="replay-by">{t(HELPED_NOTE)}</p>}
          <Stats>
            {stats}
            <Stat label={t("Time")}>
              {clockAt(position)} / {clockAt(replay.length)}
            </Stat>
          </Stats>
          {details}
          <input
            type="range"
            aria-label={t("Position")}
            aria-valuetext={clockAt(position)}
            max={replay.length}
            value={position}
            onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
          />
        </div>
      }
      actions={
        <>
          <Button
            label={t(MAIN_BUTTONS[status].label)}
            icon={MAIN_BUTTONS[status].icon}
            onPress={() => replay.togglePause()}
          />
          <Button
            label={t("Speed {times}×", { times: replay.speed.value })}
            icon={FastForward}
            onPress={changeSpeed}
          />
          <ShareButton offer={() => ({ recording })} />
          <Button label={t("Play it")} icon={Gamepad2} look="primary" onPress={onPlay} />
        </>
      }
    />
  );
}
