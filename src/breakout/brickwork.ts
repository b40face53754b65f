/** What happens to the bricks of a level: wear, removal, blasts, growth and healing. */
import { nextBelow } from "../core/random.ts";
import { BONUSES, type BonusCode } from "./bonuses.ts";
import { BRICKS, type BrickCode, EMPTY, mustClear } from "./bricks.ts";
import { overlaps } from "./flight.ts";
import { boxOfCell, cellsAround } from "./grid.ts";
import type { Appointment, LevelEvent, LevelGame } from "./level-state.ts";
import { DIFFICULTIES, LEVEL, LEVEL_GRID } from "./tuning.ts";

const SPROUTS: readonly BrickCode[] = ["f", "g", "h", "i", "j", "k"];
const GOLD: BonusCode = "2";

/** One ordinary hit, from a ball or a shot. */
export function strike(game: LevelGame, cell: number, events: LevelEvent[]): void {
  const code = game.bricks[cell] ?? EMPTY;
  if (code === EMPTY) return;
  const { hits, wearsTo } = BRICKS[code];
  if (hits === undefined) events.push({ kind: "clang", cell });
  else if (wearsTo === undefined) remove(game, cell, events);
  else {
    putBrick(game, cell, wearsTo);
    events.push({ kind: "damage", cell, code });
  }
}

/** Takes a brick away, whatever hits it has left. */
export function remove(game: LevelGame, cell: number, events: LevelEvent[], explodes = false): void {
  const code = game.bricks[cell] ?? EMPTY;
  if (code === EMPTY) return;
  putBrick(game, cell, EMPTY);
  if (mustClear(code)) game.bricksLeft--;
  if (game.isGrown[cell]) game.grownLeft--;
  const comboPoints = Math.min(game.combo++, LEVEL.longestPaidCombo) * LEVEL.comboPoints;
  const points = pay(game, (game.worth[cell] ?? 0) + comboPoints);
  events.push({ kind: "break", cell, code, points, combo: game.combo });
  dropBonus(game, cell);
  const { aftermath } = BRICKS[code];
  if (explodes || aftermath === "explode") explode(game, cell, events);
  if (aftermath === "grow") grow(game, cell, events);
}

/** Adds `points` to the score at the difficulty's rate, and returns what that came to. */
export function pay(game: LevelGame, points: number): number {
  const paid = Math.round(points * DIFFICULTIES[game.setup.difficulty].scoreFactor);
  game.score += paid;
  return paid;
}

export function putBrick(game: LevelGame, cell: number, code: BrickCode | typeof EMPTY): void {
  game.bricks[cell] = code;
  const heals = code !== EMPTY && BRICKS[code].healsTo !== undefined;
  const tick = game.playedTicks + LEVEL.healTicks;
  game.healsAt[cell] = heals ? tick : 0;
  if (heals) game.healings.push({ cell, tick });
}

export function worthOf(code: BrickCode | typeof EMPTY): number {
  return code === EMPTY ? 0 : BRICKS[code].points;
}

export function canDrop(game: LevelGame, code: BonusCode): boolean {
  return !BONUSES[code].isBad || DIFFICULTIES[game.setup.difficulty].dropsBadBonuses;
}

function dropBonus(game: LevelGame, cell: number): void {
  const held = game.bonuses[cell] ?? EMPTY;
  game.bonuses[cell] = EMPTY;
  const code = held === EMPTY && game.modifiers.goldRush ? GOLD : held;
  if (code === EMPTY || !canDrop(game, code)) return;
  const { left, top, right, bottom } = boxOfCell(LEVEL_GRID, cell);
  game.drops.push({ id: game.nextId++, code, x: (left + right) / 2, y: (top + bottom) / 2 });
}

function explode(game: LevelGame, centre: number, events: LevelEvent[]): void {
  events.push({ kind: "explode", cell: centre });
  const tick = game.playedTicks + LEVEL.blastTicks;
  for (const cell of cellsAround(LEVEL_GRID, centre)) {
    if (mustClear(game.bricks[cell] ?? EMPTY)) game.blasts.push({ cell, tick });
  }
}

function grow(game: LevelGame, centre: number, events: LevelEvent[]): void {
  for (const cell of cellsAround(LEVEL_GRID, centre)) {
    const box = boxOfCell(LEVEL_GRID, cell);
    if (game.bricks[cell] !== EMPTY || game.balls.some((ball) => overlaps(ball, box))) continue;
    const code = SPROUTS[nextBelow(game.random, SPROUTS.length)] ?? EMPTY;
    putBrick(game, cell, code);
    game.worth[cell] = worthOf(code);
    game.isGrown[cell] = true;
    game.bricksLeft++;
    game.grownLeft++;
    events.push({ kind: "grow", cell });
  }
}

/** Keeps this tick's appointments. Cells without one cost nothing. */
export function tendBricks(game: LevelGame, events: LevelEvent[]): void {
  for (let due = takeDue(game, game.blasts); due; due = takeDue(game, game.blasts)) {
    remove(game, due.cell, events);
  }
  for (let due = takeDue(game, game.healings); due; due = takeDue(game, game.healings)) {
    const code = game.bricks[due.cell] ?? EMPTY;
    if (code === EMPTY || game.healsAt[due.cell] !== due.tick) continue;
    putBrick(game, due.cell, BRICKS[code].healsTo ?? code);
    events.push({ kind: "heal", cell: due.cell });
  }
}

function takeDue(game: LevelGame, queue: Appointment[]): Appointment | undefined {
  const first = queue[0];
  return first && first.tick <= game.playedTicks ? queue.shift() : undefined;
}
