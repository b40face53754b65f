import type { Ending } from "./match.ts";

interface Wording {
  /** For the player. */
  readonly title: string;
  /** For someone who watches the replay. */
  readonly asSeen: string;
  readonly isWin: boolean;
}

export const ENDINGS: Readonly<Record<Ending, Wording>> = {
  won: { title: "You won", asSeen: "Every brick is gone", isWin: true },
  missed: { title: "You lost", asSeen: "The ball got past", isWin: false },
  "out-of-time": { title: "You lost", asSeen: "Time ran out", isWin: false },
  cleared: { title: "Level cleared", asSeen: "Level cleared", isWin: true },
  skipped: { title: "Level skipped", asSeen: "Level skipped", isWin: false },
  lost: { title: "Game over", asSeen: "Game over", isWin: false },
};
