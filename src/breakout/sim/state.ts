import type { Helped } from "../../core/helped.ts";
import type { Random } from "../../core/random.ts";
import type { Level } from "../levels/level.ts";
import type { BonusCode, Modifiers } from "../rules/bonuses.ts";
import type { BrickCode, EMPTY } from "../rules/bricks.ts";
import type { Vector } from "../rules/geometry.ts";
import type { Perks } from "../rules/perks.ts";
import type { Difficulty, Rules } from "../rules/rules.ts";
import type { Ball, Paddle } from "./flight.ts";

/** A row whose bricks slide along, and come in again at the other side. */
export interface Belt {
  readonly row: number;
  /** 1 is to the right. */
  readonly way: 1 | -1;
}

export interface LevelSetup extends Helped {
  /** The version of the rules. */
  readonly rules: number;
  readonly level: Level;
  readonly difficulty: Difficulty;
  readonly seed: string;
  /** The one in play included. */
  readonly lives: number | "unlimited";
  /** Multiplies the speed of the ball; 1 when absent. */
  readonly pace?: number;
  /** Only a gauntlet's levels have them. */
  readonly belts?: readonly Belt[];
}

export type LevelOutcome = "cleared" | "skipped" | "lost";

/** While serving, at the start and after a miss, only the paddle moves. */
type LevelPhase = { kind: "serving" } | { kind: "playing" } | { kind: "over"; outcome: LevelOutcome };

export interface LevelBall extends Ball {
  readonly id: number;
  /** Where it sits on the paddle, from -1 at the left end to 1 at the right; null in flight. */
  heldAt: number | null;
  /** Since it last touched the paddle or brought the level's end nearer. */
  idleTicks: number;
  /** How many more bricks it will pass through, and blow up. */
  drills: number;
  bombs: number;
}

interface LevelPaddle extends Paddle {
  /** False while a ghost paddle has vanished. */
  isSolid: boolean;
  stillTicks: number;
  /** How much of its width is owed to the combo and to `wear`: the returns since the last catch or miss. */
  flex: number;
  wear: number;
}

/** A falling bonus, placed by its centre. */
export interface Drop extends Vector {
  readonly id: number;
  readonly code: BonusCode;
}

/** Placed by its tip. */
interface Shot extends Vector {
  readonly id: number;
}

export interface Spark extends Vector {
  readonly id: number;
  readonly from: Vector;
  /** Where it is going. */
  cell: number;
  /** A frenzy's spark, which breaks any brick. */
  readonly isHot: boolean;
  ticks: number;
}

export interface Effect {
  readonly code: BonusCode;
  ticksLeft: number;
  /** The most that it has had left: a full timer. */
  ticks: number;
}

/** Something that will happen to a cell. Each queue is in order of time. */
export interface Scheduled {
  cell: number;
  readonly tick: number;
}

/** Plain data throughout, so that it can be copied and compared. */
export interface LevelGame {
  readonly setup: LevelSetup;
  readonly rules: Rules;
  readonly difficulty: Rules["difficulties"][Difficulty];
  readonly perks: Perks;
  readonly random: Random;
  phase: LevelPhase;
  playedTicks: number;
  nextId: number;

  readonly bricks: (BrickCode | typeof EMPTY)[];
  readonly bonuses: (BonusCode | typeof EMPTY)[];
  /** What each cell's brick will pay, however worn or healed it is by then. */
  readonly worth: number[];
  readonly isGrown: boolean[];
  /** The tick at which each cell next heals. A hit moves it, which voids the one scheduled before. */
  readonly healsAt: number[];
  readonly healings: Scheduled[];
  readonly blasts: Scheduled[];
  /** These three count only bricks that must be cleared. */
  readonly bricksAtStart: number;
  bricksLeft: number;
  grownLeft: number;
  /** The sparks that the next return will throw; 0 until the frenzy starts. */
  frenzy: number;
  lastBreakTick: number;
  /** The level seems impossible to clear. It stays so, lest the way out vanish under the player's finger. */
  isStuck: boolean;
  /** How many rows the wall has crept down. */
  sunk: number;
  /** How many more times the floor will save the last ball. */
  nets: number;

  readonly paddle: LevelPaddle;
  balls: LevelBall[];
  drops: Drop[];
  shots: Shot[];
  sparks: Spark[];
  effects: Effect[];
  /** Follows from `effects`. */
  modifiers: Modifiers;
  /** Off bricks and the paddle, since the last miss. */
  bounces: number;
  /** Off the paddle, in the whole level. */
  returns: number;

  score: number;
  /** Bricks broken since the paddle was last touched. */
  combo: number;
  /** Not counted down when they are unlimited. */
  lives: number;
  misses: number;
}

/** What happens in Classic too. */
export type RallyEvent =
  | { kind: "serve" }
  | { kind: "wall" | "paddle"; x: number; y: number }
  | { kind: "break"; cell: number; code: BrickCode; points: number; combo: number };

export type LevelEvent =
  | RallyEvent
  /** A hit that did no damage. */
  | { kind: "clang"; cell: number }
  /** `code` is the brick as it was before. */
  | { kind: "damage"; cell: number; code: BrickCode }
  | { kind: "explode" | "grow" | "heal"; cell: number }
  | { kind: "catch"; code: BonusCode; x: number }
  | { kind: "expire"; code: BonusCode }
  | { kind: "shoot" }
  /** The frenzy starts. */
  | { kind: "frenzy" }
  | { kind: "sparks"; x: number; y: number; count: number }
  /** Lightning from one cell to another. */
  | { kind: "zap"; from: number; to: number }
  /** A beam up a column, or a sweep along a row. */
  | { kind: "beam"; from: Vector; to: Vector }
  /** Something from outside has struck or changed this cell, or the field at this place. */
  | { kind: "mortar" | "decay"; cell: number }
  | { kind: "ricochet" | "hatch" | "net" | "alchemy"; x: number; y: number }
  | { kind: "quake" }
  /** The wall has moved down by a row. */
  | { kind: "creep" }
  | ({ kind: "slide" } & Belt)
  /** A ball was taken back to the paddle from here. */
  | { kind: "idle"; x: number; y: number }
  | { kind: "ball-lost"; x: number }
  /** The last ball went. */
  | { kind: "miss" }
  | { kind: "over"; outcome: LevelOutcome };
