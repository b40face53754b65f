/** The perks that answer a serve, a return and the events of a tick with more. */
import { boxOfCell, centreOfCell, type Vector } from "../rules/geometry.ts";
import { NO_PERKS } from "../rules/perks.ts";
import { restingY, ticksIn } from "../rules/rules.ts";
import { startEffect } from "./bonuses.ts";
import { cellsWhere, happens } from "./bricks.ts";
import { dueAt } from "./clockwork.ts";
import { overlaps } from "./flight.ts";
import { addFlyingBall, resizePaddle } from "./paddle.ts";
import { throwSparks } from "./sparks.ts";
import type { LevelBall, LevelEvent, LevelGame } from "./state.ts";
import { fireBeam, sweepRow, throwLightning } from "./strikes.ts";

export function chargeServe(game: LevelGame, events: LevelEvent[]): void {
  for (let ball = 0; ball < game.perks.serves; ball++) addFlyingBall(game, events);
  ignite(game, game.perks.serveEnergy, events);
}

function ignite(game: LevelGame, seconds: number, events: LevelEvent[]): void {
  if (seconds > 0) startEffect(game, "m", ticksIn(seconds), events);
}

/** A ball has just left the paddle. */
export function chargeBall(game: LevelGame, ball: LevelBall, events: LevelEvent[]): void {
  const { perks, paddle, rules } = game;
  const count = ++game.returns;
  const due = (rate: number): number => dueAt(count, rate);
  paddle.wear++;
  const offCentre = Math.abs(ball.x - paddle.x) / (paddle.width / 2);
  const isOnEdge = perks.edgeDrills > 0 && offCentre >= rules.perks.edge;
  ball.drills = due(perks.drills) + (isOnEdge ? perks.edgeDrills : 0);
  ball.bombs = due(perks.bombs);
  if (!isOnEdge) game.combo = Math.floor(game.combo * perks.comboKept);
  if (offCentre <= rules.perks.middle) throwSparks(game, ball, perks.middleSparks, events);
  if (due(perks.splits) > 0) addFlyingBall(game, events);
  if (due(perks.beams) > 0) fireBeam(game, events);
  const shots = due(perks.shots);
  for (let shot = 0; shot < shots; shot++) {
    const x = paddle.x + paddle.width * ((shot + 0.5) / shots - 0.5);
    game.shots.push({ id: game.nextId++, x, y: rules.paddle.top });
  }
  if (shots > 0) events.push({ kind: "shoot" });
}

/** The loop also meets the events that it adds, which is how one perk sets off another. */
export function answerEvents(game: LevelGame, events: LevelEvent[]): void {
  if (game.perks === NO_PERKS) return;
  for (const event of events) answer(game, event, events);
}

function answer(game: LevelGame, event: LevelEvent, events: LevelEvent[]): void {
  const { perks, rules, paddle } = game;
  switch (event.kind) {
    case "break":
      hatch(game, perks.hatching, events, centreOfCell(rules.grid, event.cell));
      rewardCombo(game, event.combo, event.cell, events);
      if (happens(game, perks.sweeps)) sweepRow(game, event.cell, events);
      break;
    case "explode":
      throwSparks(game, centreOfCell(rules.grid, event.cell), perks.blastSparks, events);
      hatch(game, perks.blastBalls, events, centreOfCell(rules.grid, event.cell));
      break;
    case "wall":
      throwSparks(game, event, perks.wallSparks, events);
      if (event.y < rules.grid.top + rules.grid.cellHeight / 2)
        throwSparks(game, event, perks.ceilingSparks, events);
      else if (event.y > rules.arena.bottom - rules.grid.cellHeight / 2)
        ignite(game, perks.floorEnergy, events);
      else hatch(game, perks.wallBalls, events, { x: event.x, y: event.y });
      break;
    case "catch":
      throwSparks(game, { x: paddle.x, y: rules.paddle.top }, perks.catchSparks, events);
      hatch(game, perks.catchBalls, events);
      if (perks.catchWidth > 0) resizePaddle(game, perks.catchWidth);
      paddle.wear = 0;
      break;
    case "ball-lost":
      throwSparks(game, { x: event.x, y: rules.arena.bottom }, perks.lossSparks, events);
      hatch(game, perks.lossBalls, events, { x: event.x, y: restingY(rules) });
  }
}

/** May free a ball, unless a brick has come to its place meanwhile. */
function hatch(game: LevelGame, chance: number, events: LevelEvent[], place?: Vector): void {
  if (!happens(game, chance)) return;
  const { rules } = game;
  const isTaken =
    place && cellsWhere(game, (_, cell) => overlaps(rules, place, boxOfCell(rules.grid, cell))).length > 0;
  if (!isTaken) addFlyingBall(game, events, place);
}

function rewardCombo(game: LevelGame, combo: number, cell: number, events: LevelEvent[]): void {
  const { perks, rules } = game;
  const { zapCombo, energyCombo, floorCombo } = rules.perks;
  if (combo % energyCombo === 0) ignite(game, perks.energySeconds, events);
  if (perks.floorSeconds > 0 && combo % floorCombo === 0)
    startEffect(game, "w", ticksIn(perks.floorSeconds), events);
  // Only the first such step of a tick, or lightning would feed on itself until the field was bare.
  if (perks.zaps > 0 && combo % zapCombo === 0 && !events.some(({ kind }) => kind === "zap"))
    throwLightning(game, cell, events);
}
