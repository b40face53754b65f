import { expect, it } from "vitest";
import { levelGame } from "../../src/breakout/sim/level-game.ts";
import { countBricks, formatLevelSet, parseLevelSet, prove } from "../../src/breakout-library/index.ts";
import { createRandom, nextFraction } from "../../src/core/random.ts";
import { debianSets, playRoughly } from "../support/breakout-trials.ts";

const sets = debianSets().map(({ name, bytes }) => ({ name, ...parseLevelSet(bytes) }));
const levels = sets.flatMap((set) => set.levels);

it("loads all 135 sets, warns of two titles in Latin-1, and finds what a survey of the files counted", () => {
  const counts = levels.map(countBricks);
  expect(sets.flatMap(({ name, warnings }) => warnings.map((warning) => `${name} ${warning}`))).toEqual([
    expect.stringMatching(/^Fantaisie .* not UTF-8/),
    expect.stringMatching(/^Nations .* not UTF-8/),
  ]);
  expect({
    sets: sets.length,
    levels: levels.length,
    bricks: counts.reduce((sum, { bricks }) => sum + bricks, 0),
    withNothingToClear: counts.filter(({ clearable }) => clearable === 0).length,
    untitled: levels.filter(({ title }) => title === "").length,
  }).toEqual({ sets: 135, levels: 3420, bricks: 456_350, withNothingToClear: 22, untitled: 46 });
});

it("writes each set so that it reads back the same", () => {
  for (const { name, ...set } of sets) expect(parseLevelSet(formatLevelSet(set)), name).toEqual(set);
});

it("keeps every ball in the field and out of solids, on every tenth level", () => {
  const random = createRandom("community");
  const draw = () => nextFraction(random);
  const sample = levels.filter((_, index) => index % 10 === 0);
  const played = sample.reduce((sum, level) => sum + playRoughly(levelGame, level, { draw, ticks: 1200 }), 0);
  expect(played).toBeGreaterThan(300_000);
});

it("has the bot clear at least 98% of every fortieth level", () => {
  const sample = levels.filter((level, index) => index % 40 === 0 && countBricks(level).clearable > 0);
  expect(sample.filter((level) => prove(level).cleared).length / sample.length).toBeGreaterThanOrEqual(0.98);
});
