/** What happens to the bricks of a level: wear, removal, blasts, growth and healing. */
import { nextBelow, nextFraction } from "../../core/random.ts";
import type { BonusCode } from "../rules/bonuses.ts";
import { type BrickCode, type BrickFamily, EMPTY, mustClear } from "../rules/bricks.ts";
import { boxOfCell, cellsAround, centreOfCell, nearestFirst } from "../rules/geometry.ts";
import { overlaps } from "./flight.ts";
import type { LevelEvent, LevelGame, Scheduled } from "./state.ts";

const SPROUTS: readonly BrickCode[] = ["f", "g", "h", "i", "j", "k"];
const GOLD: BonusCode = "2";

/** One ordinary hit, from a ball or a shot. */
export function strike(game: LevelGame, cell: number, events: LevelEvent[]): void {
  const code = game.bricks[cell] ?? EMPTY;
  if (code === EMPTY) return;
  const { isWall, wearsTo } = game.rules.bricks[code];
  if (isWall) events.push({ kind: "clang", cell });
  else if (wearsTo === undefined) remove(game, cell, events);
  else {
    putBrick(game, cell, wearsTo);
    events.push({ kind: "damage", cell, code });
  }
}

export function strikeOrBlowUp(game: LevelGame, cell: number, chance: number, events: LevelEvent[]): void {
  if (isExposed(game, cell) && happens(game, chance)) remove(game, cell, events, true);
  else strike(game, cell, events);
}

/** Takes a brick away, whatever hits it has left. */
export function remove(game: LevelGame, cell: number, events: LevelEvent[], explodes = false): void {
  const code = game.bricks[cell] ?? EMPTY;
  if (code === EMPTY) return;
  putBrick(game, cell, EMPTY);
  if (mustClear(code)) game.bricksLeft--;
  if (game.isGrown[cell]) game.grownLeft--;
  const comboPoints = Math.min(game.combo++, game.rules.longestPaidCombo) * game.rules.comboPoints;
  game.lastBreakTick = game.playedTicks;
  const points = pay(game, (game.worth[cell] ?? 0) + comboPoints);
  events.push({ kind: "break", cell, code, points, combo: game.combo });
  dropBonus(game, cell, events);
  const { aftermath } = game.rules.bricks[code];
  if (explodes || aftermath === "explode") explode(game, cell, events);
  if (aftermath === "link") setOff(game, cell, "linked", 1, events);
  if (aftermath === "unlock") setOff(game, cell, "lock", Infinity, events);
  if (aftermath !== "grow" || (explodes && !game.rules.growsWhenBlownUp)) return;
  for (const neighbour of cellsAround(game.rules.grid, cell)) sprout(game, neighbour, events);
}

/** Adds `points` to the score at the difficulty's rate, and returns what that came to. */
export function pay(game: LevelGame, points: number): number {
  const paid = Math.round(points * game.difficulty.scoreFactor * multiplierOf(game));
  game.score += paid;
  return paid;
}

/** What a build multiplies points by at this moment. */
export function multiplierOf({ perks, balls }: LevelGame): number {
  return 1 + perks.points + perks.pointsPerBall * Math.max(0, balls.length - 1);
}

export function putBrick(game: LevelGame, cell: number, code: BrickCode | typeof EMPTY): void {
  game.bricks[cell] = code;
  const heals = code !== EMPTY && game.rules.bricks[code].healsTo !== undefined;
  const tick = game.playedTicks + game.rules.healTicks;
  game.healsAt[cell] = heals ? tick : 0;
  if (heals) game.healings.push({ cell, tick });
}

/** Draws no number for what cannot happen, so that a perk which is not held changes nothing. */
export const happens = (game: LevelGame, chance: number): boolean =>
  chance > 0 && nextFraction(game.random) < chance;

export function canDrop(game: LevelGame, code: BonusCode): boolean {
  return !game.rules.bonuses[code].isBad || game.difficulty.dropsBadBonuses;
}

export function drawGift({ rules, random }: LevelGame): BonusCode {
  return rules.perks.gifts.charAt(nextBelow(random, rules.perks.gifts.length)) as BonusCode;
}

function dropBonus(game: LevelGame, cell: number, events: LevelEvent[]): void {
  const held = game.bonuses[cell] ?? EMPTY;
  game.bonuses[cell] = EMPTY;
  const code = held === EMPTY && game.modifiers.goldRush ? GOLD : held;
  if (code === EMPTY || !canDrop(game, code)) return;
  const place = centreOfCell(game.rules.grid, cell);
  const turnsGood = game.perks.alchemy > 0 && game.rules.bonuses[code].isBad;
  if (turnsGood) events.push({ kind: "alchemy", ...place });
  game.drops.push({ id: game.nextId++, code: turnsGood ? drawGift(game) : code, ...place });
}

/** Sends a bolt to the `count` nearest bricks of a family, which go when it has arrived. */
function setOff(
  game: LevelGame,
  from: number,
  family: BrickFamily,
  count: number,
  events: LevelEvent[],
): void {
  const { bricks, grid, blastTicks } = game.rules;
  const kin = cellsWhere(game, (code) => bricks[code].family === family);
  for (const cell of nearestFirst(grid, centreOfCell(grid, from), kin).slice(0, count)) {
    events.push({ kind: "zap", from, to: cell });
    game.blasts.push({ cell, tick: game.playedTicks + blastTicks });
  }
}

export function cellsWhere(
  { bricks }: LevelGame,
  holds: (code: BrickCode, cell: number) => boolean,
): number[] {
  const cells: number[] = [];
  bricks.forEach((code, cell) => {
    if (code !== EMPTY && holds(code, cell)) cells.push(cell);
  });
  return cells;
}

function explode(game: LevelGame, centre: number, events: LevelEvent[]): void {
  events.push({ kind: "explode", cell: centre });
  const tick = game.playedTicks + game.rules.blastTicks;
  for (const cell of cellsAround(game.rules.grid, centre)) {
    if (isExposed(game, cell)) game.blasts.push({ cell, tick });
  }
}

/** Whether `cell` has a brick that blasts, lightning and ordinary sparks can harm. */
export function isExposed({ bricks, rules }: LevelGame, cell: number): boolean {
  const code = bricks[cell] ?? EMPTY;
  return code !== EMPTY && mustClear(code) && !rules.bricks[code].isArmoured;
}

/** Grows a brick in `cell`, a plain one if no `kind` is given, unless a brick or a ball is there. */
export function sprout(game: LevelGame, cell: number, events: LevelEvent[], kind?: BrickCode): boolean {
  const box = boxOfCell(game.rules.grid, cell);
  if (game.bricks[cell] !== EMPTY || game.balls.some((ball) => overlaps(game.rules, ball, box))) return false;
  const code = kind ?? SPROUTS[nextBelow(game.random, SPROUTS.length)] ?? "f";
  putBrick(game, cell, code);
  game.worth[cell] = game.rules.bricks[code].points;
  game.isGrown[cell] = true;
  game.bricksLeft++;
  game.grownLeft++;
  events.push({ kind: "grow", cell });
  return true;
}

/** Does what was scheduled for this tick. Other cells cost nothing. */
export function tendBricks(game: LevelGame, events: LevelEvent[]): void {
  for (let due = takeDue(game, game.blasts); due; due = takeDue(game, game.blasts)) {
    remove(game, due.cell, events, happens(game, game.perks.chain));
  }
  for (let due = takeDue(game, game.healings); due; due = takeDue(game, game.healings)) {
    const code = game.bricks[due.cell] ?? EMPTY;
    if (code === EMPTY || game.healsAt[due.cell] !== due.tick) continue;
    putBrick(game, due.cell, game.rules.bricks[code].healsTo ?? code);
    events.push({ kind: "heal", cell: due.cell });
  }
}

function takeDue(game: LevelGame, queue: Scheduled[]): Scheduled | undefined {
  const first = queue[0];
  return first && first.tick <= game.playedTicks ? queue.shift() : undefined;
}
