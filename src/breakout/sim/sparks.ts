/** Sparks, which fly over everything to a brick of their own, and the frenzy that ends a level with them. */
import { mix } from "../../core/math.ts";
import { EMPTY, mustClear } from "../rules/bricks.ts";
import { cellAt, centreOfCell, nearestFirst, type Vector } from "../rules/geometry.ts";
import { happens, isExposed, remove, strike } from "./bricks.ts";
import type { LevelEvent, LevelGame } from "./state.ts";

/** Once few bricks are left, each return throws sparks: one more than the return before, until a miss. */
export function feedFrenzy(game: LevelGame, events: LevelEvent[]): void {
  const { frenzy } = game.rules;
  if (!frenzy) return;
  if (game.frenzy === 0) {
    const few = Math.ceil(game.bricksAtStart * (frenzy.share + game.perks.frenzy));
    const isDue = game.bricksLeft <= few || game.playedTicks >= (frenzy.latestTick ?? Infinity);
    if (!isDue || game.bricksLeft === 0) return;
    game.frenzy = 1;
    events.push({ kind: "frenzy" });
  }
  for (const event of events) {
    if (event.kind !== "paddle") continue;
    throwSparks(game, event, game.frenzy, events, true);
    game.frenzy = Math.min(game.frenzy + 1, frenzy.mostSparks);
  }
}

/** Each goes for the nearest brick that has none coming. An ordinary spark is one hit; a hot one breaks any brick. */
export function throwSparks(
  game: LevelGame,
  { x, y }: Vector,
  count: number,
  events: LevelEvent[],
  isHot = false,
): void {
  if (count < 1) return;
  const free = bricksInReach(game).filter(
    (cell) => (isHot || isExposed(game, cell)) && game.sparks.every((spark) => spark.cell !== cell),
  );
  const targets = nearestFirst(game.rules.grid, { x, y }, free).slice(0, count);
  for (const cell of targets) {
    const spark = { id: game.nextId++, x, y, from: { x, y }, cell, ticks: 0 };
    game.sparks.push({ ...spark, isHot: isHot || happens(game, game.perks.hotSparks) });
  }
  if (targets.length > 0) events.push({ kind: "sparks", x, y, count: targets.length });
}

export function moveSparks(game: LevelGame, events: LevelEvent[]): void {
  if (game.sparks.length === 0) return;
  game.sparks = game.sparks.filter((spark) => {
    const to = centreOfCell(game.rules.grid, spark.cell);
    const share = ++spark.ticks / game.rules.sparkTicks;
    // It swings out sideways first, so that a volley opens like a fan.
    spark.x = mix(spark.from.x, to.x, share * (2 - share));
    spark.y = mix(spark.from.y, to.y, share * share);
    if (share < 1) return true;
    (spark.isHot ? remove : strike)(game, spark.cell, events);
    return false;
  });
}

/** The bricks to clear that a ball could get to, by breaking others if need be. Walls hide the rest. */
export function bricksInReach(game: LevelGame): number[] {
  const { grid } = game.rules;
  const { columns } = grid;
  // All that lies below the grid counts as one more row.
  const isSeen = new Uint8Array(game.bricks.length + columns);
  const reached: number[] = [];
  const reach = (cell: number): void => {
    if (isSeen[cell] !== 0) return;
    isSeen[cell] = 1;
    reached.push(cell);
  };
  const enter = (cell: number): void => {
    if (isSeen[cell] !== 0) return;
    const code = game.bricks[cell] ?? EMPTY;
    if (code === EMPTY || mustClear(code)) reach(cell);
  };
  reach(game.bricks.length);
  for (const ball of game.balls) reach(cellAt(grid, ball));
  // The loop also visits what is added on the way.
  for (const cell of reached) {
    enter(cell - columns);
    enter(cell + columns);
    if (cell % columns > 0) enter(cell - 1);
    if (cell % columns < columns - 1) enter(cell + 1);
  }
  return reached.filter((cell) => mustClear(game.bricks[cell] ?? EMPTY));
}

/** Walls keep every ball from every brick that is left, and nothing is under way that could change that. */
export function isWalledOff(game: LevelGame): boolean {
  return (
    game.drops.length + game.effects.length + game.blasts.length === 0 && bricksInReach(game).length === 0
  );
}
