import type { PanelSize } from "../chip/geometry.ts";
import type { Glyphs } from "../driver/glyph-art.ts";

/** `random()` is from 0 up to 1, and `random(6)` is a whole number from 0 to 5. The same seed gives the same numbers. */
export type LcdRandom = (limit?: number) => number;

/** What `Display.draw` takes: a string that wraps, or one for each row. */
type Text = string | readonly string[];

export type LcdFrame =
  | Text
  | {
      readonly lines: Text;
      /** These hold for this frame alone, over the game's own. */
      readonly glyphs?: Glyphs | undefined;
      /** A line beneath the panel. */
      readonly caption?: string | undefined;
    };

/** What a module gives to `tilecade lcd run` and `lcd pack`. */
export interface LcdGame<State> {
  /** The first state. From the second game on, `previous` is the state in which the last one ended. */
  start(given: { random: LcdRandom; previous: State | undefined }): State;
  /** One tick: changes `state`, or returns the next. `keys` are those pressed since the last, such as "space" or "a". */
  // biome-ignore lint/suspicious/noConfusingVoidType: a step that changes its state in place has no return statement
  step(state: State, given: { keys: readonly string[]; random: LcdRandom }): State | void;
  frame(state: State, given: { isPaused: boolean }): LcdFrame;
  /** Once true, the steps stop, and Space or Enter starts the next game. */
  isOver?(state: State): boolean;
  /** While true, there is a step only when a key is pressed, as in a menu or a game of turns. */
  isIdle?(state: State): boolean;
  /** A packed game keeps the best. Without this, it is the state's `score`, if that is a number. */
  score?(state: State): number;
  /** 16x2 unless given. */
  readonly size?: PanelSize | undefined;
  /** 10 unless given. */
  readonly ticksPerSecond?: number | undefined;
  readonly glyphs?: Glyphs | undefined;
  /** The game's keys, in a few words. */
  readonly help?: string | undefined;
  /** Whether a held key counts as one press. */
  readonly ignoresHeldKeys?: boolean | undefined;
}
