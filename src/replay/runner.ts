import * as v from "valibot";
import { check } from "../core/check.ts";
import { InputError } from "../core/errors.ts";
import { markOf } from "../core/helped.ts";
import { countTicks, formatInputs, type InputLog, parseInputs } from "../core/input-log.ts";
import { startRun } from "../core/simulation.ts";
import { t } from "../core/words.ts";
import { type RunnerRun, runner } from "../runner/sim/game.ts";
import { NEWEST_RULES, type RulesVersion, SWAP, TICKS_PER_SECOND } from "../runner/sim/rules.ts";
import { type RunnerSetup, RunnerSetupSchema } from "../runner/sim/setup.ts";
import { checkRules, type Recording, type Result } from "./recording.ts";

const MOST_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;

const Play = v.object({ setup: RunnerSetupSchema, inputs: v.string() });

export function recordRunner(run: RunnerRun): Recording {
  const { rules, ...setup } = run.setup;
  const play = { setup, inputs: formatInputs(run.inputs) };
  return { game: "runner", rules, play, result: resultOf(run) };
}

export const fitsARecording = ({ inputs }: RunnerRun): boolean => countTicks(inputs) <= MOST_TICKS;

export function readRunnerPlay(recording: Recording): { setup: RunnerSetup; inputs: InputLog } {
  checkRules(recording, NEWEST_RULES);
  const play = check(Play, recording.play, "recording");
  const inputs = parseInputs(play.inputs, MOST_TICKS);
  if (inputs.some(([input]) => input > SWAP)) {
    throw new InputError(t("This recording is damaged: the runner's only inputs are 0 and 1."));
  }
  return { setup: { ...play.setup, rules: recording.rules as RulesVersion }, inputs };
}

export function replayRunner(recording: Recording): Result {
  const { setup, inputs } = readRunnerPlay(recording);
  return resultOf(startRun(runner, setup, inputs));
}

function resultOf({ setup, state, inputs }: RunnerRun): Result {
  return {
    mode: setup.mode,
    ...(setup.mode === "daily" && { day: setup.seed }),
    score: state.score,
    ...(state.kind === "arcade" && { stage: state.stage }),
    crashed: state.crashed,
    timeMs: (countTicks(inputs) * 1000) / TICKS_PER_SECOND,
    ...markOf(setup),
  };
}
