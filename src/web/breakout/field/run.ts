import type { AnyGame } from "../../../breakout/assist/forecast.ts";
import { type Gauntlet, type GauntletEvent, gauntlet } from "../../../breakout/gauntlet/gauntlet.ts";
import type { GauntletSetup } from "../../../breakout/gauntlet/setup.ts";
import { type Modifiers, UNMODIFIED } from "../../../breakout/rules/bonuses.ts";
import type { Vector } from "../../../breakout/rules/geometry.ts";
import { type Field, TICKS_PER_SECOND } from "../../../breakout/rules/rules.ts";
import {
  type ClassicEvent,
  type ClassicGame,
  type ClassicSetup,
  classic,
  type Outcome,
  remainingMs,
} from "../../../breakout/sim/classic.ts";
import type { Paddle } from "../../../breakout/sim/flight.ts";
import { predictPath } from "../../../breakout/sim/guide.ts";
import { canSkip, levelGame } from "../../../breakout/sim/level-game.ts";
import type {
  Drop,
  Effect,
  LevelEvent,
  LevelGame,
  LevelOutcome,
  LevelSetup,
  Spark,
} from "../../../breakout/sim/state.ts";
import { type Run, startRun } from "../../../core/simulation.ts";
import { type Message, msg } from "../../../core/words.ts";
import {
  type BreakoutRun,
  fitsARecording,
  recordClassic,
  recordGauntlet,
  recordLevel,
} from "../../../replay/breakout.ts";
import type { Recording } from "../../../replay/recording.ts";

export type ClassicRun = Run<ClassicSetup, ClassicGame, ClassicEvent> & { readonly mode: "classic" };
export type LevelRun = Run<LevelSetup, LevelGame, LevelEvent> & { readonly mode: "level" };
export type GauntletRun = Run<GauntletSetup, Gauntlet, GauntletEvent> & { readonly mode: "gauntlet" };

/** A run of any mode. The functions below let the page treat them alike. */
export type FieldRun = ClassicRun | LevelRun | GauntletRun;
export type FieldEvent = ClassicEvent | LevelEvent | GauntletEvent;
export type Ending = Outcome | LevelOutcome;

export function startFieldRun<Run extends FieldRun>(start: BreakoutRun & Pick<Run, "mode">): Run;
export function startFieldRun({ mode, setup, inputs }: BreakoutRun): FieldRun {
  if (mode === "classic") return { mode, ...startRun(classic, setup, inputs) };
  if (mode === "level") return { mode, ...startRun(levelGame, setup, inputs) };
  return { mode, ...startRun(gauntlet, setup, inputs) };
}

/** The same run, played again from a setup that says so. */
export const markHelped = <Run extends FieldRun>(run: Run): Run =>
  startFieldRun<Run>({ ...run, setup: { ...run.setup, helped: true } } as Run);

/** Undefined if nothing was played, or more than a reader of recordings would take. */
export function recordingOf(run: FieldRun): Recording | undefined {
  if (run.inputs.length === 0 || !fitsARecording(run)) return undefined;
  if (run.mode === "classic") return recordClassic(run);
  return run.mode === "level" ? recordLevel(run) : recordGauntlet(run);
}

/** The level in play. Classic has none. */
export function levelOf({ mode, state }: FieldRun): LevelGame | undefined {
  if (mode === "classic") return undefined;
  return mode === "level" ? state : state.level;
}

export const gameOf = ({ mode, state }: FieldRun): AnyGame => (mode === "gauntlet" ? state.level : state);

/** What is drawn. */
export interface Scene {
  readonly rules: Field;
  readonly bricks: readonly string[];
  /** Each moving thing is the same object from tick to tick, which is how it is given a trail. */
  readonly balls: readonly (Vector & { readonly drills?: number; readonly bombs?: number })[];
  readonly drops: readonly Drop[];
  readonly shots: readonly Vector[];
  readonly sparks: readonly Spark[];
  readonly paddle: Paddle & { readonly isSolid?: boolean };
  readonly modifiers: Modifiers;
  readonly effects: readonly Effect[];
  readonly combo: number;
  /** 0 until the frenzy starts. */
  readonly frenzy: number;
}

export const isLevel = (scene: Scene): scene is LevelGame => "perks" in scene;

const NO_BONUSES = { drops: [], shots: [], sparks: [], modifiers: UNMODIFIED, effects: [], frenzy: 0 };

export function sceneOf({ mode, state }: FieldRun): Scene {
  if (mode === "classic") return { ...state, ...NO_BONUSES, balls: [state.ball] };
  return mode === "level" ? state : state.level;
}

/** What is written beside the field. */
export interface Figures {
  readonly phase: "serving" | "playing" | "choosing" | "over";
  readonly ending: Ending | undefined;
  readonly score: number;
  readonly lives: number;
  readonly misses: number;
  /** A gauntlet's level, counted from 0. */
  readonly stage: number;
  /** Those that the finale has left; elsewhere 0. */
  readonly hearts: number;
  /** Whole seconds: those played in this level, or those left when there is a limit. */
  readonly seconds: number;
  readonly canSkip: boolean;
  readonly isStuck: boolean;
  /** Every ball is on the paddle, so nothing happens until the player launches. */
  readonly isHolding: boolean;
}

export function figuresOf(run: FieldRun): Figures {
  const { phase, score } = run.state;
  const level = levelOf(run);
  const leftMs = run.mode === "classic" ? remainingMs(run.state) : undefined;
  const { playedTicks } = level ?? run.state;
  const areAllHeld = level && level.balls.length > 0 && level.balls.every(({ heldAt }) => heldAt !== null);
  return {
    phase: phase.kind,
    ending: phase.kind === "over" ? phase.outcome : undefined,
    score,
    lives: level?.lives ?? 1,
    misses: level?.misses ?? 0,
    stage: run.mode === "gauntlet" ? run.state.stage : 0,
    hearts: run.mode === "gauntlet" ? run.state.hearts : 0,
    seconds: leftMs === undefined ? Math.floor(playedTicks / TICKS_PER_SECOND) : Math.ceil(leftMs / 1000),
    canSkip: level !== undefined && canSkip(level),
    isStuck: level?.isStuck ?? false,
    isHolding: phase.kind === "serving" || (phase.kind === "playing" && areAllHeld === true),
  };
}

/** The path of the ball that will come down first. */
export function guideOf({ mode, state }: FieldRun): Vector[] {
  if (mode !== "level" || state.phase.kind === "over") return [];
  const urgency = ({ y, heading }: LevelGame["balls"][number]): number => (heading.y > 0 ? y : -y);
  const [ball] = state.balls.toSorted((first, second) => urgency(second) - urgency(first));
  return ball ? predictPath(state, ball) : [];
}

/** `title` is for the player, and `asSeen` for someone who watches the replay. */
export const ENDINGS: Readonly<Record<Ending, { title: Message; asSeen: Message; isWin: boolean }>> = {
  won: { title: msg("You won"), asSeen: msg("Every brick is gone."), isWin: true },
  missed: { title: msg("You lost"), asSeen: msg("The ball got past."), isWin: false },
  "out-of-time": { title: msg("You lost"), asSeen: msg("Time ran out."), isWin: false },
  cleared: { title: msg("Level cleared"), asSeen: msg("Level cleared."), isWin: true },
  skipped: { title: msg("Level skipped"), asSeen: msg("Level skipped."), isWin: false },
  lost: { title: msg("Game over"), asSeen: msg("Game over."), isWin: false },
};
