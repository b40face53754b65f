import fc from "fast-check";
import { expect, it } from "vitest";
import { Cabinet } from "./cabinet.ts";
import { COAST, classic, SWAP } from "./classic.ts";
import { gameFrame } from "./frame.ts";

it("can always be survived, with 120 ms for the tightest swap", () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const game = classic.create({ seed });
      let ticksSinceStep = 0;
      while (game.score < 150) {
        const before = game.progress;
        // This player needs the whole 120 ms to react.
        const swaps = ++ticksSinceStep === 12 && game.columns[1] === game.lane;
        expect(classic.step(game, swaps ? SWAP : COAST)).not.toContain("crash");
        if (game.progress > before) continue;
        ticksSinceStep = 0;
        expect(game.columns.filter((lane) => lane !== undefined).length).toBeLessThanOrEqual(
          2.5 + game.score / 2,
        );
      }
    }),
    { numRuns: 10 },
  );
});

it("steps four times a second at first, and scores an obstacle once it has passed", () => {
  const game = classic.create({ seed: "" });
  game.columns[3] = 1;
  for (let tick = 0; tick < 99; tick++) classic.step(game, COAST);
  expect(classic.step(game, COAST)).toEqual(["point"]);
});

it("crashes on swapping into an obstacle", () => {
  const game = classic.create({ seed: "" });
  game.columns[0] = 1;
  expect(classic.step(game, SWAP)).toEqual(["swap", "crash"]);
});

it.each([
  [7, [">           █  7", "  |         █   "]],
  [12_045, [">           █ 12", "  |         █045"]],
])("fits a score of %i", (score, lines) => {
  const game = { ...classic.create({ seed: "" }), score };
  game.columns[2] = 1;
  expect(gameFrame(game)).toEqual(lines);
});

it("plays both of two presses that fall in one tick", () => {
  const cabinet = new Cabinet(() => "");
  for (let press = 0; press < 3; press++) cabinet.press();
  expect([cabinet.tick(), cabinet.tick(), cabinet.tick()]).toEqual([["swap"], ["swap"], []]);
});
