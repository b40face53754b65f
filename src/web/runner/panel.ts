import { signal } from "@preact/signals";
import { Hd44780 } from "../../lcd/chip/hd44780.ts";
import { Pcf8574 } from "../../lcd/chip/pcf8574.ts";
import { Display } from "../../lcd/driver/display.ts";
import { glyphReadings } from "../../lcd/game/readings.ts";
import { type Frame, PANEL } from "../../runner/frames/frame.ts";
import { multiplierOf } from "../../runner/sim/arcade.ts";
import type { Game } from "../../runner/sim/game.ts";
import type { RunnerEvent } from "../../runner/sim/rules.ts";
import { type Sound, type Tone, WIN_TUNE } from "../platform/sound.ts";

/** The page's LCD. Frames reach its controller as they would a real one's, and views read only the controller. */
export class Panel {
  readonly chip = new Hd44780(PANEL);
  /** The rows as text, joined by a line feed. */
  readonly text = signal("");
  /** Changes whenever any dot does. */
  readonly picture = signal("");
  readonly #display = new Display(new Pcf8574(this.chip));

  constructor(first: Frame = { lines: [] }) {
    this.show(first);
  }

  show(frame: Frame): void {
    this.#display.draw(frame.lines, frame);
    this.text.value = this.chip.lines(glyphReadings(this.#display)).join("\n");
    this.picture.value = JSON.stringify(this.chip.cells());
  }
}

const TONES: Readonly<Record<Exclude<RunnerEvent, "stage">, Tone>> = {
  swap: { hertz: 330, seconds: 0.04 },
  point: { hertz: 988, seconds: 0.05, volume: 0.25 },
  coin: { hertz: 784, seconds: 0.12, volume: 0.45, slide: 4 },
  "chain-lost": { hertz: 392, seconds: 0.2, wave: "triangle", slide: -4 },
  shield: { hertz: 440, seconds: 0.3, wave: "sine", slide: 6 },
  smash: { hertz: 260, seconds: 0.18, wave: "noise" },
  crash: { hertz: 120, seconds: 0.5, wave: "noise", slide: -1 },
};

/** A pentatonic scale, in semitones: each coin of a chain sounds a note higher. */
const CHAIN_NOTES = [0, 0, 2, 4, 7, 9, 12, 14, 16];

export function playSoundOf(event: RunnerEvent, game: Game, sound: Sound): void {
  const note = event === "coin" && game.kind === "arcade" ? CHAIN_NOTES[multiplierOf(game) - 1] : 0;
  if (event === "stage") sound.playTune(WIN_TUNE);
  else sound.play({ ...TONES[event], hertz: TONES[event].hertz * 2 ** ((note ?? 0) / 12) });
}

/** With the sound guide, a swap slides towards its lane's pitch, and no point is taken for something in the top lane. */
export function playGuidedSoundOf(event: RunnerEvent, game: Game, sound: Sound): void {
  if (event === "swap") sound.play({ hertz: 440, seconds: 0.07, slide: game.lane === 0 ? 12 : -8 });
  else if (event !== "point") playSoundOf(event, game, sound);
}
