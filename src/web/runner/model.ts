import { signal } from "@preact/signals";
import { Display } from "../../lcd/display.ts";
import type { Cabinet, Scene } from "../../runner/cabinet.ts";
import { classic, type RunnerEvent } from "../../runner/classic.ts";
import { PANEL } from "../../runner/frame.ts";
import { createLoop, type Loop } from "../shell/loop.ts";
import { playTone, type Tone } from "../shell/sound.ts";
import { offerHighScore } from "../storage/high-scores.stored.ts";
import { CLASSIC_SCORE, CURRENT, savedGames } from "./game.stored.ts";

const TONES: Readonly<Record<RunnerEvent, Tone>> = {
  swap: { hertz: 330, seconds: 0.04 },
  point: { hertz: 988, seconds: 0.06, volume: 0.35 },
  crash: { hertz: 120, seconds: 0.4, wave: "noise", slide: -1 },
};

/** Runs a cabinet in real time, with its sound and saving. */
export class RunnerModel {
  readonly lines = signal<readonly string[]>([]);
  readonly scene = signal<Scene>({ kind: "title" });
  readonly cabinet: Cabinet;
  readonly loop: Loop;
  readonly #display = new Display({
    ...PANEL,
    show: (lines) => {
      if (lines.join() !== this.lines.peek().join()) this.lines.value = lines;
    },
  });

  constructor(cabinet: Cabinet) {
    this.cabinet = cabinet;
    this.loop = createLoop({
      ticksPerSecond: classic.ticksPerSecond,
      tick: () => this.#tick(),
      draw: () => this.#draw(),
      isMoving: () => cabinet.isMoving,
      onStall: () => this.pause(),
    });
    this.#draw();
  }

  press(): void {
    this.cabinet.press();
    this.loop.wake();
  }

  pause(): void {
    this.cabinet.pause();
    this.#save();
    this.loop.wake();
  }

  togglePause(): void {
    if (this.cabinet.scene.kind === "paused") this.press();
    else this.pause();
  }

  #tick(): void {
    for (const event of this.cabinet.tick()) {
      playTone(TONES[event]);
      if (event === "point") this.#save();
      if (event !== "crash") continue;
      offerHighScore(CLASSIC_SCORE, this.cabinet.best);
      void savedGames.remove(CURRENT);
    }
  }

  #draw(): void {
    this.#display.draw(this.cabinet.lines());
    this.scene.value = this.cabinet.scene;
  }

  #save(): void {
    const { scene } = this.cabinet;
    if (scene.kind === "playing" || scene.kind === "paused") {
      void savedGames.put(CURRENT, { setup: scene.run.setup, inputs: scene.run.inputs });
    }
  }
}
