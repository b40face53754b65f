/** Bonuses in play: falling, caught and running. */
import { clamp } from "../core/math.ts";
import { nextBelow, nextFraction } from "../core/random.ts";
import { addBall, launchBalls } from "./balls.ts";
import {
  BONUS_CODES,
  BONUSES,
  type BonusAction,
  type BonusCode,
  type Modifiers,
  UNMODIFIED,
} from "./bonuses.ts";
import { canDrop, pay } from "./brickwork.ts";
import { upwards } from "./flight.ts";
import type { Drop, Effect, LevelEvent, LevelGame } from "./level-state.ts";
import { resizePaddle } from "./paddle.ts";
import { ARENA, DIFFICULTIES, DROP, LEVEL, PADDLE, ticksIn } from "./tuning.ts";

export function moveDrops(game: LevelGame, events: LevelEvent[]): void {
  if (game.drops.length === 0) return;
  const { magnet } = game.modifiers;
  for (const drop of game.drops) {
    drop.y += DROP.fallPerTick;
    if (magnet !== "none" && (magnet === "bad") === (BONUSES[drop.code].isBad ?? false)) {
      drop.x += clamp(game.paddle.x - drop.x, -DROP.driftPerTick, DROP.driftPerTick);
    }
  }
  const isGone = (drop: Drop): boolean => isCaught(game, drop) || drop.y - DROP.height / 2 > ARENA.bottom;
  if (!game.drops.some(isGone)) return;
  const caught = game.drops.filter((drop) => isCaught(game, drop));
  game.drops = game.drops.filter((drop) => !isGone(drop));
  for (const drop of caught) applyBonus(game, drop.code, events);
}

function isCaught({ paddle }: LevelGame, drop: Drop): boolean {
  return (
    paddle.isSolid &&
    Math.abs(drop.y - PADDLE.top - PADDLE.height / 2) <= (DROP.height + PADDLE.height) / 2 &&
    Math.abs(drop.x - paddle.x) <= (DROP.width + paddle.width) / 2
  );
}

export function applyBonus(game: LevelGame, code: BonusCode, events: LevelEvent[]): void {
  const { points, action, effect } = BONUSES[code];
  events.push({ kind: "catch", code, x: game.paddle.x });
  if (points) pay(game, points);
  if (action) ACTIONS[action](game, events);
  if (!effect) return;
  endEffects(game, (other) => other.code !== code && bendTheSameRule(code, other.code), events);
  const running = game.effects.find((other) => other.code === code);
  const ticks = ticksIn(effect.seconds);
  if (running) extend(running, effect.restarts ? ticks - running.ticksLeft : ticks);
  else setEffects(game, [...game.effects, { code, ticks, ticksLeft: ticks }]);
}

const ACTIONS: Record<BonusAction, (game: LevelGame, events: LevelEvent[]) => void> = {
  widen: (game) => resizePaddle(game, LEVEL.paddleStep),
  narrow: (game) => resizePaddle(game, -LEVEL.paddleStep),
  addLife(game) {
    if (game.lives < DIFFICULTIES[game.setup.difficulty].mostLives) game.lives++;
  },
  addBall(game) {
    if (game.balls.length >= LEVEL.mostBalls) return;
    const ball = addBall(game);
    ball.heldAt = null;
    ball.heading = upwards((nextFraction(game.random) - 0.5) * PADDLE.widestAim);
  },
  surprise(game, events) {
    const others = BONUS_CODES.filter((code) => BONUSES[code].action !== "surprise" && canDrop(game, code));
    const code = others[nextBelow(game.random, others.length)];
    if (code) applyBonus(game, code, events);
  },
  joker(game, events) {
    for (const { code } of game.drops.splice(0)) {
      const { isBad, action } = BONUSES[code];
      if (isBad || action === "surprise" || action === "joker") continue;
      applyBonus(game, code, events);
      applyBonus(game, code, events);
    }
  },
  endEffects: (game, events) => endEffects(game, () => true, events),
  extendEffects(game) {
    for (const effect of game.effects) extend(effect, LEVEL.extensionTicks);
  },
};

export function runEffects(game: LevelGame, events: LevelEvent[]): void {
  for (const effect of game.effects) effect.ticksLeft--;
  endEffects(game, hasRunOut, events);
}

const hasRunOut = (effect: Effect): boolean => effect.ticksLeft <= 0;

export function endEffects(game: LevelGame, ends: (effect: Effect) => boolean, events: LevelEvent[]): void {
  if (!game.effects.some(ends)) return;
  const wasSticky = game.modifiers.sticky;
  for (const { code } of game.effects.filter(ends)) events.push({ kind: "expire", code });
  setEffects(
    game,
    game.effects.filter((effect) => !ends(effect)),
  );
  if (wasSticky && !game.modifiers.sticky) launchBalls(game, events);
}

function extend(effect: Effect, ticks: number): void {
  effect.ticksLeft += ticks;
  effect.ticks = Math.max(effect.ticks, effect.ticksLeft);
}

function setEffects(game: LevelGame, effects: Effect[]): void {
  game.effects = effects;
  game.modifiers = Object.assign({ ...UNMODIFIED }, ...effects.map(({ code }) => rulesBentBy(code)));
}

const rulesBentBy = (code: BonusCode): Partial<Modifiers> => BONUSES[code].effect?.sets ?? {};

function bendTheSameRule(first: BonusCode, second: BonusCode): boolean {
  return Object.keys(rulesBentBy(first)).some((rule) => rule in rulesBentBy(second));
}
