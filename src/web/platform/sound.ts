export interface Tone {
  readonly hertz: number;
  readonly seconds: number;
  readonly wave?: "sine" | "triangle" | "saw" | "noise";
  readonly volume?: number;
  /** Bends the pitch up (positive) or down (negative) as it sounds. */
  readonly slide?: number;
  /** From -1 at the left ear to 1 at the right. */
  readonly pan?: number;
  readonly afterSeconds?: number;
}

export interface Sound {
  /** Each different tone is built once and kept, so take pitches from a short list, never at random. */
  play(tone: Tone): void;
  playTune(notes: readonly number[]): void;
  /** Builds tones, and notes of tunes, in spare moments, so that their first hearing holds up no frame. */
  prepare(sounds: readonly (Tone | number)[]): void;
}

export const WIN_TUNE = [523, 659, 784, 1047];
export const LOSS_TUNE = [294, 247, 196, 147];
