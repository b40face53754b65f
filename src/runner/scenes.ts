import type { InputLog } from "../core/input-log.ts";
import { startRun } from "../core/simulation.ts";
import { type Frame, shownScore } from "./frames/frame.ts";
import { CRASH_TICKS, endFrame, gameFrame, titleFrame } from "./frames/screens.ts";
import { botInput } from "./sim/bot.ts";
import { type Game, type RunnerRun, runner } from "./sim/game.ts";
import { COAST, type Lane, type RunnerEvent, SWAP, TICKS_PER_SECOND } from "./sim/rules.ts";
import { type Mode, newSetup, type RunnerSetup, scoreKey } from "./sim/setup.ts";

export type Scene =
  | { kind: "title" }
  | { kind: "demo"; game: Game; ticks: number }
  | { kind: "playing"; run: RunnerRun }
  | { kind: "over"; run: RunnerRun; isBest: boolean; ticks: number };

/** How long a host leaves the title standing before it starts the demo. */
export const DEMO_DELAY_MS = 5000;
const DEMO_TICKS = 15 * TICKS_PER_SECOND;
/** The course stands still for three of these before a paused run goes on. */
const BEAT_TICKS = TICKS_PER_SECOND / 2;

/** The whole one-button machine, from title to game over. A host feeds it presses and ticks, and shows its frames. */
export class Scenes {
  readonly mode: Mode;
  scene: Scene = { kind: "title" };
  /** Whether the host is slowing the game down. A run that is played so for one tick stays marked. */
  isHelped = false;
  readonly #nextSeed: () => string;
  readonly #bests: Map<string, number>;
  #waitingSwaps = 0;
  #countInTicks = 0;

  /** `bests` holds the best scores by `scoreKey`, and is kept up to date. */
  constructor(mode: Mode, nextSeed: () => string, bests = new Map<string, number>()) {
    this.mode = mode;
    this.#nextSeed = nextSeed;
    this.#bests = bests;
  }

  /** The player's run, unless the title or the demo is showing. */
  get run(): RunnerRun | undefined {
    return "run" in this.scene ? this.scene.run : undefined;
  }

  get best(): number {
    const setup = this.run?.setup ?? { ...this.#nextSetup(), ...(this.isHelped && { helped: true }) };
    return this.#bests.get(scoreKey(setup)) ?? 0;
  }

  /** 3, 2 and 1 before a paused run goes on, and otherwise 0. */
  get countIn(): number {
    return Math.ceil(this.#countInTicks / BEAT_TICKS);
  }

  /** Whether ticks would change anything. */
  get isMoving(): boolean {
    const { scene } = this;
    return scene.kind === "over"
      ? scene.ticks < CRASH_TICKS
      : scene.kind === "playing" || scene.kind === "demo";
  }

  /** Whether a press would begin a run. */
  get canStart(): boolean {
    return this.scene.kind === "over" ? !this.isMoving : this.scene.kind !== "playing";
  }

  /** The one button. With a `lane`, a ship that is already bound for it stays there. */
  press(lane?: Lane): void {
    const { scene } = this;
    if (this.canStart) this.start();
    // A press on the last beat is only a little early. One before it was meant to end the pause.
    else if (this.countIn > 1) return;
    // Presses queue up, so that two in one tick are both played.
    else if (scene.kind === "playing" && (scene.run.state.lane + this.#waitingSwaps) % 2 !== lane)
      this.#waitingSwaps++;
  }

  /** Begins a run, or goes on with one that had these `inputs`. */
  start(setup = this.#nextSetup(), inputs: InputLog = []): void {
    this.#waitingSwaps = 0;
    this.#countInTicks = 0;
    this.scene = { kind: "playing", run: startRun(runner, setup, inputs) };
  }

  /** Call it for a pause: the ticks after it count the player in. */
  hold(): void {
    if (this.scene.kind === "playing") this.#countInTicks = 3 * BEAT_TICKS;
  }

  /** Shows the game over of a run that ended earlier, with its crash played out. */
  showEnding(setup: RunnerSetup, inputs: InputLog, isBest: boolean): void {
    this.scene = { kind: "over", run: startRun(runner, setup, inputs), isBest, ticks: CRASH_TICKS };
  }

  /** Lets the bot play for a while, if the title is showing. Its seed is not the player's, so it gives nothing away. */
  startDemo(): void {
    if (this.scene.kind !== "title") return;
    this.scene = {
      kind: "demo",
      game: runner.create(newSetup(this.mode, `demo/${this.#nextSeed()}`)),
      ticks: 0,
    };
  }

  endDemo(): void {
    if (this.scene.kind === "demo") this.scene = { kind: "title" };
  }

  /** Advances by one tick. The demo is silent: it reports no events. */
  tick(): RunnerEvent[] {
    const { scene } = this;
    if (this.#countInTicks > 0) this.#countInTicks--;
    else if (scene.kind === "playing") return this.#play(this.#marked(scene.run));
    if (scene.kind === "over") scene.ticks++;
    if (scene.kind === "demo") {
      runner.step(scene.game, botInput(scene.game));
      if (++scene.ticks >= DEMO_TICKS) this.endDemo();
    }
    return [];
  }

  frame(isPaused = false): Frame {
    const { scene } = this;
    switch (scene.kind) {
      case "title":
        return titleFrame(this.mode, this.best);
      case "demo":
        return gameFrame(scene.game, "BOT");
      case "playing":
        return gameFrame(scene.run.state, this.countIn > 0 && !isPaused ? `${this.countIn}..` : undefined);
      case "over":
        return endFrame(
          scene.run.state,
          scene.ticks,
          scene.isBest ? "New best!" : `Best ${shownScore(this.best)}`,
        );
    }
  }

  #nextSetup(): RunnerSetup {
    return newSetup(this.mode, this.#nextSeed());
  }

  #marked(run: RunnerRun): RunnerRun {
    if (!this.isHelped || run.setup.helped) return run;
    this.scene = { kind: "playing", run: { ...run, setup: { ...run.setup, helped: true } } };
    return this.scene.run;
  }

  #play(run: RunnerRun): RunnerEvent[] {
    const events = run.step(this.#waitingSwaps > 0 ? SWAP : COAST);
    this.#waitingSwaps = Math.max(0, this.#waitingSwaps - 1);
    if (run.state.crashed) {
      const isBest = run.state.score > this.best;
      this.#bests.set(scoreKey(run.setup), Math.max(this.best, run.state.score));
      this.scene = { kind: "over", run, isBest, ticks: 0 };
    }
    return events;
  }
}
