import type { TickInput } from "../../core/input-log.ts";
import { clamp } from "../../core/math.ts";
import { createRandom } from "../../core/random.ts";
import { centreOf } from "../rules/geometry.ts";
import { restingY } from "../rules/rules.ts";
import { speedPerTick } from "../sim/balls.ts";
import { aim, serveFrom } from "../sim/flight.ts";
import { packInput } from "../sim/input.ts";
import type { LevelBall, LevelGame } from "../sim/state.ts";
import { choosePlace } from "./aim.ts";
import { landingOf, wayToLand } from "./landing.ts";

/** About as fast as a hand moves a mouse. */
const HAND_SPEED_PER_TICK = 16;
/** It leaves a bonus, and takes aim, when the ball is this near: time enough to cross the field. */
const AIMING_TICKS = 36;
const DROP_NOTICE = 30;

interface Plan {
  /** Where the ball was going to land when the plan was made; undefined for a serve. */
  readonly landingX: number | undefined;
  readonly paddleX: number;
}

/** A player of levels. Call it once a tick; it never skips a level. */
export function createBot(seed = "bot"): (game: LevelGame) => TickInput {
  const random = createRandom(seed);
  let plan: Plan | undefined;

  function serve(game: LevelGame, ball: LevelBall): TickInput {
    if (!plan || plan.landingX !== undefined) {
      const offset = ball.x - game.paddle.x;
      const paddleX = choosePlace(game, random, reachOf(game), (x) => ({
        x: clamp(
          x + offset,
          game.rules.arena.left + game.rules.ball.radius,
          game.rules.arena.right - game.rules.ball.radius,
        ),
        y: restingY(game.rules),
        heading: ball.heldAt === 0 ? serveFrom(game.rules, x) : ball.heading,
      }));
      plan = { landingX: undefined, paddleX };
    }
    const target = clamp(plan.paddleX, ...reachOf(game));
    const isThere = Math.abs(target - game.paddle.x) <= HAND_SPEED_PER_TICK;
    if (isThere) plan = undefined;
    return moveTowards(game, target, isThere);
  }

  function placeToReturn(game: LevelGame, landingX: number): number {
    if (plan?.landingX === undefined || Math.abs(plan.landingX - landingX) > 1) {
      const { width } = game.paddle;
      const [least, most] = reachOf(game);
      const margin = width / 2 - 1;
      const places = [clamp(landingX - margin, least, most), clamp(landingX + margin, least, most)] as const;
      const paddleX = choosePlace(game, random, places, (x) => {
        const landing = { x: landingX, y: restingY(game.rules) };
        return { ...landing, heading: aim(game.rules, landing, { x, width }) };
      });
      plan = { landingX, paddleX };
    }
    return plan.paddleX;
  }

  return (game) => {
    const next = nextToLand(game);
    if (next && ticksToLand(game, next) < AIMING_TICKS) {
      return moveTowards(game, placeToReturn(game, landingOf(game.rules, next)));
    }
    const held = game.balls.find((ball) => ball.heldAt !== null);
    if (held) return serve(game, held);
    plan = undefined;
    return moveTowards(game, placeToCatch(game) ?? (next ? landingOf(game.rules, next) : game.paddle.x));
  };
}

function reachOf({ paddle, rules }: LevelGame): [least: number, most: number] {
  return [rules.arena.left + paddle.width / 2, rules.arena.right - paddle.width / 2];
}

function moveTowards(game: LevelGame, x: number, fire = false): TickInput {
  const { paddle } = game;
  const isFading = paddle.stillTicks > game.rules.ghostTicks / 2;
  const twitch = paddle.x > centreOf(game.rules.arena).x ? -1 : 1;
  const move = isFading ? twitch : clamp(x - paddle.x, -HAND_SPEED_PER_TICK, HAND_SPEED_PER_TICK);
  return packInput(paddle.x + move, fire);
}

function nextToLand(game: LevelGame): LevelBall | undefined {
  let next: LevelBall | undefined;
  for (const ball of game.balls) {
    if (
      ball.heldAt !== null ||
      ball.heading.y <= 0 ||
      ball.y > game.rules.paddle.top + game.rules.paddle.height
    )
      continue;
    if (!next || wayToLand(game.rules, ball) < wayToLand(game.rules, next)) next = ball;
  }
  return next;
}

const ticksToLand = (game: LevelGame, ball: LevelBall): number =>
  wayToLand(game.rules, ball) / speedPerTick(game);

/** Under the good bonus that will be gone first, or clear of a bad one. */
function placeToCatch({ drops, paddle, rules }: LevelGame): number | undefined {
  if (drops.length === 0) return undefined;
  const isNear = (y: number): boolean =>
    y > rules.paddle.top - DROP_NOTICE && y < rules.paddle.top + rules.paddle.height + rules.drop.height / 2;
  const near = drops.filter(({ y }) => isNear(y)).sort((first, second) => second.y - first.y);
  const good = near.find(({ code }) => !rules.bonuses[code].isBad);
  if (good) return good.x;
  const clearance = (paddle.width + rules.drop.width) / 2 + 2;
  const bad = near.find(({ x }) => Math.abs(x - paddle.x) < clearance);
  if (bad) return bad.x + (bad.x > centreOf(rules.arena).x ? -clearance : clearance);
  return near.length > 0 ? paddle.x : undefined;
}
