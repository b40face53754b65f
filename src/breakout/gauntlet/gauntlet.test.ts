import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { mustClear } from "../rules/bricks.ts";
import { NO_PERKS } from "../rules/perks.ts";
import { remove, tendBricks } from "../sim/bricks.ts";
import { packChoice, packInput } from "../sim/input.ts";
import { bricksInReach } from "../sim/sparks.ts";
import { FEATS, featsLeft, unlockedBy } from "./feats.ts";
import { isHeart } from "./finale.ts";
import { gauntlet, nextLifeScore } from "./gauntlet.ts";
import { afterGauntlet, highestOpenRank, mergeProgress, NO_PROGRESS } from "./progress.ts";
import { RANKS } from "./ranks.ts";
import { GAUNTLET } from "./rules.ts";
import { dailyGauntlet, GauntletSetupSchema, newGauntlet } from "./setup.ts";
import { SHAPES } from "./shapes.ts";
import { PAIRS, perksOf, UPGRADE_IDS, UPGRADES } from "./upgrades.ts";

const SERVE = packInput(176, true);
const begin = (seed = "a", rank = 1, upgrades = UPGRADE_IDS) =>
  gauntlet.create(newGauntlet(seed, rank, upgrades));

function clear(game, record = {}) {
  const { level } = game;
  for (const cell of level.bricks.keys()) remove(level, cell, []);
  Object.assign(level, record);
  return gauntlet.step(game, SERVE);
}

function reachFinale(game, place = 0) {
  const titles = [];
  while (game.hearts === 0) {
    titles.push(game.level.setup.level.title);
    clear(game);
    gauntlet.step(game, packChoice(place));
  }
  return titles;
}

it("draws seven levels from its seed, none twice, whatever is chosen", () => {
  const titles = reachFinale(begin());
  expect(new Set(titles).size).toBe(6);
  expect(reachFinale(begin(), 2)).toEqual(titles);
  expect(reachFinale(begin("b"))).not.toEqual(titles);
});

it("has 60 shapes that fit the field, and finales with as many hearts as are shown", () => {
  const { finale, ...others } = SHAPES;
  expect(
    new Set(
      Object.values(others)
        .flat()
        .map(([title]) => title),
    ).size,
  ).toBeGreaterThanOrEqual(60);
  for (const shape of Object.values(SHAPES).flat()) {
    const [title, rows] = shape;
    expect(rows, title).toMatch(/^(([._123*Ez!v#]{6}|[._123*Ez!v#]{11}[<>]?)( |$)){1,12}$/);
    const stages = [{ ...GAUNTLET.stages[0], shapes: [shape] }];
    const { level } = gauntlet.create(newGauntlet(""), { ...GAUNTLET, stages });
    expect(level.bricks.filter((code) => code === "z").length, title).toBe(finale.includes(shape) ? 3 : 0);
    // Locks hide bricks only until a key that can be reached is broken.
    const key = bricksInReach(level).find((cell) => level.bricks[cell] === "v");
    if (key) remove(level, key, []);
    for (const { cell } of level.blasts) remove(level, cell, []);
    expect(bricksInReach(level).length, title).toBe(level.bricks.filter(mustClear).length);
  }
});

it("takes every link with one", () => {
  const { level } = gauntlet.create(newGauntlet("", 1), { ...GAUNTLET, ranks: [[], [{ links: 0.2 }]] });
  const others = level.bricks.map((code) => (code === "!" ? "." : code));
  remove(level, level.bricks.indexOf("!"), []);
  expect(level.bricks).toContain("!");
  for (; level.blasts.length > 0; level.playedTicks++) tendBricks(level, []);
  expect(level.bricks).toEqual(others);
});

describe("the choice", () => {
  it("waits for one of three, and carries it, the lives and the score into the next level", () => {
    const game = begin();
    clear(game, { lives: 2 });
    const { phase, score } = game;
    expect([SERVE, packChoice(3)].flatMap((input) => gauntlet.step(game, input))).toEqual([]);
    expect(gauntlet.step(game, packChoice(1))).toEqual([{ kind: "chosen", upgrade: phase.offer[1] }]);
    expect(game).toMatchObject({ stage: 1, score, build: [phase.offer[1]], phase: { kind: "serving" } });
    expect(game.level).toMatchObject({
      perks: perksOf(GAUNTLET, game.build),
      lives: 2 + game.level.perks.lives,
    });
  });

  it("is better for each medal", () => {
    const doubled = [{ misses: 1, playedTicks: 9000 }, { misses: 1 }, {}].map((record) => {
      const game = begin();
      clear(game, record);
      return game.phase.offer.filter(({ count }) => count === 2).length;
    });
    expect(doubled).toEqual([0, 1, 3]);
  });

  it("is of three different upgrades that are unlocked and not yet full", () => {
    const unlocked = unlockedBy(NO_PROGRESS);
    for (let seed = 0; seed < 10; seed++) {
      const game = begin(`${seed}`, 1, unlocked);
      while (game.hearts === 0) {
        clear(game);
        expect(new Set(game.phase.offer.map(({ id }) => id).filter((id) => unlocked.includes(id))).size).toBe(
          3,
        );
        gauntlet.step(game, packChoice(0));
      }
      expect(game.build.filter(({ id, count }) => count > UPGRADES[id].most)).toEqual([]);
    }
  });
});

it("has at least 50 upgrades, which with the pairs and ranks use every perk", () => {
  expect(UPGRADE_IDS.length).toBeGreaterThanOrEqual(50);
  const rows = [...Object.values({ ...UPGRADES, ...PAIRS }).map(({ adds }) => adds), ...RANKS.flat()];
  expect(new Set(rows.flatMap(Object.keys))).toEqual(new Set(Object.keys(NO_PERKS)));
});

it("makes a pair of two upgrades, and never offers to take the last life", () => {
  const game = begin();
  for (const id of PAIRS.artillery.of) {
    expect(game.level.perks.shotBombs).toBe(0);
    clear(game);
    game.phase.offer[0] = { id, count: 1 };
    expect(gauntlet.step(game, packChoice(0))[0].pair).toBe(id === "shell" ? "artillery" : undefined);
  }
  expect(game.level.perks.shotBombs).toBeGreaterThan(0);
  const offersGlass = (lives) =>
    [..."abcdefghij"].some((seed) => {
      const poor = begin(seed, 1, [...UPGRADE_IDS.slice(0, 8), "glass"]);
      clear(poor, { lives });
      return poor.phase.offer.some(({ id }) => id === "glass");
    });
  expect([1, 2].map(offersGlass)).toEqual([false, true]);
});

it("adds one twist with each rank, and keeps those before", () => {
  const changed = (rank) =>
    Object.entries(begin("a", rank).level.perks).flatMap(([name, value]) => (value ? name : []));
  expect([changed(0).includes("nets"), changed(1)]).toEqual([true, []]);
  for (let rank = 2; rank <= 10; rank++) {
    const before = [...changed(rank - 1), "width", "points"];
    expect(changed(rank).filter((name) => !before.includes(name))).toHaveLength(1);
    expect(changed(rank)).toEqual(expect.arrayContaining(changed(rank - 1)));
  }
  const top = begin("a", 10);
  clear(top);
  expect([top.phase.offer.length, nextLifeScore(top)]).toEqual([2, undefined]);
});

it("gives a life at each of a few scores", () => {
  const game = Object.assign(begin(), { score: GAUNTLET.lifeScores[0] });
  const events = [SERVE, SERVE].flatMap((input) => gauntlet.step(game, input));
  expect([game.level.lives, events.filter(({ kind }) => kind === "life").length]).toEqual([4, 1]);
});

it("is lost with the last life, for good", () => {
  const game = begin();
  while (!gauntlet.isOver(game)) gauntlet.step(game, packInput(0, true));
  expect([game.phase.outcome, game.level.lives, gauntlet.step(game, SERVE)]).toEqual(["lost", 0, []]);
});

function atFinale(kind) {
  const game = [..."abcdefghijkl"].map((seed) => begin(seed)).find(({ finale }) => finale.kind === kind);
  reachFinale(game);
  Object.assign(game.level, { perks: { ...NO_PERKS } });
  return game;
}

it("has the Kraken's hearts flee from a hit", () => {
  const game = atFinale("kraken");
  const { level } = game;
  const cell = level.bricks.indexOf("z");
  level.sparks = [{ cell, ticks: 100, from: { x: 0, y: 0 } }];
  gauntlet.step(game, SERVE);
  expect(level.bricks.filter((code) => isHeart(level, code)).sort()).toEqual(["y", "z", "z"]);
  expect(isHeart(level, level.bricks[cell])).toBe(false);
});

it.each(["keep", "kraken", "carousel"])(
  "grows the %s's hearts again until the last, which takes the wall",
  (kind) => {
    const game = atFinale(kind);
    const { level } = game;
    const { hearts, shown } = game.finale;
    const cellsOfHearts = () => [...level.bricks.keys()].filter((cell) => isHeart(level, level.bricks[cell]));
    gauntlet.step(game, SERVE);
    for (const ball of level.balls) ball.heldAt = 0;
    for (let left = hearts; left > 0; left--) {
      expect([game.hearts, cellsOfHearts().length]).toEqual([left, Math.min(left, shown)]);
      level.blasts = [{ cell: cellsOfHearts()[0], tick: 0 }];
      gauntlet.step(game, 176);
    }
    expect(level.bricksLeft).toBeGreaterThan(20);
    for (let tick = 0; tick < 360; tick++) gauntlet.step(game, 176);
    expect([game.phase.outcome, game.medals.length]).toEqual(["won", 7]);
    const progress = afterGauntlet(NO_PROGRESS, game);
    expect(progress).toMatchObject({ won: 1, hearts, finales: [kind], shapes: { length: 7 } });
    expect([highestOpenRank(progress), ...new Set(Object.values(progress.families))]).toEqual([2, 1]);
  },
);

it("takes as a daily only that day's seed and rank with every upgrade", () => {
  const daily = dailyGauntlet("2026-12-25");
  const changes = [
    {},
    { seed: "easy" },
    { day: "2026-12-26" },
    { upgrades: UPGRADE_IDS.slice(1) },
    { rank: 0 },
  ];
  expect(changes.map((change) => v.is(GauntletSetupSchema, { ...daily, ...change }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

it("unlocks upgrades by feats, the nearest first, and counts nothing twice when progress is merged", () => {
  const game = begin();
  clear(game);
  const progress = afterGauntlet(NO_PROGRESS, game);
  expect(new Set(unlockedBy(progress))).toEqual(new Set([...unlockedBy(NO_PROGRESS), ...FEATS[0].unlocks]));
  expect(featsLeft({ ...progress, bricksBroken: 1499 })[0].figure).toBe("bricksBroken");
  expect(mergeProgress(progress, progress)).toEqual(progress);
  const all = Object.fromEntries(FEATS.map(({ figure, goal }) => [figure, goal]));
  expect(unlockedBy({ ...NO_PROGRESS, ...all })).toEqual(UPGRADE_IDS);
});
