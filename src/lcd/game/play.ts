import { createPacer, type Pace } from "../../core/pacer.ts";
import { createRandom, nextBelow, nextFraction } from "../../core/random.ts";
import { type CheckedFrame, checkFrame, checkGame, checkState, type GameSettings } from "./check.ts";
import type { LcdGame, LcdRandom } from "./game.ts";
import { createRepeatFilter } from "./repeats.ts";

/** What has happened since the last turn: some time passed, and then perhaps a key was pressed or the player left. */
export interface Turn {
  readonly elapsedMs: number;
  readonly key?: string;
  readonly isInterrupted?: boolean;
}

/** Time changes nothing unless a game is "running", so only then does a host need a timer. */
export type Phase = "running" | "idle" | "paused" | "over";

export interface Picture extends CheckedFrame {
  readonly phase: Phase;
}

/** How often a host draws a running game. A frame should cross a 100 kHz I2C bus in this time. */
export const FRAME_MS = 40;
/** So that a last desperate press does not start the next game. */
export const RESTART_DELAY_MS = 600;
const LARGEST_LIMIT = 0x1_0000_0000;

/** A game being played: its ticks, keys, random numbers and pause. It is told the time, and reads no clock. */
export class Play<State> {
  readonly settings: GameSettings;
  readonly #game: LcdGame<State>;
  readonly #random: LcdRandom;
  readonly #pace: (frameMs: number) => Pace;
  readonly #isNewPress = createRepeatFilter();
  #state: State;
  #keys: string[] = [];
  #isPaused = false;
  #hasPlayer = false;
  #nowMs = 0;
  #steppedAtMs = 0;

  constructor(game: LcdGame<State>, seed = "") {
    this.settings = checkGame(game);
    this.#game = game;
    this.#random = seededRandom(seed);
    this.#pace = createPacer(this.settings.ticksPerSecond);
    this.#state = this.#start(undefined);
  }

  /** Time passes first, so that a key lands on its own tick and not on the frame's first. */
  advance({ elapsedMs, key, isInterrupted }: Turn): Picture {
    this.#nowMs += elapsedMs;
    if (isInterrupted) this.#pause();
    if (this.#phase === "running") this.#run(elapsedMs);
    if (key !== undefined) this.#press(key);
    const frame = this.#game.frame(this.#state, { isPaused: this.#isPaused });
    return { ...checkFrame(frame), phase: this.#phase };
  }

  get score(): number | undefined {
    const score =
      typeof this.#game.score === "function" ? this.#game.score(this.#state) : Object(this.#state).score;
    return Number.isFinite(score) ? score : undefined;
  }

  get #phase(): Phase {
    if (this.#isPaused) return "paused";
    if (this.#game.isOver?.(this.#state)) return "over";
    // A key that came just before the game fell idle is still owed its step.
    return this.#game.isIdle?.(this.#state) && this.#keys.length === 0 ? "idle" : "running";
  }

  #run(elapsedMs: number): void {
    const pace = this.#pace(elapsedMs);
    if (pace.kind === "running") {
      for (let tick = 0; tick < pace.ticks && this.#phase === "running"; tick++) this.#step();
    } else if (this.#hasPlayer) this.#pause();
  }

  #pause(): void {
    if (this.#phase === "running") this.#isPaused = true;
  }

  #press(key: string): void {
    const phase = this.#phase;
    const isNew = this.#isNewPress(key, this.#nowMs);
    this.#hasPlayer = true;
    if (!isNew && (key === "p" || this.#game.ignoresHeldKeys)) return;
    if (phase === "paused") this.#isPaused = false;
    else if (key === "p") this.#pause();
    else if (phase !== "over") {
      this.#keys.push(key);
      if (phase === "idle") this.#step();
    } else if ((key === "space" || key === "enter") && this.#nowMs - this.#steppedAtMs >= RESTART_DELAY_MS) {
      this.#state = this.#start(this.#state);
    }
  }

  #start(previous: State | undefined): State {
    return checkState(this.#game.start({ random: this.#random, previous }), "start");
  }

  #step(): void {
    const next = this.#game.step(this.#state, { keys: this.#keys.splice(0), random: this.#random });
    // `(state) => state.x++` returns a number by accident, which is no new state.
    if (typeof next === typeof this.#state || next instanceof Promise)
      this.#state = checkState(next as State, "step");
    this.#steppedAtMs = this.#nowMs;
  }
}

function seededRandom(seed: string): LcdRandom {
  const random = createRandom(seed);
  return (limit) => {
    if (limit === undefined) return nextFraction(random);
    if (Number.isInteger(limit) && limit >= 1 && limit <= LARGEST_LIMIT) return nextBelow(random, limit);
    throw new RangeError(`random takes nothing, or a whole number from 1 to ${LARGEST_LIMIT}, not ${limit}.`);
  };
}
