import type { Run, Simulation } from "../core/simulation.ts";
import { type ArcadeGame, columnAhead, createArcade, stepArcade } from "./arcade.ts";
import { type ClassicGame, classicSpeed, createClassic, stepClassic } from "./classic.ts";
import type { RunnerSetup } from "./modes.ts";
import { type Lane, type RunnerEvent, type Thing, TICKS_PER_SECOND } from "./rules.ts";
import { stageOf } from "./stages.ts";

export type Game = ClassicGame | ArcadeGame;
export type RunnerRun = Run<RunnerSetup, Game, RunnerEvent>;

export const runner: Simulation<RunnerSetup, Game, RunnerEvent> = {
  ticksPerSecond: TICKS_PER_SECOND,
  create: ({ mode, seed }) => (mode === "classic" ? createClassic(seed) : createArcade(`${mode}/${seed}`)),
  step(game, input) {
    if (game.crashed) return [];
    return game.rules === "classic" ? stepClassic(game, input) : stepArcade(game, input);
  },
  isOver: (game) => game.crashed,
};

/** What is in a cell of the field. The ship is in column 0. */
export function thingAt(game: Game, column: number, lane: Lane): Thing | undefined {
  if (game.rules === "classic") return game.columns[column] === lane ? "obstacle" : undefined;
  const ahead = columnAhead(game, column);
  return ahead?.lane === lane ? ahead.thing : undefined;
}

export function speedOf(game: Game): number {
  return game.rules === "classic" ? classicSpeed(game) : stageOf(game.stage).speed;
}
