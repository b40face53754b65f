import { describe, expect, test } from "vitest";
import { playCampaign, winsGauntlet } from "../../../test/support/assisted-players.ts";
import { WIDEST_PAN } from "../../core/cue.ts";
import { padGrid } from "../levels/level.ts";
import { restingY } from "../rules/rules.ts";
import { classic } from "../sim/classic.ts";
import { packInput } from "../sim/input.ts";
import { levelGame, newLevel } from "../sim/level-game.ts";
import { ballCue, beatMsOf, bonusCue, createBeat, cueOfHit } from "./cues.ts";
import { forecast } from "./forecast.ts";
import { Sweep } from "./sweep.ts";

function served(rows = ["dddccc##cccddd", "dddddddddddddd"], fromX = 320) {
  const level = { title: "", author: "", bricks: padGrid(rows), bonuses: padGrid([]) };
  const game = levelGame.create(newLevel(level, { difficulty: "normal", seed: "a", lives: 3 }));
  levelGame.step(game, packInput(fromX, true));
  return game;
}

/** A game whose balls fall nearly straight down from these places, towards a paddle at 320. */
function falling(...places) {
  const game = served();
  game.balls = places.map(([x, y]) => ({ ...game.balls[0], x, y, heading: { x: 0.04, y: 0.9992 } }));
  return game;
}

describe("the forecast", () => {
  test.each([100, 250, 320, 480])("of a serve from %i is where it lands after the bricks", (fromX) => {
    const classicGame = classic.create({ rules: 1, timeLimitSeconds: 0 });
    classic.step(classicGame, packInput(fromX, true));
    for (const [rules, game] of [
      [levelGame, served(undefined, fromX)],
      [classic, classicGame],
    ]) {
      const { x, ticks } = forecast(game);
      const ball = game.ball ?? game.balls[0];
      while (ball.heading.y < 0 || ball.y < restingY(game.rules) - 3)
        rules.step(game, packInput(fromX, false));
      expect(Math.abs(ball.x - x)).toBeLessThan(3);
      expect(Math.abs(game.playedTicks - ticks)).toBeLessThan(6);
    }
  });

  test("leaves the game as it was", () => {
    const game = served();
    const before = JSON.stringify(game);
    createBeat()(game, 8);
    expect(JSON.stringify(game)).toBe(before);
  });
});

describe("the cues", () => {
  test("tell the side by voice and by pan, and the distance by pan and by beat", () => {
    const cues = [60, 220, 320, 420, 580].map((x) => ballCue(falling([x, 300])));
    expect(cues.map(({ kind }) => kind)).toEqual(["left", "left", "under", "right", "right"]);
    const pans = cues.map(({ pan }) => pan);
    expect(pans).toEqual([...new Set(pans)].sort((a, b) => a - b));
    expect([pans[0], pans[2], pans[4]]).toEqual([-WIDEST_PAN, 0, WIDEST_PAN]);
    expect(beatMsOf(cues[1])).toBeLessThan(beatMsOf(cues[0]) / 1.5);
  });

  test("rise as the ball nears, and follow the one that lands first", () => {
    expect(ballCue(falling([100, 400])).pitch).toBeGreaterThan(ballCue(falling([100, 200])).pitch + 0.25);
    expect(ballCue(falling([100, 200], [500, 400], [100, 300])).kind).toBe("right");
    expect(ballCue(falling([100, 200], [500, 470])).kind).toBe("left");
  });

  test("tell bonuses and bricks apart, each from its own side", () => {
    const game = served();
    const drop = (code, x) => bonusCue({ ...game, drops: [{ code, x, y: 300 }] });
    const hit = (kind, code, cell) => cueOfHit(game, { kind, code, cell });
    const cues = [
      drop("+", 100),
      drop("-", 500),
      hit("break", "d", 0),
      hit("damage", "c", 13),
      hit("clang", "#", 0),
    ];
    expect(cues.map(({ kind, pan }) => `${kind} ${Math.sign(pan)}`)).toEqual([
      "good -1",
      "bad 1",
      "brick -1",
      "tough 1",
      "solid -1",
    ]);
  });
});

test("one switch: the paddle goes its way, stops under the ball, and returns it the way that it faces", () => {
  const playOut = (turnsAt) => {
    const [game, sweep] = [falling([150, 120]), new Sweep()];
    for (let tick = 0; game.misses === 0 && game.balls[0].heading.y > 0; tick++) {
      if (turnsAt.includes(tick)) sweep.turn();
      levelGame.step(game, packInput(sweep.nextX(game), false));
    }
    return game.misses > 0 ? "missed" : Math.sign(game.balls[0].heading.x);
  };
  expect([[], [20], [20, 100]].map(playOut)).toEqual(["missed", -1, 1]);
});

describe("at half speed", () => {
  test.each(["listener", "one ear", "switch"])("the model %s clears the first two levels", (name) => {
    expect(playCampaign(name, "test", 0.5, 2)).toBe(2);
  });

  test("a switch that only serves loses a gauntlet", () => {
    expect(winsGauntlet("idle switch", "test", 0.5)).toBe(false);
  });
});
