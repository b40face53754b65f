/** What happens in a gauntlet's level as time passes, whatever the player does. */
import { mix } from "../../core/math.ts";
import { nextBelow, nextFraction } from "../../core/random.ts";
import { BRICK_CODES } from "../rules/bricks.ts";
import { NO_PERKS } from "../rules/perks.ts";
import { ticksIn } from "../rules/rules.ts";
import { cellsWhere, drawGift, isExposed, putBrick, remove, strike } from "./bricks.ts";
import { creep, slide } from "./shifts.ts";
import { throwSparks } from "./sparks.ts";
import type { LevelEvent, LevelGame } from "./state.ts";
import { quake } from "./strikes.ts";

const MINUTE = ticksIn(60);

/** A rate of a half comes due at every second count. */
export const dueAt = (count: number, rate: number): number =>
  Math.floor(count * rate) - Math.floor((count - 1) * rate);

const isDue = ({ playedTicks }: LevelGame, perMinute: number): boolean =>
  perMinute > 0 && dueAt(playedTicks, perMinute / MINUTE) > 0;

export function runClockwork(game: LevelGame, events: LevelEvent[]): void {
  const { perks, rules, setup } = game;
  if (perks === NO_PERKS) return;
  if (game.playedTicks % rules.perks.beltTicks === 0) {
    for (const { row, way } of setup.belts ?? []) slide(game, { row: row + game.sunk, way }, events);
  }
  if (isDue(game, perks.creeps)) creep(game, events);
  if (isDue(game, perks.mends) && game.frenzy === 0) mend(game, events);
  if (isDue(game, perks.decays)) decay(game, events);
  if (isDue(game, perks.mortars)) fireMortar(game, events);
  if (isDue(game, perks.quakes)) quake(game, events);
  if (isDue(game, perks.fireflies)) throwSparks(game, { x: game.paddle.x, y: rules.paddle.top }, 1, events);
  if (isDue(game, perks.parcels)) {
    const { left, right, top } = rules.arena;
    const x = mix(left + rules.drop.width, right - rules.drop.width, nextFraction(game.random));
    game.drops.push({ id: game.nextId++, code: drawGift(game), x, y: top });
  }
}

const anyOf = (game: LevelGame, cells: readonly number[]): number | undefined =>
  cells.length > 0 ? cells[nextBelow(game.random, cells.length)] : undefined;

/** A brick that has been hit would pay less than its cell is worth. */
function anyCracked(game: LevelGame): number | undefined {
  const { rules, worth } = game;
  return anyOf(
    game,
    cellsWhere(game, (code, cell) => rules.bricks[code].points < (worth[cell] ?? 0)),
  );
}

function mend(game: LevelGame, events: LevelEvent[]): void {
  const cell = anyCracked(game);
  if (cell === undefined) return;
  const whole = BRICK_CODES.find((code) => game.rules.bricks[code].wearsTo === game.bricks[cell]);
  if (!whole) return;
  putBrick(game, cell, whole);
  events.push({ kind: "heal", cell });
}

function decay(game: LevelGame, events: LevelEvent[]): void {
  const cell = anyCracked(game);
  if (cell === undefined) return;
  events.push({ kind: "decay", cell });
  strike(game, cell, events);
}

function fireMortar(game: LevelGame, events: LevelEvent[]): void {
  const cell = anyOf(
    game,
    cellsWhere(game, (_, each) => isExposed(game, each)),
  );
  if (cell === undefined) return;
  events.push({ kind: "mortar", cell });
  remove(game, cell, events, true);
}
