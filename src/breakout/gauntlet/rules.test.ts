import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { releasedRuns, traceOf } from "../../../test/support/breakout-trace.ts";
import { gauntlet } from "./gauntlet.ts";
import { GAUNTLET_VERSIONS } from "./rules.ts";

describe.each(GAUNTLET_VERSIONS.slice(0, 1))("the gauntlet's rules $version", (rules) => {
  it("play their recordings tick for tick, which between them hold every upgrade", () => {
    const held = new Set();
    for (const { recording, setup, inputs, trace } of releasedRuns(`gauntlet-${rules.version}`)) {
      const game = gauntlet.create(setup);
      expect(traceOf(gauntlet, game, inputs)).toBe(trace);
      expect(game.score).toBe(recording.result.score);
      for (const { id } of game.build) held.add(id);
    }
    expect(held).toEqual(new Set(Object.keys(rules.upgrades)));
  });

  // A few recordings cannot meet every shape, or end a level within a second of each par.
  it("keep every figure and shape", () => {
    const released = JSON.parse(readFileSync(`test/fixtures/gauntlet-rules-${rules.version}.json`, "utf8"));
    expect(rules).toMatchObject(released);
  });
});
