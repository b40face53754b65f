/** The balls of a level: how they fly, what they meet, and how they are lost. */
import { clamp, mix } from "../../core/math.ts";
import { nextFraction } from "../../core/random.ts";
import type { Modifiers } from "../rules/bonuses.ts";
import { type BrickCode, EMPTY, mustClear } from "../rules/bricks.ts";
import type { Vector } from "../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../rules/rules.ts";
import { blow, brakeOn, drawHome, ricochet } from "./bends.ts";
import { remove, strike } from "./bricks.ts";
import { type Court, fly, type Hit } from "./flight.ts";
import { carryBalls } from "./paddle.ts";
import { chargeBall } from "./perks.ts";
import type { LevelBall, LevelEvent, LevelGame } from "./state.ts";
import { splash } from "./strikes.ts";

export function moveBalls(game: LevelGame, events: LevelEvent[]): void {
  const court = courtOf(game);
  const speed = speedPerTick(game);
  for (const ball of game.balls) {
    if (ball.heldAt !== null) continue;
    drawHome(game, ball);
    blow(game, ball);
    fly(ball, speed * (1 - brakeOn(game, ball)), court, (_, hit) => meet(game, ball, hit, events));
    if (++ball.idleTicks >= game.rules.idleTicks) {
      events.push({ kind: "idle", x: ball.x, y: ball.y });
      hold(game, ball, 0);
    }
  }
  if (court.hasFloor || !game.balls.some((ball) => isOut(game, ball))) return;
  for (const { x } of game.balls.filter((ball) => isOut(game, ball))) events.push({ kind: "ball-lost", x });
  game.balls = game.balls.filter((ball) => !isOut(game, ball));
}

export function speedPerTick({ setup, rules, modifiers, bounces, difficulty }: LevelGame): number {
  const { start, top } = difficulty.speedPerSecond;
  const risen = Math.min(1, bounces / rules.bouncesToTopSpeed);
  const share = modifiers.pace === "rising" ? risen : Number(modifiers.pace === "top");
  return (mix(start, top, share) * (setup.pace ?? 1)) / TICKS_PER_SECOND;
}

export function courtOf(game: LevelGame): Court {
  return {
    field: game.rules,
    hasFloor: game.modifiers.floor || hasNet(game),
    paddle: game.paddle.isSolid ? game.paddle : undefined,
    isSticky: game.modifiers.sticky,
    isSolid: (cell) => game.bricks[cell] !== EMPTY,
  };
}

const hasNet = ({ nets, balls }: LevelGame): boolean => nets > 0 && balls.length === 1;

export const isOut = ({ rules }: LevelGame, ball: Vector): boolean =>
  ball.y + rules.ball.radius > rules.arena.bottom;

export const pierces = (game: LevelGame, code: BrickCode): boolean =>
  game.modifiers.ball === "energy" && !game.rules.bricks[code].stopsEnergy;

function hold(game: LevelGame, ball: LevelBall, heldAt: number): void {
  ball.heldAt = heldAt;
  ball.idleTicks = 0;
  carryBalls(game);
}

function meet(game: LevelGame, ball: LevelBall, hit: Hit, events: LevelEvent[]): void {
  const { obstacle } = hit;
  if (obstacle.kind === "brick") {
    meetBrick(game, ball, hit, obstacle.cell, events);
    return;
  }
  events.push({ kind: obstacle.kind, x: ball.x, y: ball.y });
  if (obstacle.kind === "wall") {
    if (game.modifiers.chaos) ball.heading = scatter(game, hit.normal);
    if (hit.normal.y < 0 && !game.modifiers.floor) {
      game.nets--;
      events.push({ kind: "net", x: ball.x, y: ball.y });
    }
    return;
  }
  game.bounces++;
  chargeBall(game, ball, events);
  ball.idleTicks = 0;
  if (game.modifiers.sticky)
    hold(game, ball, clamp((ball.x - game.paddle.x) / (game.paddle.width / 2), -1, 1));
}

type Blow = (game: LevelGame, cell: number, code: BrickCode, events: LevelEvent[]) => void;

/** What each kind of ball does to a brick that it meets. */
const BLOWS: Record<Modifiers["ball"], Blow> = {
  plain(game, cell, code, events) {
    for (let hits = mustClear(code) ? 1 + game.perks.damage : 1; hits > 0; hits--) strike(game, cell, events);
  },
  energy: (game, cell, code, events) => (pierces(game, code) ? remove : strike)(game, cell, events),
  explosive: (game, cell, code, events) =>
    mustClear(code) ? remove(game, cell, events, true) : strike(game, cell, events),
  weak(game, cell, _, events) {
    if (nextFraction(game.random) < game.rules.weakMissShare) events.push({ kind: "clang", cell });
    else strike(game, cell, events);
  },
};

function meetBrick(game: LevelGame, ball: LevelBall, hit: Hit, cell: number, events: LevelEvent[]): void {
  const code = game.bricks[cell] ?? EMPTY;
  if (code === EMPTY) return;
  const isDrilled = ball.drills > 0 && mustClear(code);
  const isBombed = ball.bombs > 0 && mustClear(code);
  if (isDrilled || pierces(game, code)) ball.heading = hit.incoming;
  else if (game.modifiers.chaos || game.rules.bricks[code].scatters) ball.heading = scatter(game, hit.normal);
  else ricochet(game, ball, cell, hit.normal, events);
  if (isDrilled) ball.drills--;
  if (isBombed) ball.bombs--;
  if (isDrilled || isBombed) remove(game, cell, events, isBombed || game.modifiers.ball === "explosive");
  else BLOWS[game.modifiers.ball](game, cell, code, events);
  if (mustClear(code)) game.bounces++;
  if (mustClear(code)) splash(game, cell, events);
  // Damage that heals is no progress: a ball could deal it for ever.
  if (game.bricks[cell] !== code && game.healsAt[cell] === 0) ball.idleTicks = 0;
}

/** A random heading away from a surface. */
function scatter(game: LevelGame, normal: Vector): Vector {
  const along = (2 * nextFraction(game.random) - 1) * game.rules.widestScatter;
  const away = Math.sqrt(1 - along * along);
  return { x: normal.x * away - normal.y * along, y: normal.y * away + normal.x * along };
}
