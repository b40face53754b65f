/** The paddle of a level, and its gun. */
import { clamp } from "../core/math.ts";
import { carryBalls } from "./balls.ts";
import { EMPTY } from "./bricks.ts";
import { strike } from "./brickwork.ts";
import { cellsWithin } from "./grid.ts";
import type { LevelEvent, LevelGame } from "./level-state.ts";
import { ARENA, DIFFICULTIES, LEVEL, LEVEL_GRID, PADDLE, SHOT } from "./tuning.ts";

export function steerPaddle(game: LevelGame, aim: number): void {
  const { paddle, modifiers } = game;
  const before = paddle.x;
  if (!modifiers.frozen) placePaddle(game, aim);
  paddle.stillTicks = paddle.x === before && modifiers.ghost ? paddle.stillTicks + 1 : 0;
  paddle.isSolid = paddle.stillTicks < LEVEL.ghostTicks;
}

export function resizePaddle(game: LevelGame, change: number): void {
  const { least, most } = DIFFICULTIES[game.setup.difficulty].paddleWidth;
  game.paddle.width = clamp(game.paddle.width + change, least, most);
  placePaddle(game, game.paddle.x);
}

function placePaddle(game: LevelGame, x: number): void {
  const halfWidth = game.paddle.width / 2;
  game.paddle.x = clamp(x, ARENA.left + halfWidth, ARENA.right - halfWidth);
  carryBalls(game);
}

/** The gun fires by itself, so that a finger that steers needs no second one. */
export function moveShots(game: LevelGame, events: LevelEvent[]): void {
  if (game.modifiers.gun && game.playedTicks % SHOT.everyTicks === 0) {
    game.shots.push({ id: game.nextId++, x: game.paddle.x, y: PADDLE.top });
    events.push({ kind: "shoot" });
  }
  if (game.shots.length === 0) return;
  game.shots = game.shots.filter((shot) => {
    shot.y -= SHOT.speedPerTick;
    const [cell] = cellsWithin(LEVEL_GRID, { left: shot.x, top: shot.y, right: shot.x, bottom: shot.y });
    if (cell === undefined || game.bricks[cell] === EMPTY) return shot.y > ARENA.top;
    strike(game, cell, events);
    return false;
  });
}
