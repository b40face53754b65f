import { afterPaint, systemClock } from "../platform/clock.ts";
import type { Sound, Tone } from "../platform/sound.ts";

type Synthesiser = typeof import("zzfx").ZZFX;

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 } as const;
const NOTE_GAP_MS = 90;
const MOST_BUILT_TONES = 200;
/** About one tone a frame. */
const PREPARE_GAP_MS = 15;

const noteOf = (hertz: number): Tone => ({ hertz, seconds: 0.25 });

export function createSpeaker(isOn: () => boolean): Sound {
  let synthesiser: Synthesiser | undefined;
  /** Building a tone takes longer than drawing a frame. The one heard longest ago comes first, and goes first. */
  const built = new Map<string, AudioBuffer>();
  let unprepared: Tone[] = [];
  let preparing: ReturnType<typeof setTimeout> | undefined;

  // Browsers start audio only on a gesture: at first, when zzfx is imported, and again after iOS has
  // interrupted it for a call or another app.
  async function wake(): Promise<void> {
    // Starting audio takes several frames, which the first move must not wait for.
    if (!synthesiser) await new Promise<void>((done) => afterPaint(systemClock, done));
    synthesiser ??= (await import("zzfx")).ZZFX;
    prepareNext();
    if (synthesiser.audioContext.state !== "running") await synthesiser.audioContext.resume();
  }
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, () => wake().catch(staySilent), { capture: true });

  function bufferOf(synthesiser: Synthesiser, tone: Tone): AudioBuffer {
    const { hertz, seconds, wave = "triangle", volume = 0.6, slide = 0 } = tone;
    const recipe = [volume * synthesiser.volume, 0, hertz, 0.002, 0, seconds, WAVES[wave], 1, slide];
    const key = recipe.join();
    const buffer = built.get(key) ?? buildTone(synthesiser, recipe);
    built.delete(key);
    built.set(key, buffer);
    const [oldest = ""] = built.keys();
    if (built.size > MOST_BUILT_TONES) built.delete(oldest);
    return buffer;
  }

  function play(tone: Tone): void {
    if (!isOn() || !synthesiser) return;
    const source = new AudioBufferSourceNode(synthesiser.audioContext, {
      buffer: bufferOf(synthesiser, tone),
    });
    source.connect(synthesiser.audioContext.destination);
    source.start();
  }

  function playTune(notes: readonly number[]): void {
    for (const [index, hertz] of notes.entries()) setTimeout(() => play(noteOf(hertz)), index * NOTE_GAP_MS);
  }

  function prepare(sounds: readonly (Tone | number)[]): void {
    unprepared = sounds.map((sound) => (typeof sound === "number" ? noteOf(sound) : sound));
    prepareNext();
  }

  function prepareNext(): void {
    clearTimeout(preparing);
    preparing = setTimeout(() => {
      const [tone, ...rest] = unprepared;
      if (!tone || !isOn() || !synthesiser) return;
      bufferOf(synthesiser, tone);
      unprepared = rest;
      prepareNext();
    }, PREPARE_GAP_MS);
  }

  return { play, playTune, prepare };
}

function buildTone(synthesiser: Synthesiser, recipe: number[]): AudioBuffer {
  const samples = Float32Array.from(synthesiser.buildSamples(...recipe));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: synthesiser.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function staySilent(): void {
  // A device without audio plays in silence.
}
