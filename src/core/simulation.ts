import { appendInput, type InputLog, inputsOf, type TickInput } from "./input-log.ts";

/** A game that advances in fixed ticks. The same setup and inputs give the same state everywhere. */
export interface Simulation<Setup, State, Event> {
  readonly ticksPerSecond: number;
  create(setup: Setup): State;
  /** Advances `state` by one tick, in place. The host makes sound and particles from the events. */
  step(state: State, input: TickInput): Event[];
  isOver(state: State): boolean;
}

/** A game being played. Its setup and inputs are all that need saving: the state follows from them. */
export interface Run<Setup, State, Event> {
  readonly setup: Setup;
  readonly state: State;
  readonly inputs: InputLog;
  /** Records and plays one tick. Does nothing once the game is over, so a result is final. */
  step(input: TickInput): Event[];
}

/** Starts a game, and first replays `earlier` inputs to resume one. */
export function startRun<Setup, State, Event>(
  simulation: Simulation<Setup, State, Event>,
  setup: Setup,
  earlier: InputLog = [],
): Run<Setup, State, Event> {
  const state = simulation.create(setup);
  const inputs: InputLog = [];
  const step = (input: TickInput): Event[] => {
    if (simulation.isOver(state)) return [];
    appendInput(inputs, input);
    return simulation.step(state, input);
  };
  for (const input of inputsOf(earlier)) {
    if (simulation.isOver(state)) break;
    step(input);
  }
  return { setup, state, inputs, step };
}
