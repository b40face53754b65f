import type { InputLog } from "../core/input-log.ts";
import { type Run, startRun } from "../core/simulation.ts";
import { type ClassicGame, COAST, classic, type RunnerEvent, type RunnerSetup, SWAP } from "./classic.ts";
import { centred, gameFrame } from "./frame.ts";

export type RunnerRun = Run<RunnerSetup, ClassicGame, RunnerEvent>;

export type Scene =
  | { kind: "title" }
  | { kind: "playing" | "paused"; run: RunnerRun }
  | { kind: "over"; run: RunnerRun; isBest: boolean; ticks: number };

const CRASH_TICKS = 0.6 * classic.ticksPerSecond;

/** The whole one-button machine, from title to game over. A host feeds it presses and ticks, and draws its lines. */
export class Cabinet {
  scene: Scene = { kind: "title" };
  best = 0;
  readonly #newSeed: () => string;
  #waitingSwaps = 0;

  constructor(newSeed: () => string) {
    this.#newSeed = newSeed;
  }

  /** Whether ticks would change anything. */
  get isMoving(): boolean {
    return this.scene.kind === "playing" || (this.scene.kind === "over" && this.scene.ticks < CRASH_TICKS);
  }

  press(): void {
    // Presses queue up, so that two in one tick are both played.
    if (this.scene.kind === "playing") this.#waitingSwaps++;
    else if (this.scene.kind === "paused") this.scene = { kind: "playing", run: this.scene.run };
    else if (!this.isMoving) {
      this.#waitingSwaps = 0;
      this.scene = { kind: "playing", run: startRun(classic, { seed: this.#newSeed() }) };
    }
  }

  pause(): void {
    if (this.scene.kind === "playing") this.scene = { kind: "paused", run: this.scene.run };
  }

  restore(setup: RunnerSetup, inputs: InputLog): void {
    const run = startRun(classic, setup, inputs);
    if (!run.state.crashed) this.scene = { kind: "paused", run };
  }

  tick(): RunnerEvent[] {
    if (this.scene.kind === "over") this.scene.ticks++;
    if (this.scene.kind !== "playing") return [];
    const { run } = this.scene;
    const events = run.step(this.#waitingSwaps > 0 ? SWAP : COAST);
    this.#waitingSwaps = Math.max(0, this.#waitingSwaps - 1);
    if (run.state.crashed) {
      this.scene = { kind: "over", run, isBest: run.state.score > this.best, ticks: 0 };
      this.best = Math.max(this.best, run.state.score);
    }
    return events;
  }

  lines(): string[] {
    const { scene } = this;
    if (scene.kind === "title")
      return centred(this.best ? `RUNNER Best ${this.best}` : "LCD RUNNER", "Space/tap: swap");
    if (scene.kind === "paused") return centred("PAUSED", "Space/tap: go on");
    if (scene.kind !== "over" || this.isMoving) return gameFrame(scene.run.state);
    return centred(`GAME OVER ${scene.run.state.score}`, scene.isBest ? "New best!" : `Best ${this.best}`);
  }
}
