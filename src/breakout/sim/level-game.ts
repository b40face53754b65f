import type { TickInput } from "../../core/input-log.ts";
import { createRandom } from "../../core/random.ts";
import type { Simulation } from "../../core/simulation.ts";
import { bonusesOf, bricksOf, type Level } from "../levels/level.ts";
import { UNMODIFIED } from "../rules/bonuses.ts";
import { EMPTY, mustClear } from "../rules/bricks.ts";
import { centreOf } from "../rules/geometry.ts";
import { NO_PERKS, type Perks } from "../rules/perks.ts";
import { RULES, rulesOf, TICKS_PER_SECOND } from "../rules/rules.ts";
import { moveBalls } from "./balls.ts";
import { collectDrops, endEffects, moveDrops, runEffects } from "./bonuses.ts";
import { pay, putBrick, tendBricks } from "./bricks.ts";
import { runClockwork } from "./clockwork.ts";
import { aimOf, isFiring, isSkipping } from "./input.ts";
import { addBall, flexPaddle, launchBalls, moveShots, resizePaddle, steerPaddle } from "./paddle.ts";
import { answerEvents, chargeServe } from "./perks.ts";
import { feedFrenzy, isWalledOff, moveSparks } from "./sparks.ts";
import type { LevelEvent, LevelGame, LevelOutcome, LevelSetup } from "./state.ts";

/** One level, from its first serve until it is cleared, skipped or lost. */
export const levelGame = {
  ticksPerSecond: TICKS_PER_SECOND,
  create,
  step,
  isOver: (game) => game.phase.kind === "over",
} satisfies Simulation<LevelSetup, LevelGame, LevelEvent>;

/** A new game of `level`, under the newest rules. A campaign level brings its own pace. */
export function newLevel(
  { title, author, bricks, bonuses, pace }: Level & { readonly pace?: number },
  options: Pick<LevelSetup, "difficulty" | "seed" | "lives">,
): LevelSetup {
  return {
    rules: RULES.version,
    level: { title, author, bricks, bonuses },
    ...options,
    ...(pace && { pace }),
  };
}

/** A game that goes its own way from here. What no tick changes is shared. */
export function copyLevel(game: LevelGame): LevelGame {
  const copies = <Item>(items: readonly Item[]): Item[] => items.map((item) => ({ ...item }));
  return {
    ...game,
    random: { ...game.random },
    bricks: [...game.bricks],
    bonuses: [...game.bonuses],
    worth: [...game.worth],
    isGrown: [...game.isGrown],
    healsAt: [...game.healsAt],
    healings: copies(game.healings),
    blasts: copies(game.blasts),
    paddle: { ...game.paddle },
    balls: copies(game.balls),
    drops: copies(game.drops),
    shots: copies(game.shots),
    sparks: copies(game.sparks),
    effects: copies(game.effects),
  };
}

export function canSkip(game: LevelGame): boolean {
  const isNearlyDone = game.bricksLeft - game.grownLeft < game.bricksAtStart * game.rules.skipShare;
  return game.phase.kind !== "over" && (isNearlyDone || game.isStuck);
}

function create(setup: LevelSetup, rules = rulesOf(setup.rules), perks: Perks = NO_PERKS): LevelGame {
  const difficulty = rules.difficulties[setup.difficulty];
  const bricks = bricksOf(setup.level, rules.grid);
  const clearable = bricks.filter(mustClear).length;
  const game: LevelGame = {
    setup,
    rules,
    difficulty,
    perks,
    random: createRandom(setup.seed),
    phase: clearable > 0 ? { kind: "serving" } : { kind: "over", outcome: "cleared" },
    playedTicks: 0,
    nextId: 0,
    bricks,
    bonuses: bonusesOf(setup.level, rules.grid),
    worth: bricks.map((code) => (code === EMPTY ? 0 : rules.bricks[code].points)),
    isGrown: bricks.map(() => false),
    healsAt: bricks.map(() => 0),
    healings: [],
    blasts: [],
    bricksAtStart: clearable,
    bricksLeft: clearable,
    grownLeft: 0,
    frenzy: 0,
    lastBreakTick: 0,
    isStuck: false,
    sunk: 0,
    nets: perks.nets,
    paddle: {
      x: centreOf(rules.arena).x,
      width: difficulty.paddleWidth.start,
      isSolid: true,
      stillTicks: 0,
      flex: 0,
      wear: 0,
    },
    balls: [],
    drops: [],
    shots: [],
    sparks: [],
    effects: [],
    modifiers: UNMODIFIED,
    bounces: 0,
    returns: 0,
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
    if (game.phase.kind === "serving") {
      chargeServe(game, events);
      game.phase = { kind: "playing" };
    }
  }
  if (game.phase.kind === "playing") rally(game, events);
  return events;
}

function rally(game: LevelGame, events: LevelEvent[]): void {
  game.playedTicks++;
  moveBalls(game, events);
  moveShots(game, events);
  moveSparks(game, events);
  tendBricks(game, events);
  runClockwork(game, events);
  runEffects(game, events);
  moveDrops(game, events);
  answerEvents(game, events);
  flexPaddle(game);
  feedFrenzy(game, events);
  game.isStuck ||= seemsStuck(game);
  if (game.bricksLeft === 0) {
    pay(game, game.rules.clearPoints);
    finish(game, "cleared", events);
  } else if (game.balls.length === 0 && game.blasts.length + game.sparks.length === 0) {
    // Blasts and sparks run to their end first: they may yet clear the level.
    miss(game, events);
  }
}

function seemsStuck(game: LevelGame): boolean {
  const { stuckTicks } = game.rules;
  if (stuckTicks === undefined || game.playedTicks % TICKS_PER_SECOND !== 1) return false;
  return game.playedTicks - game.lastBreakTick >= stuckTicks || isWalledOff(game);
}

function miss(game: LevelGame, events: LevelEvent[]): void {
  events.push({ kind: "miss" });
  game.misses++;
  endEffects(game, () => true, events);
  game.drops = [];
  game.shots = [];
  game.combo = 0;
  game.bounces = 0;
  game.frenzy = Math.min(game.frenzy, 1);
  if (game.setup.lives !== "unlimited" && --game.lives === 0) {
    finish(game, "lost", events);
    return;
  }
  Object.assign(game.paddle, { isSolid: true, flex: 0, wear: 0 });
  resizePaddle(game, game.difficulty.paddleWidth.start - game.paddle.width);
  addBall(game);
  game.phase = { kind: "serving" };
}

function finish(game: LevelGame, outcome: LevelOutcome, events: LevelEvent[]): void {
  if (game.rules.collectsDrops) collectDrops(game, events);
  game.phase = { kind: "over", outcome };
  events.push({ kind: "over", outcome });
}
