import { cueOfHit } from "../../../breakout/assist/cues.ts";
import type { AnyGame } from "../../../breakout/assist/forecast.ts";
import { BONUSES } from "../../../breakout/rules/bonuses.ts";
import type { CueKind } from "../../../core/cue.ts";
import { LOSS_TUNE, type Sound, type Tone, WIN_TUNE } from "../../platform/sound.ts";
import { playCue } from "../../platform/voices.ts";
import { TIERS } from "./combo.ts";
import { ENDINGS, type FieldEvent } from "./run.ts";

/** A pentatonic scale in semitones, so that any combo is a tune. */
const COMBO_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
/** Past the scale's end, a combo goes round its top notes. */
const TOP_NOTES = 5;
const FANFARE_SEMITONES = [0, 4, 7, 12, 16, 19, 24];

const TONES: Partial<Record<FieldEvent["kind"], Tone>> = {
  serve: { hertz: 247, seconds: 0.06 },
  paddle: { hertz: 247, seconds: 0.06 },
  wall: { hertz: 165, seconds: 0.06 },
  damage: { hertz: 740, seconds: 0.05, wave: "saw", volume: 0.25 },
  clang: { hertz: 123, seconds: 0.06 },
  grow: { hertz: 294, seconds: 0.1, wave: "sine", slide: 6 },
  explode: { hertz: 70, seconds: 0.3, wave: "noise", volume: 0.5 },
  shoot: { hertz: 900, seconds: 0.07, wave: "saw", volume: 0.15, slide: -20 },
  miss: { hertz: 220, seconds: 0.4, slide: -1 },
  idle: { hertz: 392, seconds: 0.15, wave: "sine", slide: -3 },
  sparks: { hertz: 1175, seconds: 0.08, wave: "sine", volume: 0.15, slide: 14 },
  zap: { hertz: 1480, seconds: 0.09, wave: "saw", volume: 0.18, slide: -40 },
  beam: { hertz: 1320, seconds: 0.2, wave: "saw", volume: 0.2, slide: -12 },
  quake: { hertz: 55, seconds: 0.5, wave: "noise", volume: 0.5 },
  creep: { hertz: 82, seconds: 0.18, wave: "saw", volume: 0.3 },
  net: { hertz: 196, seconds: 0.25, wave: "sine", slide: 10 },
  collapse: { hertz: 49, seconds: 0.9, wave: "noise", volume: 0.7 },
};

const TUNES: Partial<Record<FieldEvent["kind"], readonly number[]>> = {
  frenzy: [392, 523, 392, 523, 784],
  life: [784, 1047, 1319],
  cleared: WIN_TUNE,
  chosen: [523, 784],
};

const GOOD_CATCH: Tone = { hertz: 660, seconds: 0.18, wave: "sine", slide: 8 };
const BAD_CATCH: Tone = { hertz: 200, seconds: 0.22, wave: "saw", volume: 0.35, slide: -2 };

const pitch = (semitones: number): number => 440 * 2 ** (semitones / 12);

const comboTone = (semitones: number): Tone => ({ hertz: pitch(semitones), seconds: 0.09 });

function comboSemitones(combo: number): number {
  const beyond = combo - 1 - COMBO_SEMITONES.length;
  return COMBO_SEMITONES.at(beyond < 0 ? beyond : (beyond % TOP_NOTES) - TOP_NOTES) ?? 0;
}

/** A blast breaks many bricks at once, so each kind of event is heard once a frame. */
export class Sounds {
  readonly #sound: Sound;
  readonly #heard = new Set<FieldEvent["kind"] | CueKind>();

  constructor(sound: Sound) {
    this.#sound = sound;
    sound.prepare([
      ...Object.values(TONES),
      ...COMBO_SEMITONES.map(comboTone),
      GOOD_CATCH,
      BAD_CATCH,
      ...FANFARE_SEMITONES.map(pitch),
      ...Object.values(TUNES).flat(),
    ]);
  }

  nextFrame(): void {
    this.#heard.clear();
  }

  /** With the sound guide, a hit is heard as its cue, and no fanfare drowns the ball. */
  playGuided(event: FieldEvent, game: AnyGame): void {
    const cue = cueOfHit(game, event);
    if (!cue) this.play(event);
    else if (!this.#heard.has(cue.kind)) playCue(this.#sound, cue);
    if (cue) this.#heard.add(cue.kind);
  }

  play(event: FieldEvent): void {
    const sound = this.#sound;
    // Each tier of a combo has a longer fanfare than the one before.
    const tier = event.kind === "break" ? TIERS.findIndex(({ from }) => from === event.combo) : -1;
    if (tier >= 0) sound.playTune(FANFARE_SEMITONES.slice(0, tier + 3).map(pitch));
    if (this.#heard.has(event.kind)) return;
    this.#heard.add(event.kind);
    const [tone, tune] = [TONES[event.kind], TUNES[event.kind]];
    if (tone) sound.play(tone);
    else if (tune) sound.playTune(tune);
    else if (event.kind === "catch") sound.play(BONUSES[event.code].isBad ? BAD_CATCH : GOOD_CATCH);
    else if (event.kind === "break") sound.play(comboTone(comboSemitones(event.combo)));
    else if (event.kind === "over")
      sound.playTune(ENDINGS[event.outcome].isWin || event.outcome === "skipped" ? WIN_TUNE : LOSS_TUNE);
  }
}
