import fc from "fast-check";
import { expect, it } from "vitest";
import { startProof } from "../breakout/bot/proof.ts";
import { CAMPAIGN } from "../breakout/levels/campaign/index.ts";
import { classic } from "../breakout/sim/classic.ts";
import { packInput } from "../breakout/sim/input.ts";
import { InputError } from "../core/errors.ts";
import { startRun } from "../core/simulation.ts";
import { fitsARecording, recordClassic, recordLevel, replayBreakout } from "./breakout.ts";
import { linkHash, parseRecording } from "./recording.ts";

const proof = startProof(CAMPAIGN[2]);
proof.finish();
const cleared = recordLevel(proof.run);
const missed = recordClassic(
  startRun(classic, { rules: 1, timeLimitSeconds: 0 }, [
    [packInput(320, true), 1],
    [packInput(0, false), 9999],
  ]),
);
const withPlay = (change) => ({ ...cleared, play: { ...cleared.play, ...change } });
const withSetup = (change) => withPlay({ setup: { ...cleared.play.setup, ...change } });

it("replays a level and a Classic game from their links", () => {
  expect(cleared.result).toMatchObject({
    mode: "practice",
    level: "Short Fuse",
    outcome: "cleared",
    bricksLeft: 0,
  });
  expect(missed.result).toMatchObject({ mode: "classic", outcome: "missed" });
  for (const recording of [cleared, missed]) {
    expect(replayBreakout(parseRecording(linkHash(recording)))).toEqual(recording.result);
  }
});

it("gives what the inputs reach, not what is claimed", () => {
  expect(replayBreakout(withPlay({ inputs: "320*500" }))).toMatchObject({ outcome: "unfinished", score: 0 });
});

it("refuses newer rules, an endless run, too many lives and a misshapen level", () => {
  expect(() => replayBreakout({ ...cleared, rules: 3 })).toThrow("newer version");
  expect(() => replayBreakout(withPlay({ inputs: "0*864001" }))).toThrow("limit of 864,000 ticks");
  expect(() => replayBreakout(withSetup({ lives: 8 }))).toThrow("More lives");
  expect(() => replayBreakout(withSetup({ level: { ...CAMPAIGN[0], bricks: ["d"] } }))).toThrow(
    "setup.level.bricks",
  );
});

it("refuses a few characters that would keep two dozen balls in play for an hour", () => {
  // One blast drops extra balls and an hour of floor, and the last brick is out of reach.
  const rows = (cells) => [...cells].map((cell) => cell.repeat(14));
  const bonuses = rows("..wwwwwwwwwwwwwbww").with(16, "wwwwwwjjwwwwww");
  const level = { title: "", author: "", bricks: rows("dE****************"), bonuses };
  const setup = { level, difficulty: "easy", seed: "", lives: "unlimited" };
  expect(replayBreakout(withPlay({ setup, inputs: "1344*9000" })).outcome).toBe("unfinished");
  expect(() => replayBreakout(withPlay({ setup, inputs: "1344*864000" }))).toThrow("once for each ball");
});

it("fits a run into a recording just as far as a reader takes it", () => {
  const limit = 2 * 60 * 60 * 120;
  const run = (ticks) => ({ mode: "level", setup: proof.run.setup, inputs: [[0, ticks]] });
  expect([limit, limit + 1].map((ticks) => fitsARecording(run(ticks)))).toEqual([true, false]);
  expect(replayBreakout(withPlay({ inputs: `0*${limit}` })).outcome).toBe("unfinished");
  expect(() => replayBreakout(withPlay({ inputs: `0*${limit + 1}` }))).toThrow("longer than the limit");
});

it("gives a result or a clear error, whatever a field holds", () => {
  const inputs = fc.array(fc.tuple(fc.integer({ min: -500, max: 999_999_999 }), fc.nat(300)));
  const changed = fc.oneof(
    fc
      .tuple(fc.constantFrom("mode", "setup", "inputs"), fc.jsonValue())
      .map(([key, to]) => withPlay({ [key]: to })),
    fc
      .tuple(fc.constantFrom(...Object.keys(proof.run.setup)), fc.jsonValue())
      .map(([key, to]) => withSetup({ [key]: to })),
    inputs.map((runs) => withPlay({ inputs: runs.map((run) => run.join("*")).join(" ") })),
  );
  fc.assert(
    fc.property(changed, (recording) => {
      try {
        expect(replayBreakout(recording).score).toBeGreaterThanOrEqual(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 300 },
  );
});
