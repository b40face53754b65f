/** The paddle of a level, the balls that it holds, and its gun. */
import { clamp } from "../../core/math.ts";
import { nextFraction } from "../../core/random.ts";
import { EMPTY } from "../rules/bricks.ts";
import { cellsWithin, type Vector } from "../rules/geometry.ts";
import { restingY } from "../rules/rules.ts";
import { strikeOrBlowUp } from "./bricks.ts";
import { serveFrom, upwards } from "./flight.ts";
import type { LevelBall, LevelEvent, LevelGame } from "./state.ts";

export function steerPaddle(game: LevelGame, aim: number): void {
  const { paddle, modifiers } = game;
  const before = paddle.x;
  if (!modifiers.frozen) placePaddle(game, aim);
  paddle.stillTicks = paddle.x === before && modifiers.ghost ? paddle.stillTicks + 1 : 0;
  paddle.isSolid = paddle.stillTicks < game.rules.ghostTicks;
}

export function resizePaddle(game: LevelGame, change: number): void {
  const { least, most } = game.difficulty.paddleWidth;
  game.paddle.width = clamp(game.paddle.width + change, least, most);
  placePaddle(game, game.paddle.x);
}

/** Eases the paddle towards the width that the combo and its wear call for. */
export function flexPaddle(game: LevelGame): void {
  const { perks, paddle, combo } = game;
  const { flexCombo, flexReturns, flexPerTick } = game.rules.perks;
  const due =
    perks.comboWidth * Math.min(combo, flexCombo) + perks.returnWidth * Math.min(paddle.wear, flexReturns);
  if (due === paddle.flex) return;
  const before = paddle.width;
  resizePaddle(game, clamp(due - paddle.flex, -flexPerTick, flexPerTick));
  paddle.flex += paddle.width - before;
}

function placePaddle(game: LevelGame, x: number): void {
  const halfWidth = game.paddle.width / 2;
  game.paddle.x = clamp(x, game.rules.arena.left + halfWidth, game.rules.arena.right - halfWidth);
  carryBalls(game);
}

/** Puts a new ball on the middle of the paddle. */
export function addBall(game: LevelGame): LevelBall {
  const { x } = game.paddle;
  const ball = {
    id: game.nextId++,
    x,
    y: restingY(game.rules),
    heading: serveFrom(game.rules, x),
    heldAt: 0,
    idleTicks: 0,
    drills: 0,
    bombs: 0,
  };
  game.balls.push(ball);
  return ball;
}

/** Sends one more ball up, from the paddle unless a place is given. */
export function addFlyingBall(game: LevelGame, events: LevelEvent[], place?: Vector): void {
  if (game.balls.length >= game.rules.mostBalls) return;
  const heading = upwards((nextFraction(game.random) - 0.5) * game.rules.paddle.widestAim);
  const flight = { heldAt: null, heading, drills: game.perks.ballDrills };
  const { x, y } = Object.assign(addBall(game), place, flight);
  events.push({ kind: "hatch", x, y });
}

/** Keeps held balls on the paddle. One in the middle leaves as a serve; one off it, as it would have bounced. */
export function carryBalls({ balls, paddle, rules }: LevelGame): void {
  for (const ball of balls) {
    if (ball.heldAt === null) continue;
    const x = paddle.x + (ball.heldAt * paddle.width) / 2;
    ball.x = clamp(x, rules.arena.left + rules.ball.radius, rules.arena.right - rules.ball.radius);
    ball.y = restingY(rules);
    if (ball.heldAt === 0) ball.heading = serveFrom(rules, paddle.x);
  }
}

export function launchBalls(game: LevelGame, events: LevelEvent[]): void {
  if (game.balls.every((ball) => ball.heldAt === null)) return;
  for (const ball of game.balls) ball.heldAt = null;
  events.push({ kind: "serve" });
}

/** The gun fires by itself, so that a finger that steers needs no second one. */
export function moveShots(game: LevelGame, events: LevelEvent[]): void {
  if (game.modifiers.gun && game.playedTicks % game.rules.shot.everyTicks === 0) {
    game.shots.push({ id: game.nextId++, x: game.paddle.x, y: game.rules.paddle.top });
    events.push({ kind: "shoot" });
  }
  if (game.shots.length === 0) return;
  game.shots = game.shots.filter((shot) => {
    shot.y -= game.rules.shot.speedPerTick;
    const [cell] = cellsWithin(game.rules.grid, { left: shot.x, top: shot.y, right: shot.x, bottom: shot.y });
    if (cell === undefined || game.bricks[cell] === EMPTY) return shot.y > game.rules.arena.top;
    strikeOrBlowUp(game, cell, game.perks.shotBombs, events);
    return false;
  });
}
