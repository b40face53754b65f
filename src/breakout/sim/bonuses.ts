/** Bonuses in play: falling, caught and running. */
import { clamp } from "../../core/math.ts";
import { nextBelow } from "../../core/random.ts";
import {
  BONUS_CODES,
  type BonusAction,
  type BonusCode,
  type Modifiers,
  UNMODIFIED,
} from "../rules/bonuses.ts";
import { ticksIn } from "../rules/rules.ts";
import { canDrop, pay } from "./bricks.ts";
import { addFlyingBall, launchBalls, resizePaddle } from "./paddle.ts";
import type { Drop, Effect, LevelEvent, LevelGame } from "./state.ts";

export function moveDrops(game: LevelGame, events: LevelEvent[]): void {
  if (game.drops.length === 0) return;
  const magnet = game.perks.magnet > 0 ? "good" : game.modifiers.magnet;
  for (const drop of game.drops) {
    drop.y += game.rules.drop.fallPerTick;
    if (magnet !== "none" && (magnet === "bad") === (game.rules.bonuses[drop.code].isBad ?? false)) {
      drop.x += clamp(game.paddle.x - drop.x, -game.rules.drop.driftPerTick, game.rules.drop.driftPerTick);
    }
  }
  const isGone = (drop: Drop): boolean =>
    isCaught(game, drop) || drop.y - game.rules.drop.height / 2 > game.rules.arena.bottom;
  if (!game.drops.some(isGone)) return;
  const caught = game.drops.filter((drop) => isCaught(game, drop));
  game.drops = game.drops.filter((drop) => !isGone(drop));
  for (const drop of caught) applyBonus(game, drop.code, events);
}

function isCaught({ paddle, rules }: LevelGame, drop: Drop): boolean {
  return (
    paddle.isSolid &&
    Math.abs(drop.y - rules.paddle.top - rules.paddle.height / 2) <=
      (rules.drop.height + rules.paddle.height) / 2 &&
    Math.abs(drop.x - paddle.x) <= (rules.drop.width + paddle.width) / 2
  );
}

export function applyBonus(game: LevelGame, code: BonusCode, events: LevelEvent[]): void {
  const { points, action, effect, isBad } = game.rules.bonuses[code];
  events.push({ kind: "catch", code, x: game.paddle.x });
  if (points) pay(game, points);
  if (action) ACTIONS[action](game, events);
  if (effect)
    startEffect(game, code, ticksIn(effect.seconds * (1 + (isBad ? 0 : game.perks.bonusTime))), events);
}

export function startEffect(game: LevelGame, code: BonusCode, ticks: number, events: LevelEvent[]): void {
  endEffects(game, (other) => other.code !== code && setTheSameModifier(game, code, other.code), events);
  const running = game.effects.find((other) => other.code === code);
  if (running) extend(running, game.rules.bonuses[code].effect?.restarts ? ticks - running.ticksLeft : ticks);
  else setEffects(game, [...game.effects, { code, ticks, ticksLeft: ticks }]);
}

const ACTIONS: Record<BonusAction, (game: LevelGame, events: LevelEvent[]) => void> = {
  widen: (game) => resizePaddle(game, game.rules.paddleStep),
  narrow: (game) => resizePaddle(game, -game.rules.paddleStep),
  addLife(game) {
    if (game.lives < game.difficulty.mostLives) game.lives++;
  },
  addBall: (game, events) => addFlyingBall(game, events),
  surprise(game, events) {
    const others = BONUS_CODES.filter(
      (code) => game.rules.bonuses[code].action !== "surprise" && canDrop(game, code),
    );
    const code = others[nextBelow(game.random, others.length)];
    if (code) applyBonus(game, code, events);
  },
  joker(game, events) {
    for (const { code } of game.drops.splice(0)) {
      const { isBad, action } = game.rules.bonuses[code];
      if (isBad || action === "surprise" || action === "joker") continue;
      applyBonus(game, code, events);
      applyBonus(game, code, events);
    }
  },
  endEffects: (game, events) => endEffects(game, () => true, events),
  extendEffects(game) {
    for (const effect of game.effects) extend(effect, game.rules.extensionTicks);
  },
};

/** At a level's end. Only points and lives outlast it, so only they are worth collecting. */
export function collectDrops(game: LevelGame, events: LevelEvent[]): void {
  for (const { code } of game.drops.splice(0)) {
    const { points, action } = game.rules.bonuses[code];
    if (points || action === "addLife") applyBonus(game, code, events);
  }
}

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
  game.modifiers = Object.assign({ ...UNMODIFIED }, ...effects.map(({ code }) => setBy(game, code)));
}

const setBy = (game: LevelGame, code: BonusCode): Partial<Modifiers> =>
  game.rules.bonuses[code].effect?.sets ?? {};

function setTheSameModifier(game: LevelGame, first: BonusCode, second: BonusCode): boolean {
  return Object.keys(setBy(game, first)).some((modifier) => modifier in setBy(game, second));
}
