import { gauntlet } from "../../src/breakout/gauntlet/gauntlet.ts";
import { newGauntlet } from "../../src/breakout/gauntlet/setup.ts";
import { packChoice } from "../../src/breakout/sim/input.ts";
import { traceOf } from "./breakout-trace.ts";

/** So that a short while has combos, blasts and catches for an upgrade to answer. */
const LIVELY = { drills: 2, luck: 0.15, spite: 0.1, powder: 0.03 };

/** The trace of 25 s of a fourth level under `rules`, with as much as can be held of each of `ids`. */
export function traceOfBuild(rules, ids, rank = 1) {
  const ranks = rules.ranks.map((twists) => [...twists, LIVELY]);
  const game = gauntlet.create({ ...newGauntlet("build", rank), rules: rules.version }, { ...rules, ranks });
  const build = ids.map((id) => ({ id, count: rules.upgrades[id].most }));
  Object.assign(game, { stage: 2, build: build.slice(1) });
  game.phase = { kind: "choosing", offer: [build[0] ?? { id: "drill", count: 0 }] };
  gauntlet.step(game, packChoice(0));
  // It follows the lowest ball with every part of the paddle, and for a while looks away.
  const hand = {
    ...gauntlet,
    step({ level }) {
      const { x } = level.balls.reduce((low, ball) => (ball.y > low.y ? ball : low), { x: 0, y: 0 });
      const lean = ((level.returns * 7) % 11) * 6 - 30;
      const isAway = level.playedTicks > 2200 && level.playedTicks < 2700;
      gauntlet.step(game, Math.max(0, Math.round(isAway ? 0 : x + lean)) + 1024);
    },
  };
  return traceOf(hand, game, [[0, 3000]]);
}
