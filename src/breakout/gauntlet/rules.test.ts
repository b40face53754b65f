import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { traceOfBuild } from "../../../test/support/breakout-builds.ts";
import { releasedRuns, traceOf } from "../../../test/support/breakout-trace.ts";
import { gauntlet } from "./gauntlet.ts";
import { GAUNTLET_VERSIONS } from "./rules.ts";

describe.each(GAUNTLET_VERSIONS)("the gauntlet's rules $version", (rules) => {
  it("play their recordings tick for tick", () => {
    for (const { recording, setup, inputs, trace } of releasedRuns(`gauntlet-${rules.version}`)) {
      const game = gauntlet.create(setup);
      expect(traceOf(gauntlet, game, inputs)).toBe(trace);
      expect(game.score).toBe(recording.result.score);
    }
  });

  // A few recordings cannot meet every shape, or end a level within a second of each par.
  it("keep every figure and shape", () => {
    const released = JSON.parse(readFileSync(`test/fixtures/gauntlet-rules-${rules.version}.json`, "utf8"));
    expect(rules).toMatchObject(released);
  });
});

// The recordings of rules 2 hold every upgrade between them. Those of rules 3 would be too many.
it("plays each upgrade, pair and rank of rules 3 as their release did", () => {
  const rules = GAUNTLET_VERSIONS[1];
  const builds = JSON.parse(readFileSync("test/fixtures/rules/gauntlet-builds-3.json", "utf8"));
  expect(builds).toHaveLength(52 + 8 + 11);
  expect(builds.filter(([ids, rank, trace]) => traceOfBuild(rules, ids, rank) !== trace)).toEqual([]);
});
