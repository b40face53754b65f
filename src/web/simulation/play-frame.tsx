import "./play-frame.css";
import { Clapperboard, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { msg, t } from "../../core/words.ts";
import type { Recording } from "../../replay/recording.ts";
import { closeTopmost } from "../platform/back.ts";
import type { Saved } from "../platform/saved-games/saved-games.ts";
import { Button } from "../ui/button.tsx";
import { GameFrame, type GameFrameProps } from "../ui/game-frame.tsx";
import { PauseButton } from "../ui/pause.tsx";
import { ResultCard, type ResultCardProps } from "../ui/result-card.tsx";
import { ShareGame } from "../ui/share-game.tsx";
import { UnfinishedGames } from "../ui/unfinished-games.tsx";
import { useWakeLock } from "./device.ts";
import type { Host } from "./host.ts";
import { type SwitchClaim, switchClaim } from "./switch-claim.ts";

/** What the frame needs of a game's model. */
export interface Playable<Game> {
  readonly host: Host<Game>;
  /** A line in the list of unfinished games. */
  describe(game: Game): { title: string; detail: string };
  /** Whether a saved game belongs in that list. All do, unless this says otherwise. */
  canGoOnWith?(saved: Saved<Game>): boolean;
  goOnWith(saved: Saved<Game>): void;
  togglePause(): void;
  restart(): void;
  readonly oneSwitch: SwitchClaim;
}

interface PlayFrameProps<Game> extends Omit<GameFrameProps, "actions" | "isPlaying" | "status"> {
  status: string;
  /** How the game stands, for a screen reader. */
  readState(): string;
  model: Playable<Game>;
  /** From the first input to the result. */
  isUnderWay: boolean;
  /** The player's hands are busy, so every control but Pause is put away. */
  isPlaying: boolean;
  /** What chooses the game to play. */
  modes: ComponentChildren;
}

/** Gives `news`, or what has been said since it last changed. */
function useStatus(news: string): [status: string, say: (words: string) => void] {
  const [said, setSaid] = useState<{ after: string; words: string }>();
  useLayoutEffect(() => setSaid(undefined), [news]);
  const status = said?.after === news ? said.words : news;
  // A live region is read only when it changes, so the same words twice differ by a space.
  return [status, (words) => setSaid({ after: news, words: words === status ? `${words}\u00a0` : words })];
}

/** The screen around a fixed-tick game in a player's hands. */
export function PlayFrame<Game>({
  model,
  isUnderWay,
  modes,
  readState,
  ...frame
}: PlayFrameProps<Game>): VNode {
  const { host } = model;
  const isPaused = host.isPaused.value;
  const unfinished = host.others.filter((saved) => model.canGoOnWith?.(saved) ?? true);
  useWakeLock(frame.isPlaying && !isPaused && host.isLive);
  const [status, say] = useStatus(isPaused ? t("Paused.") : frame.status);
  useLayoutEffect(() => {
    switchClaim.value = model.oneSwitch;
    return () => {
      if (switchClaim.peek() === model.oneSwitch) switchClaim.value = undefined;
    };
  }, [model]);
  return (
    <GameFrame
      {...frame}
      status={status}
      shortcuts={[
        ...frame.shortcuts,
        { keys: ["P"], label: t("Pause"), run: () => model.togglePause() },
        { keys: ["R"], label: t("Restart"), run: () => model.restart() },
        { keys: ["G"], label: t("Read out how the game stands"), run: () => say(readState()) },
      ]}
      settings={
        <>
          {frame.settings}
          {unfinished.length > 0 && (
            <>
              <h3>{t("Unfinished games")}</h3>
              <UnfinishedGames
                games={unfinished}
                describe={({ game }) => model.describe(game)}
                onResume={(saved) => {
                  model.goOnWith(saved);
                  closeTopmost();
                }}
                onDiscard={(saved) => host.discard(saved)}
              />
            </>
          )}
        </>
      }
      actions={
        <>
          <PauseButton isPaused={isPaused} disabled={!isUnderWay} onPress={() => model.togglePause()} />
          <Button label={t("Restart")} icon={RotateCcw} onPress={() => model.restart()} />
          {modes}
        </>
      }
    />
  );
}

export interface EndingCard extends Omit<ResultCardProps, "extras"> {
  readonly note?: string | undefined;
  /** What to paste into a chat, such as a daily's squares. */
  readonly shareText?: string | undefined;
}

interface RunResultProps extends EndingCard {
  /** Missing if nothing was played, or more than a recording may hold. */
  recording: Recording | undefined;
  isHelped: boolean | undefined;
  onReplay(recording: Recording): void;
}

export const HELPED_NOTE = msg("Played with help.");

/** How a run ends. Its parent must be positioned. */
export function RunResult({
  recording,
  onReplay,
  note,
  isHelped,
  shareText,
  children,
  ...card
}: RunResultProps): VNode {
  return (
    <ResultCard
      {...card}
      extras={
        recording && (
          <>
            <Button label={t("Replay")} icon={Clapperboard} onPress={() => onReplay(recording)} />
            <ShareGame recording={recording} result={shareText} />
          </>
        )
      }
    >
      {children}
      {note && <p class="soft">{note}</p>}
      {isHelped && <p class="soft">{t(HELPED_NOTE)}</p>}
    </ResultCard>
  );
}
