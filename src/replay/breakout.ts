import * as v from "valibot";
import { type Gauntlet, gauntlet } from "../breakout/gauntlet/gauntlet.ts";
import { GAUNTLET } from "../breakout/gauntlet/rules.ts";
import { type GauntletSetup, GauntletSetupSchema } from "../breakout/gauntlet/setup.ts";
import { RULES, RULES_1, ticksIn } from "../breakout/rules/rules.ts";
import { type ClassicGame, type ClassicSetup, classic, playedMs } from "../breakout/sim/classic.ts";
import { levelGame } from "../breakout/sim/level-game.ts";
import { ClassicSetupSchema, LevelSetupSchema } from "../breakout/sim/schemas.ts";
import type { LevelGame, LevelSetup } from "../breakout/sim/state.ts";
import { check } from "../core/check.ts";
import { InputError } from "../core/errors.ts";
import { markOf } from "../core/helped.ts";
import { countTicks, formatInputs, type InputLog, inputsOf, parseInputs } from "../core/input-log.ts";
import { type Run, startRun } from "../core/simulation.ts";
import { t } from "../core/words.ts";
import { checkRules, type Recording, type Result } from "./recording.ts";

const MOST_TICKS = ticksIn(2 * 60 * 60);
/** A tick costs as much as it has balls. This is half an hour, the bot's longest run, with all that a level allows. */
const MOST_BALL_TICKS = ticksIn(30 * 60) * RULES_1.mostBalls;

export type BreakoutRun =
  | { mode: "classic"; setup: ClassicSetup; inputs: InputLog }
  /** Practice and the bot's runs are those with unlimited lives. */
  | { mode: "level"; setup: LevelSetup; inputs: InputLog }
  | { mode: "gauntlet"; setup: GauntletSetup; inputs: InputLog };

type Played<Setup, State> = Omit<Run<Setup, State, unknown>, "step">;

const RunSchema = v.variant("mode", [
  v.object({ mode: v.literal("classic"), setup: ClassicSetupSchema, inputs: v.string() }),
  v.object({ mode: v.literal("level"), setup: LevelSetupSchema, inputs: v.string() }),
  v.object({ mode: v.literal("gauntlet"), setup: GauntletSetupSchema, inputs: v.string() }),
]);

export function recordClassic({ setup, inputs, state }: Played<ClassicSetup, ClassicGame>): Recording {
  return record({ mode: "classic", setup, inputs }, classicResult(state));
}

export function recordLevel({ setup, inputs, state }: Played<LevelSetup, LevelGame>): Recording {
  const { title, author, bricks, bonuses } = setup.level;
  const level = { title, author, bricks, bonuses };
  return record({ mode: "level", setup: { ...setup, level }, inputs }, levelResult(state));
}

export function recordGauntlet({ setup, inputs, state }: Played<GauntletSetup, Gauntlet>): Recording {
  return record({ mode: "gauntlet", setup, inputs }, gauntletResult(state));
}

function record({ mode, setup: { rules, ...setup }, inputs }: BreakoutRun, result: Result): Recording {
  return { game: "breakout", rules, play: { mode, setup, inputs: formatInputs(inputs) }, result };
}

/** A game can be played for longer than a reader will replay it. */
export function fitsARecording({ mode, setup, inputs }: BreakoutRun): boolean {
  const ticks = countTicks(inputs);
  if (ticks > MOST_TICKS) return false;
  return mode !== "level" || ticks * RULES_1.mostBalls <= MOST_BALL_TICKS || !!replayLevel(setup, inputs);
}

export function readBreakoutRun(recording: Recording): BreakoutRun {
  const isGauntlet = v.is(v.object({ mode: v.literal("gauntlet") }), recording.play);
  checkRules(recording, (isGauntlet ? GAUNTLET : RULES).version);
  // The version stands beside the setup in a file, and inside it everywhere else.
  const { setup, ...rest } = check(v.looseObject({ setup: v.looseObject({}) }), recording.play, "recording");
  const play = check(RunSchema, { ...rest, setup: { ...setup, rules: recording.rules } }, "recording");
  return { ...play, inputs: parseInputs(play.inputs, MOST_TICKS) };
}

export function replayBreakout(recording: Recording): Result {
  const { mode, setup, inputs } = readBreakoutRun(recording);
  if (mode === "classic") return classicResult(startRun(classic, setup, inputs).state);
  if (mode === "gauntlet") return gauntletResult(startRun(gauntlet, setup, inputs).state);
  const game = replayLevel(setup, inputs);
  if (!game)
    throw new InputError(
      t("This recording is longer than the limit of 12 hours, counted once for each ball."),
    );
  return levelResult(game);
}

/** Undefined once it has cost more than the limit. */
function replayLevel(setup: LevelSetup, inputs: InputLog): LevelGame | undefined {
  const game = levelGame.create(setup);
  let ballTicks = 0;
  for (const input of inputsOf(inputs)) {
    if (levelGame.isOver(game)) break;
    ballTicks += game.balls.length;
    if (ballTicks > MOST_BALL_TICKS) return undefined;
    levelGame.step(game, input);
  }
  return game;
}

function classicResult(game: ClassicGame): Result {
  return { mode: "classic", ...progressOf(game) };
}

function levelResult(game: LevelGame): Result {
  const { level, difficulty, lives } = game.setup;
  return {
    mode: lives === "unlimited" ? "practice" : "level",
    level: level.title,
    difficulty,
    ...progressOf(game),
    misses: game.misses,
  };
}

function gauntletResult(game: Gauntlet): Result {
  const { setup, phase, score, medals, build, bestCombo } = game;
  return {
    mode: "gauntlet",
    ...(setup.day && { day: setup.day }),
    ...(setup.rank !== undefined && { rank: setup.rank }),
    outcome: phase.kind === "over" ? phase.outcome : "unfinished",
    score,
    levelsCleared: medals.length,
    build: build.map(({ id, count }) => (count > 1 ? `${id} x${count}` : id)).join(", "),
    bestCombo,
    timeMs: playedMs(game),
    ...markOf(setup),
  };
}

function progressOf(game: ClassicGame | LevelGame): Result {
  const { phase, score, bricksLeft } = game;
  return {
    outcome: phase.kind === "over" ? phase.outcome : "unfinished",
    score,
    bricksLeft,
    timeMs: playedMs(game),
    ...markOf(game.setup),
  };
}
