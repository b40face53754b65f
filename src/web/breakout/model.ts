import { type Signal, signal } from "@preact/signals";
import {
  type ClassicEvent,
  type ClassicGame,
  type ClassicSetup,
  classic,
  type Phase,
  playedMs,
  remainingMs,
} from "../../breakout/classic.ts";
import type { Vector } from "../../breakout/collision.ts";
import { boxOfCell } from "../../breakout/grid.ts";
import { CLASSIC } from "../../breakout/tuning.ts";
import { mix } from "../../core/math.ts";
import { type Run, startRun } from "../../core/simulation.ts";
import { formatClock } from "../../core/text.ts";
import { createLoop, type Loop } from "../shell/loop.ts";
import { prefersReducedMotion } from "../shell/preferences.ts";
import { playLossTune, playTone, playWinTune } from "../shell/sound.ts";
import { offerHighScore } from "../storage/high-scores.stored.ts";
import { Effects } from "./effects.ts";
import { CLASSIC_SAVE, CLASSIC_SCORE, savedGames, settings } from "./game.stored.ts";
import { colourOfBrick } from "./paint.ts";
import { Steering } from "./steering.ts";

type ClassicRun = Run<ClassicSetup, ClassicGame, ClassicEvent>;

/** Runs a Classic game in real time, with its sound, effects and saving. */
export class BreakoutModel {
  readonly steering = new Steering();
  readonly phase = signal<Phase>({ kind: "serving" });
  readonly score = signal(0);
  readonly clock = signal("");
  readonly isPaused = signal(false);
  readonly isNewBest = signal(false);
  readonly best: Signal<number>;
  readonly loop: Loop;
  paint: (game: ClassicGame, ball: Vector, effects: Effects) => void = () => {};
  #run: ClassicRun;
  #effects = new Effects();
  #ballBefore: Vector;
  #combo = 0;

  constructor(run: ClassicRun, best: number) {
    this.#run = run;
    this.#ballBefore = { ...run.state.ball };
    this.best = signal(best);
    this.isPaused.value = run.state.phase.kind === "playing";
    this.loop = createLoop({
      ticksPerSecond: classic.ticksPerSecond,
      tick: () => this.#tick(),
      draw: (blend) => this.#draw(blend),
      isMoving: () =>
        !this.isPaused.value &&
        (this.phase.value.kind === "playing" || this.steering.isSteeringByKey || this.#effects.isMoving),
      onStall: () => this.pause(),
    });
    this.#publish();
  }

  /** The one button: serves, goes on after a pause, or plays again. */
  press(): void {
    if (this.phase.value.kind === "over") this.restart();
    else if (this.isPaused.value) this.togglePause();
    else this.steering.fire();
    this.loop.wake();
  }

  pause(): void {
    if (this.phase.value.kind !== "playing") return;
    this.isPaused.value = true;
    this.#save();
  }

  togglePause(): void {
    if (!this.isPaused.value) this.pause();
    else {
      this.isPaused.value = false;
      this.steering.resumeGently();
      this.loop.wake();
    }
  }

  restart(): void {
    this.#run = startRun(classic, { timeLimitSeconds: settings.value.timeLimitSeconds });
    this.#effects = new Effects();
    this.isPaused.value = false;
    this.isNewBest.value = false;
    void savedGames.remove(CLASSIC_SAVE);
    this.#publish();
    this.loop.wake();
  }

  #tick(): void {
    if (this.isPaused.value) return;
    const game = this.#run.state;
    this.#ballBefore = { ...game.ball };
    for (const event of this.#run.step(this.steering.nextInput(game.paddle))) this.#react(event);
    const isPlaying = game.phase.kind === "playing";
    this.#effects.tick(isPlaying ? game.ball : undefined);
    if (isPlaying && game.playedTicks % classic.ticksPerSecond === 0) this.#save();
    this.#publish();
  }

  #react(event: ClassicEvent): void {
    if (event.kind === "brick") {
      playTone({ hertz: 440 * 2 ** (Math.min(this.#combo++, 12) / 6), seconds: 0.09 });
      if (!prefersReducedMotion())
        this.#effects.shatter(boxOfCell(CLASSIC.grid, event.cell), colourOfBrick(event.cell));
    } else if (event.kind === "over") {
      (event.outcome === "won" ? playWinTune : playLossTune)();
      const { score } = this.#run.state;
      this.isNewBest.value = score > this.best.value;
      this.best.value = Math.max(this.best.value, score);
      offerHighScore(CLASSIC_SCORE, score);
      void savedGames.remove(CLASSIC_SAVE);
    } else {
      if (event.kind !== "wall") this.#combo = 0;
      playTone({ hertz: event.kind === "wall" ? 165 : 247, seconds: 0.06 });
    }
  }

  #draw(blend: number): void {
    const game = this.#run.state;
    const ball = {
      x: mix(this.#ballBefore.x, game.ball.x, blend),
      y: mix(this.#ballBefore.y, game.ball.y, blend),
    };
    this.paint(game, game.phase.kind === "playing" ? ball : game.ball, this.#effects);
  }

  #publish(): void {
    const game = this.#run.state;
    const leftMs = remainingMs(game);
    this.phase.value = game.phase;
    this.score.value = game.score;
    this.clock.value = formatClock(leftMs === undefined ? playedMs(game) : Math.ceil(leftMs / 1000) * 1000);
  }

  #save(): void {
    void savedGames.put(CLASSIC_SAVE, { setup: this.#run.setup, inputs: this.#run.inputs });
  }
}
