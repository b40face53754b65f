import { clamp } from "./math.ts";

export type CueKind =
  // Where Breakout's ball will land, as seen from the paddle.
  | ("left" | "right" | "under")
  | ("good" | "bad" | "wall" | "brick" | "tough" | "solid" | "blast" | "living")
  // What the runner's ship is coming to, or passing.
  | ("danger" | "obstacle" | "beside" | "coin");

/** One sound of the sound guide. Each kind has a voice of its own, so that one ear can tell them apart. */
export interface Cue {
  readonly kind: CueKind;
  /** -1 is the left ear alone, and 1 the right. */
  readonly pan: number;
  /** From 0, the lowest, to 1. */
  readonly pitch: number;
}

/** Short of 1, so that either ear alone still hears every cue. */
export const WIDEST_PAN = 0.75;

/** `side` runs from -1 to 1. */
export const cueOf = (kind: CueKind, side: number, pitch: number): Cue => ({
  kind,
  pan: clamp(side, -1, 1) * WIDEST_PAN,
  pitch: clamp(pitch, 0, 1),
});
