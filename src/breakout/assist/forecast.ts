import { landingOf, wayToLand } from "../bot/landing.ts";
import { EMPTY, mustClear } from "../rules/bricks.ts";
import { restingY } from "../rules/rules.ts";
import { pierces, speedPerTick } from "../sim/balls.ts";
import { type ClassicGame, classicSpeed } from "../sim/classic.ts";
import { type Ball, fly } from "../sim/flight.ts";
import type { LevelGame } from "../sim/state.ts";

export type AnyGame = LevelGame | ClassicGame;

export interface Landing {
  readonly x: number;
  readonly ticks: number;
}

const STRIDE = 20;
const LONGEST_LOOK = 2000;
/** Of many balls, only those nearest the paddle can be the next to land. */
const MOST_FOLLOWED = 4;

export const isLevelGame = (game: AnyGame): game is LevelGame => "balls" in game;

/**
 * Where and when the next ball will come down, with its rebounds off walls and bricks. Luck and blasts are not
 * foreseen, so the answer can change in flight. Undefined while no ball is on its way.
 */
export function forecast(game: AnyGame): Landing | undefined {
  if (game.phase.kind !== "playing") return undefined;
  const floor = restingY(game.rules);
  const flying = isLevelGame(game) ? game.balls.filter(({ heldAt }) => heldAt === null) : [game.ball];
  const roughWay = ({ y, heading }: Ball): number => (heading.y > 0 ? floor - y : floor + y);
  return flying
    .filter(({ y, heading }) => heading.y < 0 || y < game.rules.paddle.top + game.rules.paddle.height)
    .sort((first, second) => roughWay(first) - roughWay(second))
    .slice(0, MOST_FOLLOWED)
    .map((ball) => follow(game, ball))
    .sort((first, second) => first.ticks - second.ticks)[0];
}

function follow(game: AnyGame, ball: Ball & { drills?: number }): Landing {
  const { rules, bricks } = game;
  const { top, columns, cellHeight } = rules.grid;
  const lowestRow = Math.floor(bricks.findLastIndex((code) => code !== EMPTY) / columns);
  const belowBricks = top + (lowestRow + 1) * cellHeight + rules.ball.radius;
  const probe = { x: ball.x, y: ball.y, heading: ball.heading };
  const left = [...bricks];
  const court = { field: rules, paddle: undefined, isSolid: (cell: number) => left[cell] !== EMPTY };
  let drills = ball.drills ?? 0;
  let flown = 0;
  for (; flown < LONGEST_LOOK && (probe.heading.y < 0 || probe.y < belowBricks); flown += STRIDE) {
    fly(probe, STRIDE, court, (obstacle, hit) => {
      const code = obstacle.kind === "brick" ? (left[obstacle.cell] ?? EMPTY) : EMPTY;
      if (obstacle.kind !== "brick" || code === EMPTY) return;
      if (!isLevelGame(game)) left[obstacle.cell] = EMPTY;
      else if (pierces(game, code) || (mustClear(code) && drills-- > 0)) {
        probe.heading = hit.incoming;
        left[obstacle.cell] = EMPTY;
      } else if (mustClear(code)) left[obstacle.cell] = game.rules.bricks[code].wearsTo ?? EMPTY;
    });
  }
  const speed = isLevelGame(game) ? speedPerTick(game) : classicSpeed(game);
  if (flown >= LONGEST_LOOK) return { x: game.paddle.x, ticks: flown / speed };
  return { x: landingOf(rules, probe), ticks: (flown + wayToLand(rules, probe)) / speed };
}
