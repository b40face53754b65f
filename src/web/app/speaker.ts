import { afterPaint, systemClock } from "../platform/clock.ts";
import type { Sound } from "../platform/sound.ts";

/** Silent until the first gesture, which fetches the synthesiser. */
export function createSpeaker(isOn: () => boolean): Sound {
  let synthesiser: typeof import("./synthesiser.ts") | undefined;
  let wanted: Parameters<Sound["prepare"]>[0] = [];

  // Browsers start audio only on a gesture: at first, and again after iOS has interrupted it for a call or another app.
  async function wake(): Promise<void> {
    // Starting audio takes several frames, which the first move must not wait for.
    if (!synthesiser) await new Promise<void>((done) => afterPaint(systemClock, done));
    synthesiser ??= await import("./synthesiser.ts");
    prepare(wanted);
    await synthesiser.resume();
  }
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, () => wake().catch(staySilent), { capture: true });

  function prepare(sounds: typeof wanted): void {
    wanted = sounds;
    if (isOn()) synthesiser?.prepare(sounds);
  }

  return {
    play: (tone) => isOn() && synthesiser?.play(tone),
    playTune: (notes) => isOn() && synthesiser?.playTune(notes),
    prepare,
  };
}

function staySilent(): void {
  // A device without audio plays in silence.
}
