/** Apart from the code, so that the published types need none of the packages that it uses. */
import type { GameView } from "../breakout/sim/view.ts";

export interface Game {
  /** Plays 1/120 s. `x` is where the paddle's centre should be; without it, the paddle stays. */
  step(input?: { readonly x?: number; readonly fire?: boolean }): void;
  view(): GameView;
  /** The same game at the same moment, which goes its own way from here. */
  clone(): Game;
  /** The text of a file that the app replays, and `tilecade verify` checks. */
  recording(): string;
}

export interface GauntletGame {
  /** As in a level. While the phase is "choosing", only `choice` counts: an index into the view's `offer`. */
  step(input?: { readonly x?: number; readonly fire?: boolean; readonly choice?: number }): void;
  view(): GauntletView;
  clone(): GauntletGame;
  recording(): string;
}

/** What a program sees of a gauntlet. `score` and `misses` count all its levels. */
export interface GauntletView extends Omit<GameView, "phase"> {
  phase: GameView["phase"] | "choosing";
  /** From 1 to 7. */
  level: number;
  lives: number;
  /** How many times each upgrade is held. */
  build: Record<string, number>;
  /** While choosing: the upgrades on offer, and those of them that count twice. */
  offer?: string[];
  doubled?: string[];
  /** Once it is over. */
  outcome?: "won" | "lost";
}
