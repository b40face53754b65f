import { type Field, restingY } from "../rules/rules.ts";
import type { Ball } from "../sim/flight.ts";

/** How far a falling ball has yet to fly. */
export const wayToLand = (field: Field, ball: Ball): number =>
  Math.max(0, restingY(field) - ball.y) / ball.heading.y;

/** Where a falling ball will come down if only the side walls are in its way. */
export function landingOf(field: Field, ball: Ball): number {
  const left = field.arena.left + field.ball.radius;
  const span = field.arena.right - field.ball.radius - left;
  const unfolded = Math.abs(ball.x - left + ball.heading.x * wayToLand(field, ball)) % (2 * span);
  return left + (unfolded > span ? 2 * span - unfolded : unfolded);
}
