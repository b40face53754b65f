/** The perks that change a ball's flight. */
import { centreOfCell, nearestFirst, type Vector } from "../rules/geometry.ts";
import { restingY } from "../rules/rules.ts";
import { happens } from "./bricks.ts";
import { dot, unit } from "./collision.ts";
import { bricksInReach } from "./sparks.ts";
import type { LevelBall, LevelEvent, LevelGame } from "./state.ts";

export function isApproaching({ rules }: LevelGame, ball: LevelBall): boolean {
  const height = restingY(rules) - ball.y;
  return ball.heading.y >= 0 && height > 0 && height <= rules.perks.approach;
}

/** The share of its speed that the ball is losing. */
export const brakeOn = (game: LevelGame, ball: LevelBall): number =>
  game.perks.brake > 0 && isApproaching(game, ball) ? game.perks.brake : 0;

/** Turns a ball that would miss the paddle, or only just meet it, a little towards it. */
export function drawHome(game: LevelGame, ball: LevelBall): void {
  const { perks, rules, paddle } = game;
  if (perks.homing === 0 || !isApproaching(game, ball)) return;
  const short = paddle.x - ball.x - ((restingY(rules) - ball.y) * ball.heading.x) / ball.heading.y;
  if (Math.abs(short) < (paddle.width / 2) * rules.perks.edge) return;
  bend(game, ball, Math.sign(short) * perks.homing);
}

/** Positive while it blows to the right. */
export const windOf = ({ perks, playedTicks, rules }: LevelGame): number =>
  Math.floor(playedTicks / rules.perks.gustTicks) % 2 === 0 ? perks.wind : -perks.wind;

export function blow(game: LevelGame, ball: LevelBall): void {
  if (game.perks.wind === 0) return;
  const wind = windOf(game);
  if (ball.heading.x * Math.sign(wind) < game.rules.perks.widestDrift) bend(game, ball, wind);
}

function bend({ rules }: LevelGame, ball: LevelBall, sideways: number): void {
  const { leastDrift } = rules.ball;
  const x = ball.heading.x + sideways;
  // No ball falls straight down, so one that turns through upright does so in one step.
  ball.heading = unit({
    x: Math.abs(x) < leastDrift ? Math.sign(sideways) * leastDrift : x,
    y: ball.heading.y,
  });
}

/** May send a ball that has bounced off the brick in `cell` at the nearest other on that side of it. */
export function ricochet(
  game: LevelGame,
  ball: LevelBall,
  cell: number,
  normal: Vector,
  events: LevelEvent[],
): void {
  if (!happens(game, game.perks.ricochet)) return;
  const { grid } = game.rules;
  const wayTo = (other: number): Vector => {
    const { x, y } = centreOfCell(grid, other);
    return { x: x - ball.x, y: y - ball.y };
  };
  const ahead = bricksInReach(game).filter((other) => other !== cell && dot(wayTo(other), normal) > 0);
  const [nearest] = nearestFirst(grid, ball, ahead);
  if (nearest === undefined) return;
  ball.heading = unit(wayTo(nearest));
  events.push({ kind: "ricochet", x: ball.x, y: ball.y });
}
