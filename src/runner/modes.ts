export const MODES = ["classic", "arcade", "daily"] as const;

export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: "Classic",
  arcade: "Arcade",
  daily: "Daily",
};

export interface RunnerSetup {
  readonly mode: Mode;
  /** The daily course is Arcade with the date, such as "2026-12-25", for a seed. */
  readonly seed: string;
}

/** What a best score is kept under. Each day's course has its own. */
export function scoreKey({ mode, seed }: RunnerSetup): string {
  return mode === "daily" ? `daily/${seed}` : mode;
}
