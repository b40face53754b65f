/** The perks that strike several bricks at once. */
import { cellAt, cellsOfRow, centreOfCell, nearestFirst } from "../rules/geometry.ts";
import { happens, isExposed, strike, strikeOrBlowUp } from "./bricks.ts";
import { bricksInReach } from "./sparks.ts";
import type { LevelEvent, LevelGame } from "./state.ts";

function strikeAll(game: LevelGame, cells: readonly number[], hits: number, events: LevelEvent[]): void {
  for (const cell of cells) {
    for (let hit = 0; hit < hits && isExposed(game, cell); hit++) strike(game, cell, events);
  }
}

const cellsOfColumn = ({ rules: { grid } }: LevelGame, column: number): number[] =>
  Array.from({ length: grid.rows }, (_, row) => row * grid.columns + column);

/** A ball's hit may reach the bricks on each side. */
export function splash(game: LevelGame, cell: number, events: LevelEvent[]): void {
  if (!happens(game, game.perks.splash)) return;
  const { grid } = game.rules;
  const row = cellsOfRow(grid, Math.floor(cell / grid.columns));
  const { x, y } = centreOfCell(grid, cell);
  const reach = 1.5 * grid.cellWidth;
  events.push({ kind: "beam", from: { x: x - reach, y }, to: { x: x + reach, y } });
  strikeAll(
    game,
    row.filter((other) => Math.abs(other - cell) === 1),
    1,
    events,
  );
}

export function sweepRow(game: LevelGame, cell: number, events: LevelEvent[]): void {
  const { grid, arena } = game.rules;
  const { y } = centreOfCell(grid, cell);
  events.push({ kind: "beam", from: { x: arena.left, y }, to: { x: arena.right, y } });
  strikeAll(game, cellsOfRow(grid, Math.floor(cell / grid.columns)), 1 + game.perks.beamDamage, events);
}

/** Straight up from the paddle. */
export function fireBeam(game: LevelGame, events: LevelEvent[]): void {
  const { grid, arena, paddle } = game.rules;
  const to = { x: game.paddle.x, y: arena.top };
  events.push({ kind: "beam", from: { ...to, y: paddle.top }, to });
  strikeAll(game, cellsOfColumn(game, cellAt(grid, to)), 1 + game.perks.beamDamage, events);
}

/** Strikes the lowest brick of each column. */
export function quake(game: LevelGame, events: LevelEvent[]): void {
  events.push({ kind: "quake" });
  const lowest = cellsOfRow(game.rules.grid, 0).flatMap(
    (column) => cellsOfColumn(game, column).findLast((cell) => isExposed(game, cell)) ?? [],
  );
  strikeAll(game, lowest, 1, events);
}

/** Each strike jumps on to the nearest brick. */
export function throwLightning(game: LevelGame, cell: number, events: LevelEvent[]): void {
  const { grid } = game.rules;
  let from = cell;
  let others = bricksInReach(game).filter((other) => isExposed(game, other));
  for (let zap = 0; zap < game.perks.zaps; zap++) {
    const [to, ...rest] = nearestFirst(grid, centreOfCell(grid, from), others);
    if (to === undefined) break;
    events.push({ kind: "zap", from, to });
    strikeOrBlowUp(game, to, game.perks.zapBombs, events);
    [from, others] = [to, rest];
  }
}
