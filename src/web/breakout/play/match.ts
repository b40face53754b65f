import { UNMODIFIED } from "../../../breakout/bonuses.ts";
import { EMPTY } from "../../../breakout/bricks.ts";
import {
  type ClassicEvent,
  type ClassicSetup,
  classic,
  type Outcome,
  playedMs,
  remainingMs,
} from "../../../breakout/classic.ts";
import type { Vector } from "../../../breakout/collision.ts";
import { boxOfCell } from "../../../breakout/grid.ts";
import { predictPath } from "../../../breakout/guide.ts";
import { canSkip, levelGame } from "../../../breakout/level-game.ts";
import type { LevelEvent, LevelGame, LevelOutcome, LevelSetup } from "../../../breakout/level-state.ts";
import { ARENA, CLASSIC, FIELD, LEVEL_GRID, TICKS_PER_SECOND } from "../../../breakout/tuning.ts";
import type { InputLog, TickInput } from "../../../core/input-log.ts";
import { startRun } from "../../../core/simulation.ts";
import { type BreakoutPlay, recordClassic, recordLevel } from "../../../replay/breakout.ts";
import type { Recording } from "../../../replay/recording.ts";
import type { Cue, Scene } from "./scene.ts";

export type Play = BreakoutPlay;
export type ClassicPlay = Extract<Play, { mode: "classic" }>;
export type LevelPlay = Extract<Play, { mode: "level" }>;
export type Ending = Outcome | LevelOutcome;

/** The figures beside the field. */
export interface Readout {
  readonly phase: "serving" | "playing" | "over";
  readonly ending: Ending | undefined;
  readonly score: number;
  readonly lives: number;
  readonly misses: number;
  /** Whole seconds: those played, or those left when there is a limit. */
  readonly seconds: number;
  readonly canSkip: boolean;
  /** Every ball is on the paddle, so nothing happens until the player launches. */
  readonly isHolding: boolean;
}

/** A run of Classic or of a level, as the page sees either. */
export interface Match<Kind extends Play = Play> {
  /** Its inputs grow as it is played. */
  readonly play: Kind;
  step(input: TickInput): Cue[];
  scene(): Scene;
  readout(): Readout;
  /** The path of the ball that will come down first. */
  guide(): Vector[];
  record(): Recording;
}

export function startMatch<Kind extends Play>(play: Kind): Match<Kind>;
export function startMatch(play: Play): Match {
  return play.mode === "classic"
    ? startClassic(play.setup, play.inputs)
    : startLevel(play.setup, play.inputs);
}

const CLASSIC_VIEW = { left: 0, top: 0, right: FIELD.width, bottom: FIELD.height };
/** The plain brick whose colour each row has. */
const CLASSIC_ROWS = "defghj";

const classicBrick = (cell: number): string => CLASSIC_ROWS.charAt(cell / CLASSIC.grid.columns);

function startClassic(setup: ClassicSetup, earlier: InputLog): Match {
  const run = startRun(classic, setup, earlier);
  const game = run.state;
  return {
    play: { mode: "classic", setup, inputs: run.inputs },
    step: (input) => run.step(input).map(classicCue),
    scene: () => ({
      view: CLASSIC_VIEW,
      grid: CLASSIC.grid,
      bricks: game.bricks.map((stands, cell) => (stands ? classicBrick(cell) : EMPTY)),
      balls: [game.ball],
      drops: [],
      shots: [],
      paddle: game.paddle,
      isPaddleGone: false,
      modifiers: UNMODIFIED,
      timers: [],
    }),
    readout() {
      const leftMs = remainingMs(game);
      return {
        phase: game.phase.kind,
        ending: game.phase.kind === "over" ? game.phase.outcome : undefined,
        score: game.score,
        lives: 1,
        misses: 0,
        seconds: leftMs === undefined ? Math.floor(playedMs(game) / 1000) : Math.ceil(leftMs / 1000),
        canSkip: false,
        isHolding: game.phase.kind === "serving",
      };
    },
    guide: () => [],
    record: () => recordClassic(run),
  };
}

function classicCue(event: ClassicEvent): Cue {
  if (event.kind === "over") return { kind: event.outcome === "won" ? "won" : "lost" };
  if (event.kind !== "brick") return { kind: event.kind };
  return { kind: "broken", box: boxOfCell(CLASSIC.grid, event.cell), brick: classicBrick(event.cell) };
}

function startLevel(setup: LevelSetup, earlier: InputLog): Match {
  const run = startRun(levelGame, setup, earlier);
  const game = run.state;
  return {
    play: { mode: "level", setup, inputs: run.inputs },
    step: (input) => run.step(input).flatMap((event) => levelCue(event) ?? []),
    scene: () => ({
      view: ARENA,
      grid: LEVEL_GRID,
      bricks: game.bricks,
      balls: game.balls,
      drops: game.drops,
      shots: game.shots,
      paddle: game.paddle,
      isPaddleGone: !game.paddle.isSolid,
      modifiers: game.modifiers,
      timers: game.effects,
    }),
    readout: () => ({
      phase: game.phase.kind,
      ending: game.phase.kind === "over" ? game.phase.outcome : undefined,
      score: game.score,
      lives: game.lives,
      misses: game.misses,
      seconds: Math.floor(game.playedTicks / TICKS_PER_SECOND),
      canSkip: canSkip(game),
      isHolding: game.balls.length > 0 && game.balls.every(({ heldAt }) => heldAt !== null),
    }),
    guide() {
      const urgency = ({ y, heading }: LevelGame["balls"][number]): number => (heading.y > 0 ? y : -y);
      const [ball] = game.balls.toSorted((first, second) => urgency(second) - urgency(first));
      return ball && game.phase.kind !== "over" ? predictPath(game, ball) : [];
    },
    record: () => recordLevel(run),
  };
}

const CELL_CUES = { clang: "blocked", damage: "dented", explode: "blast", grow: "grown" } as const;

function levelCue(event: LevelEvent): Cue | undefined {
  switch (event.kind) {
    case "serve":
    case "wall":
    case "paddle":
    case "miss":
      return { kind: event.kind };
    case "clang":
    case "damage":
    case "explode":
    case "grow":
      return { kind: CELL_CUES[event.kind], box: boxOfCell(LEVEL_GRID, event.cell) };
    case "break":
      return { kind: "broken", box: boxOfCell(LEVEL_GRID, event.cell), brick: event.code };
    case "catch":
      return { kind: "caught", bonus: event.code };
    case "shoot":
      return { kind: "shot" };
    case "idle":
      return { kind: "returned" };
    case "over":
      return { kind: event.outcome === "lost" ? "lost" : "won" };
    default:
      return undefined;
  }
}
