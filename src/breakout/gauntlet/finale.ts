/** The last level is won by breaking its hearts. Each comes back elsewhere, until none is left. */
import { type BrickCode, EMPTY, mustClear } from "../rules/bricks.ts";
import { cellsAround, centreOfCell } from "../rules/geometry.ts";
import { putBrick, sprout } from "../sim/bricks.ts";
import { shift } from "../sim/shifts.ts";
import type { LevelEvent, LevelGame } from "../sim/state.ts";
import type { Gauntlet } from "./gauntlet.ts";
import type { GauntletRules } from "./rules.ts";
import type { Finale } from "./shapes.ts";
import { shapeAt, takeFrom } from "./stages.ts";

const HEART = "z";

/** Nothing else in a gauntlet is armoured. */
export const isHeart = ({ rules }: LevelGame, code: BrickCode | typeof EMPTY): boolean =>
  code !== EMPTY && rules.bricks[code].isArmoured === true;

export const finaleOf = (rules: GauntletRules, seed: string): Finale => ({
  ...rules.finale,
  ...shapeAt(rules, seed, rules.stages.length - 1)[2],
});

/** Where a heart may be. */
function placesIn({ finale, rules, level: { sunk } }: Gauntlet): number[] {
  const { grid } = rules.level;
  const top = Math.min(rules.headroom + sunk, grid.rows - finale.rows);
  return Array.from({ length: finale.rows * grid.columns }, (_, cell) => cell + top * grid.columns);
}

/** A heart that has been hit changes places with whatever is in another. */
export function flee(game: Gauntlet, from: number, events: LevelEvent[]): void {
  const { level } = game;
  const isFree = (code: BrickCode | typeof EMPTY = EMPTY): boolean =>
    code === EMPTY || (mustClear(code) && !isHeart(level, code));
  const to = takeFrom(
    placesIn(game).filter((cell) => isFree(level.bricks[cell])),
    level.random,
  );
  if (to !== undefined && shift(level, [from, to], (cell) => from + to - cell))
    events.push({ kind: "zap", from, to });
}

/** Grows hearts, high in the field, until as many show as can of those that are left. */
export function growHearts(game: Gauntlet, events: LevelEvent[]): void {
  const { finale, level, hearts: left } = game;
  const { grid, bricks } = level.rules;
  const places = placesIn(game);
  let missing = Math.min(left, finale.shown) - level.bricks.filter((code) => isHeart(level, code)).length;
  while (missing > 0) {
    const cell = takeFrom(places, level.random);
    if (cell === undefined) return;
    const code = level.bricks[cell] ?? EMPTY;
    const isFree = code === EMPTY ? sprout(level, cell, events) : mustClear(code) && !isHeart(level, code);
    if (!isFree) continue;
    putBrick(level, cell, HEART);
    level.worth[cell] = bricks[HEART].points;
    events.push({ kind: "heal", cell });
    for (const near of cellsAround(grid, cell)) sprout(level, near, events, finale.guard);
    missing--;
  }
}

/** When the last heart breaks, a wave from its cell takes every brick that is left. */
export function collapse({ finale, level }: Gauntlet, heart: number): void {
  const placeOf = (cell: number) => centreOfCell(level.rules.grid, cell);
  const from = placeOf(heart);
  for (const [cell, code] of level.bricks.entries()) {
    if (!mustClear(code)) continue;
    const [x, y] = [placeOf(cell).x - from.x, placeOf(cell).y - from.y];
    level.blasts.push({
      cell,
      tick: level.playedTicks + Math.ceil(Math.sqrt(x * x + y * y) / finale.collapsePerTick),
    });
  }
  level.blasts.sort((first, second) => first.tick - second.tick);
}
