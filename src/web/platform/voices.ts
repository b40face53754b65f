/** Turns the sound guide's cues into tones. */
import type { Cue, CueKind } from "../../core/cue.ts";
import type { Sound, Tone } from "./sound.ts";

/** Nine notes of a pentatonic scale from middle C, so that whatever sounds together is in tune. */
export const NOTES = [262, 294, 330, 392, 440, 523, 587, 659, 784];

/** A voice's tones, each with its frequency as a multiple of the cue's note. */
type Voice = readonly (Omit<Tone, "hertz" | "pan"> & { readonly times?: number })[];

const VOICES: Readonly<Record<CueKind, Voice>> = {
  left: [{ wave: "saw", seconds: 0.08, volume: 0.7 }],
  right: [{ wave: "triangle", seconds: 0.08, volume: 1.2 }],
  under: [1, 1.25, 1.5].map((times) => ({ times, wave: "sine", seconds: 0.34, volume: 0.4 })),
  good: [2, 3].map((times, beat) => ({
    times,
    wave: "sine",
    seconds: 0.1,
    volume: 0.4,
    afterSeconds: beat * 0.08,
  })),
  bad: [0.5, 0.35].map((times, beat) => ({
    times,
    wave: "saw",
    seconds: 0.1,
    volume: 0.3,
    afterSeconds: beat * 0.1,
  })),
  wall: [{ times: 0.4, seconds: 0.05, volume: 0.9 }],
  brick: [{ times: 3, wave: "sine", seconds: 0.05, volume: 0.45 }],
  tough: [{ wave: "noise", seconds: 0.04, volume: 0.4 }],
  solid: [2, 2.83].map((times) => ({ times, seconds: 0.2, volume: 0.25 })),
  blast: [{ times: 0.15, wave: "noise", seconds: 0.3, volume: 0.5 }],
  living: [{ times: 0.5, wave: "sine", seconds: 0.16, slide: 6 }],
  danger: [{ wave: "saw", seconds: 0.1, volume: 0.8 }],
  obstacle: [{ wave: "sine", seconds: 0.05, volume: 0.45 }],
  beside: [{ wave: "noise", seconds: 0.16, volume: 0.25 }],
  coin: [2, 3].map((times, beat) => ({
    times,
    wave: "sine",
    seconds: 0.08,
    volume: 0.4,
    afterSeconds: beat * 0.05,
  })),
};

export function tonesOf({ kind, pan, pitch }: Cue): Tone[] {
  const note = NOTES[Math.round(pitch * (NOTES.length - 1))] ?? 0;
  return VOICES[kind].map(({ times = 1, ...tone }) => ({ ...tone, hertz: note * times, pan }));
}

export function playCue(sound: Sound, cue: Cue): void {
  for (const tone of tonesOf(cue)) sound.play(tone);
}
