import { signal } from "@preact/signals";

/** A game that wants the one switch for itself. It has it while no choice is on screen. */
export interface SwitchClaim {
  /** Whether a press acts at once. Otherwise it waits for the release, lest it be a long one. */
  isUrgent(): boolean;
  press(): void;
  /** An urgent press has turned out to be a long one. */
  takeBack?(): void;
}

export const switchClaim = signal<SwitchClaim | undefined>(undefined);

/** While a press may yet become a pause, the game stands still: nobody can steer with the switch held down. */
export const isSwitchLingering = signal(false);
