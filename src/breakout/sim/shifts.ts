/** Bricks that change cells. */
import { EMPTY } from "../rules/bricks.ts";
import { boxOfCell, cellsOfRow } from "../rules/geometry.ts";
import { sprout } from "./bricks.ts";
import { overlaps } from "./flight.ts";
import type { Belt, LevelEvent, LevelGame } from "./state.ts";

/**
 * Moves what is in each of `cells` to the one of them that `to` gives, with all that is on its way there.
 * Does nothing, and gives false, if a brick would land on a ball.
 */
export function shift(game: LevelGame, cells: readonly number[], to: (cell: number) => number): boolean {
  const { rules, balls, bricks } = game;
  const isBlocked = (cell: number): boolean =>
    bricks[cell] !== EMPTY && balls.some((ball) => overlaps(rules, ball, boxOfCell(rules.grid, to(cell))));
  if (cells.some(isBlocked)) return false;
  const layers: unknown[][] = [bricks, game.bonuses, game.worth, game.isGrown, game.healsAt];
  for (const layer of layers) {
    const before = [...layer];
    for (const cell of cells) layer[to(cell)] = before[cell];
  }
  for (const bound of [...game.healings, ...game.blasts, ...game.sparks]) {
    if (cells.includes(bound.cell)) bound.cell = to(bound.cell);
  }
  return true;
}

export function slide(game: LevelGame, { row, way }: Belt, events: LevelEvent[]): void {
  const { grid } = game.rules;
  const cells = cellsOfRow(grid, row);
  if (row >= grid.rows || cells.every((cell) => game.bricks[cell] === EMPTY)) return;
  const next = (cell: number): number => row * grid.columns + ((cell + way + grid.columns) % grid.columns);
  if (shift(game, cells, next)) events.push({ kind: "slide", row, way });
}

/** The wall sinks until it stands on the grid's last row, and until the frenzy new bricks come in above it. */
export function creep(game: LevelGame, events: LevelEvent[]): void {
  const { bricks } = game;
  const { columns } = game.rules.grid;
  if (bricks.slice(-columns).some((code) => code !== EMPTY)) return;
  if (!shift(game, [...bricks.keys()], (cell) => (cell + columns) % bricks.length)) return;
  game.sunk++;
  events.push({ kind: "creep" });
  for (const cell of game.frenzy === 0 ? cellsOfRow(game.rules.grid, game.rules.perks.creepRow) : []) {
    if ((cell + game.sunk) % 2 === 0) sprout(game, cell, events);
  }
}
