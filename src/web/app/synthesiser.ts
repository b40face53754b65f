/** Importing this starts the page's audio. */
import { ZZFX } from "zzfx";
import type { Tone } from "../platform/sound.ts";

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 } as const;
const NOTE_GAP_MS = 90;
const MOST_BUILT_TONES = 300;
/** About one tone a frame. */
const PREPARE_GAP_MS = 15;

const context = ZZFX.audioContext;
/** Building a tone takes longer than drawing a frame. The one heard longest ago comes first, and goes first. */
const built = new Map<string, AudioBuffer>();
let prepared: readonly (Tone | number)[] | undefined;
let preparing: ReturnType<typeof setTimeout> | undefined;

const noteOf = (hertz: number): Tone => ({ hertz, seconds: 0.25 });

export async function resume(): Promise<void> {
  if (context.state !== "running") await context.resume();
}

export function play(tone: Tone): void {
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(tone) });
  const placed =
    tone.pan === undefined ? source : source.connect(new StereoPannerNode(context, { pan: tone.pan }));
  placed.connect(context.destination);
  source.start(context.currentTime + (tone.afterSeconds ?? 0));
}

export function playTune(notes: readonly number[]): void {
  // A timer, so that each note is built in a frame of its own.
  for (const [index, hertz] of notes.entries()) setTimeout(() => play(noteOf(hertz)), index * NOTE_GAP_MS);
}

export function prepare(sounds: readonly (Tone | number)[]): void {
  if (sounds === prepared) return;
  prepared = sounds;
  clearTimeout(preparing);
  const prepareFrom = (index: number): void => {
    const sound = sounds[index];
    if (sound === undefined) return;
    preparing = setTimeout(() => {
      bufferOf(typeof sound === "number" ? noteOf(sound) : sound);
      prepareFrom(index + 1);
    }, PREPARE_GAP_MS);
  };
  prepareFrom(0);
}

function bufferOf({ hertz, seconds, wave = "triangle", volume = 0.6, slide = 0 }: Tone): AudioBuffer {
  const recipe = [volume * ZZFX.volume, 0, hertz, 0.002, 0, seconds, WAVES[wave], 1, slide];
  const key = recipe.join();
  const buffer = built.get(key) ?? build(recipe);
  built.delete(key);
  built.set(key, buffer);
  const [oldest = ""] = built.keys();
  if (built.size > MOST_BUILT_TONES) built.delete(oldest);
  return buffer;
}

function build(recipe: number[]): AudioBuffer {
  const samples = Float32Array.from(ZZFX.buildSamples(...recipe));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
