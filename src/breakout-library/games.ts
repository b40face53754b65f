/** A level or a gauntlet in a program's hands. */
import { copyGauntlet, type Gauntlet, gauntlet } from "../breakout/gauntlet/gauntlet.ts";
import { packChoice, packInput } from "../breakout/sim/input.ts";
import { copyLevel, levelGame } from "../breakout/sim/level-game.ts";
import type { LevelGame } from "../breakout/sim/state.ts";
import { viewOf } from "../breakout/sim/view.ts";
import { InputError } from "../core/errors.ts";
import { appendInput, type InputLog, type TickInput } from "../core/input-log.ts";
import { insist, insistOnOptions } from "../core/insist.ts";
import { LONGEST_SEED } from "../core/schemas.ts";
import { type BreakoutRun, fitsARecording, recordGauntlet, recordLevel } from "../replay/breakout.ts";
import { formatRecording, MOST_RECORDING_BYTES, type Recording } from "../replay/recording.ts";
import type { Game, GauntletGame, GauntletView } from "./types.ts";

type Step = NonNullable<Parameters<GauntletGame["step"]>[0]>;

/** A game's inputs, in parts. Clones share all but the last, so that a clone costs the same however long the game. */
class History {
  #earlier: History | undefined;
  #latest: InputLog = [];

  constructor(earlier?: History) {
    this.#earlier = earlier;
  }

  add(input: TickInput): void {
    appendInput(this.#latest, input);
  }

  branch(): History {
    if (this.#latest.length > 0) {
      const shared = new History(this.#earlier);
      [shared.#latest, this.#latest, this.#earlier] = [this.#latest, [], shared];
    }
    return new History(this.#earlier);
  }

  whole(): InputLog {
    const parts: InputLog[] = [];
    for (let part: History | undefined = this; part; part = part.#earlier) parts.push(part.#latest);
    const log: InputLog = [];
    for (const [input, ticks] of parts.reverse().flat()) appendInput(log, input, ticks);
    return log;
  }
}

export function playLevel(game: LevelGame, history = new History()): Game {
  return {
    step(step = {}) {
      const input = steeringOf(checkStep(step, ["x", "fire"]), game);
      if (levelGame.isOver(game)) return;
      history.add(input);
      levelGame.step(game, input);
    },
    view: () => viewOf(game),
    clone: () => playLevel(copyLevel(game), history.branch()),
    recording() {
      const { setup, difficulty } = game;
      const { seed, lives } = setup;
      insist(
        seed.length <= LONGEST_SEED,
        `A recording's seed must have up to ${LONGEST_SEED} characters`,
        seed,
      );
      const areLives = lives === "unlimited" || lives <= difficulty.mostLives;
      insist(
        areLives,
        `A recording's lives must be "unlimited" or up to ${difficulty.mostLives}`,
        `${lives}`,
      );
      const run = { mode: "level", setup, inputs: history.whole(), state: game } as const;
      return textOf(run, recordLevel(run));
    },
  };
}

export function playGauntlet(game: Gauntlet, history = new History()): GauntletGame {
  return {
    step(step = {}) {
      const { choice } = checkStep(step, ["x", "fire", "choice"]);
      const { phase } = game;
      let input = steeringOf(step, game.level);
      if (phase.kind === "over") return;
      if (phase.kind === "choosing") {
        if (choice === undefined) return;
        const isOffered = typeof choice === "number" && choice in phase.offer;
        insist(isOffered, `The choice must be a number from 0 to ${phase.offer.length - 1}`, `${choice}`);
        input = packChoice(choice);
      }
      history.add(input);
      gauntlet.step(game, input);
    },
    view: () => viewOfGauntlet(game),
    clone: () => playGauntlet(copyGauntlet(game), history.branch()),
    recording() {
      const run = { mode: "gauntlet", setup: game.setup, inputs: history.whole(), state: game } as const;
      return textOf(run, recordGauntlet(run));
    },
  };
}

function viewOfGauntlet({ phase, level, stage, score, tally, build }: Gauntlet): GauntletView {
  const { left, right, paddle, balls, drops, bricks, walls } = viewOf(level);
  // biome-ignore format: one line for what a level's view has
  const view: GauntletView = {
    phase: phase.kind, score, misses: tally.miss ?? 0, left, right, paddle, balls, drops, bricks, walls,
    level: stage + 1, lives: level.lives, build: {},
  };
  for (const { id, count } of build) view.build[id] = count;
  if (phase.kind === "over") view.outcome = phase.outcome;
  if (phase.kind === "choosing") {
    view.offer = phase.offer.map(({ id }) => id);
    view.doubled = phase.offer.filter(({ count }) => count > 1).map(({ id }) => id);
  }
  return view;
}

function checkStep(step: Step, known: readonly (keyof Step)[]): Step {
  insist(typeof step === "object" && step !== null, "A step must be { x, fire }", step);
  return insistOnOptions(step, known);
}

function steeringOf(step: Step, { paddle }: LevelGame): TickInput {
  const { x = paddle.x, fire = false } = step;
  insist(
    typeof x === "number" && !Number.isNaN(x),
    "A step's x must be a number",
    Number.isNaN(x) ? "NaN" : x,
  );
  return packInput(x, fire);
}

function textOf(run: BreakoutRun, recording: Recording): string {
  const text = formatRecording(recording);
  if (text.length > MOST_RECORDING_BYTES || !fitsARecording(run))
    throw new InputError("This game is longer than a recording can hold.");
  return text;
}
