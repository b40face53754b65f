import { type InputLog, inputsOf } from "../core/input-log.ts";
import { centred, type Frame, shownScore } from "./frame.ts";
import { type Game, runner } from "./game.ts";
import type { RunnerSetup } from "./modes.ts";
import type { RunnerEvent } from "./rules.ts";
import { CRASH_TICKS, endFrame, gameFrame } from "./screens.ts";

const VERDICT = "End of replay";

/** A recorded run, played again tick by tick. */
export class Playback {
  readonly game: Game;
  readonly #inputs: Iterator<number, void>;
  #ticksSinceEnd = 0;

  constructor(setup: RunnerSetup, inputs: InputLog) {
    this.game = runner.create(setup);
    this.#inputs = inputsOf(inputs);
  }

  get isOver(): boolean {
    return this.#ticksSinceEnd >= CRASH_TICKS;
  }

  tick(): RunnerEvent[] {
    const input = this.game.crashed ? undefined : this.#inputs.next().value;
    if (typeof input === "number") return runner.step(this.game, input);
    this.#ticksSinceEnd++;
    return [];
  }

  frame(): Frame {
    if (this.game.crashed) return endFrame(this.game, this.#ticksSinceEnd, VERDICT);
    return this.isOver ? centred(`SCORE ${shownScore(this.game.score)}`, VERDICT) : gameFrame(this.game);
  }
}
