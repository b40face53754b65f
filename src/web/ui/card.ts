import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { Daily } from "../platform/dailies.stored.ts";

/** What a game shows of itself on the home screen. */
export interface Card {
  readonly game: "puzzle" | "breakout" | "runner";
  readonly title: string;
  readonly blurb: string;
  readonly miniature: VNode;
  /** Where its one button leads. The game's own route, unless given. */
  readonly hash?: string;
  /** What has been collected, in a few letters: "12 of 180 stars". */
  readonly earned?: { readonly icon: LucideIcon; readonly text: string } | undefined;
  readonly best: string | undefined;
  readonly hasSavedGame: boolean;
  /** Its button leads to practice, which keeps no score. */
  readonly isPractice?: boolean;
  readonly daily?: Daily;
}
