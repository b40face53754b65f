import type { TickInput } from "../core/input-log.ts";
import { createRandom } from "../core/random.ts";
import type { Simulation } from "../core/simulation.ts";
import { addBall, launchBalls, moveBalls } from "./balls.ts";
import { UNMODIFIED } from "./bonuses.ts";
import { EMPTY } from "./bricks.ts";
import { pay, putBrick, tendBricks, worthOf } from "./brickwork.ts";
import { endEffects, moveDrops, runEffects } from "./drops.ts";
import { aimOf, isFiring, isSkipping } from "./input.ts";
import { bonusesOf, bricksOf, countBricks } from "./level.ts";
import type { LevelEvent, LevelGame, LevelOutcome, LevelSetup } from "./level-state.ts";
import { moveShots, resizePaddle, steerPaddle } from "./paddle.ts";
import { DIFFICULTIES, FIELD, LEVEL, LEVEL_GRID, TICKS_PER_SECOND } from "./tuning.ts";

/** One level, from its first serve until it is cleared, skipped or lost. */
export const levelGame: Simulation<LevelSetup, LevelGame, LevelEvent> = {
  ticksPerSecond: TICKS_PER_SECOND,
  create,
  step,
  isOver: (game) => game.phase.kind === "over",
};

export function canSkip(game: LevelGame): boolean {
  return (
    game.phase.kind !== "over" && game.bricksLeft - game.grownLeft < game.bricksAtStart * LEVEL.skipShare
  );
}

function create(setup: LevelSetup): LevelGame {
  const difficulty = DIFFICULTIES[setup.difficulty];
  const { clearable } = countBricks(setup.level);
  const everyCell = <Value>(value: Value, first: readonly Value[] = []): Value[] =>
    Array.from({ length: LEVEL_GRID.columns * LEVEL_GRID.rows }, (_, cell) => first[cell] ?? value);
  const bricks = everyCell(EMPTY, bricksOf(setup.level));
  const game: LevelGame = {
    setup,
    random: createRandom(setup.seed),
    phase: clearable > 0 ? { kind: "serving" } : { kind: "over", outcome: "cleared" },
    playedTicks: 0,
    nextId: 0,
    bricks,
    bonuses: everyCell(EMPTY, bonusesOf(setup.level)),
    worth: bricks.map(worthOf),
    isGrown: everyCell(false),
    healsAt: everyCell(0),
    healings: [],
    blasts: [],
    bricksAtStart: clearable,
    bricksLeft: clearable,
    grownLeft: 0,
    paddle: { x: FIELD.width / 2, width: difficulty.paddleWidth.start, isSolid: true, stillTicks: 0 },
    balls: [],
    drops: [],
    shots: [],
    effects: [],
    modifiers: UNMODIFIED,
    speedPerSecond: { ...difficulty.speedPerSecond },
    bounces: 0,
    score: 0,
    combo: 0,
    lives: setup.lives === "unlimited" ? difficulty.lives : setup.lives,
    misses: 0,
  };
  for (const [cell, code] of bricks.entries()) putBrick(game, cell, code);
  addBall(game);
  return game;
}

function step(game: LevelGame, input: TickInput): LevelEvent[] {
  const events: LevelEvent[] = [];
  if (game.phase.kind === "over") return events;
  steerPaddle(game, aimOf(input));
  if (isSkipping(input) && canSkip(game)) {
    finish(game, "skipped", events);
    return events;
  }
  if (isFiring(input)) {
    launchBalls(game, events);
    if (game.phase.kind === "serving") game.phase = { kind: "playing" };
  }
  if (game.phase.kind === "playing") rally(game, events);
  return events;
}

function rally(game: LevelGame, events: LevelEvent[]): void {
  game.playedTicks++;
  moveBalls(game, events);
  moveShots(game, events);
  tendBricks(game, events);
  runEffects(game, events);
  moveDrops(game, events);
  if (game.bricksLeft === 0) {
    pay(game, LEVEL.clearPoints);
    finish(game, "cleared", events);
  } else if (game.balls.length === 0 && game.blasts.length === 0) {
    // A chain of blasts runs to its end first: it may yet clear the level.
    miss(game, events);
  }
}

function miss(game: LevelGame, events: LevelEvent[]): void {
  events.push({ kind: "miss" });
  game.misses++;
  endEffects(game, () => true, events);
  game.drops = [];
  game.shots = [];
  game.combo = 0;
  game.bounces = 0;
  if (game.setup.lives !== "unlimited" && --game.lives === 0) {
    finish(game, "lost", events);
    return;
  }
  game.paddle.isSolid = true;
  resizePaddle(game, DIFFICULTIES[game.setup.difficulty].paddleWidth.start - game.paddle.width);
  addBall(game);
  game.phase = { kind: "serving" };
}

function finish(game: LevelGame, outcome: LevelOutcome, events: LevelEvent[]): void {
  game.phase = { kind: "over", outcome };
  events.push({ kind: "over", outcome });
}
