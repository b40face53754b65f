import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Vector } from "../../../breakout/rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../breakout/rules/rules.ts";
import type { Effect } from "../../../breakout/sim/state.ts";
import type { InputLog, TickInput } from "../../../core/input-log.ts";
import type { Sound } from "../../platform/sound.ts";
import type { ReplayedGame } from "../../simulation/replay.ts";
import {
  type FieldEvent,
  type FieldRun,
  type Figures,
  figuresOf,
  gameOf,
  guideOf,
  type Scene,
  sceneOf,
  startFieldRun,
} from "./run.ts";
import { Sounds } from "./sounds.ts";

/** The field's view gives it one. Without a page there is none. */
export interface FieldRenderer {
  /** Forgets trails and debris. */
  clear(): void;
  /** Call after every tick. */
  follow(scene: Scene, events: readonly FieldEvent[]): void;
  animate(): boolean;
  /** `frameMs` is 0 after a rest. */
  draw(scene: Scene, blend: number, frameMs: number, guide: readonly Vector[]): void;
}

/** A timer's bar moves in steps, so that most frames leave the page alone. */
const TIMER_STEP_TICKS = TICKS_PER_SECOND / 4;

/** A run as it is seen and heard, whether a player or a replay gives its inputs. */
export class FieldModel<Run extends FieldRun = FieldRun> implements ReplayedGame {
  readonly ticksPerSecond = TICKS_PER_SECOND;
  /** As of the last frame. Each is a signal of its own, so a new score does not draw the whole screen again. */
  readonly shown: { readonly [Name in keyof Figures]: ReadonlySignal<Figures[Name]> };
  readonly timers = signal<readonly Effect[]>([]);
  renderer: FieldRenderer | undefined;
  showsGuide = false;
  hasSoundGuide = false;
  readonly #run: Signal<Run>;
  readonly #figures: Signal<Figures>;
  readonly #sounds: Sounds;

  constructor(run: Run, sound: Sound) {
    this.#run = signal(run);
    this.#figures = signal(figuresOf(run));
    this.#sounds = new Sounds(sound);
    const names = Object.keys(this.#figures.peek()) as (keyof Figures)[];
    const signals = names.map((name) => [name, computed(() => this.#figures.value[name])]);
    this.shown = Object.fromEntries(signals);
  }

  /** A component that reads this is drawn again for the next run. */
  get run(): Run {
    return this.#run.value;
  }

  set run(run: Run) {
    this.#run.value = run;
    this.renderer?.clear();
    this.#publish();
  }

  load(inputs: InputLog): void {
    this.run = startFieldRun<Run>({ ...this.run, inputs });
  }

  step(input: TickInput): FieldEvent[] {
    const events = this.run.step(input);
    for (const event of events) {
      if (this.hasSoundGuide) this.#sounds.playGuided(event, gameOf(this.run));
      else this.#sounds.play(event);
    }
    this.renderer?.follow(sceneOf(this.run), events);
    return events;
  }

  animate(): boolean {
    return this.renderer?.animate() ?? false;
  }

  draw(blend: number, frameMs: number): void {
    this.#sounds.nextFrame();
    this.#publish();
    this.renderer?.draw(sceneOf(this.run), blend, frameMs, this.showsGuide ? guideOf(this.run) : []);
  }

  #publish(): void {
    const figures = figuresOf(this.run);
    const timers = (figures.phase === "playing" ? sceneOf(this.run).effects : []).map((effect) => ({
      ...effect,
      ticksLeft: Math.ceil(effect.ticksLeft / TIMER_STEP_TICKS) * TIMER_STEP_TICKS,
    }));
    this.#figures.value = figures;
    if (JSON.stringify(timers) !== JSON.stringify(this.timers.peek())) this.timers.value = timers;
  }
}
