import { expect, it } from "vitest";
import { refereed } from "../../../test/support/breakout-referee.ts";
import {
  playAtFrameRate,
  playGauntletRoughly,
  playRoughly,
  randomLevel,
} from "../../../test/support/breakout-trials.ts";
import { createPacer } from "../../core/pacer.ts";
import { createRandom, nextFraction } from "../../core/random.ts";
import { startProof } from "../bot/proof.ts";
import { gauntlet } from "../gauntlet/gauntlet.ts";
import { newGauntlet } from "../gauntlet/setup.ts";
import { CAMPAIGN } from "../levels/campaign/index.ts";
import { packInput } from "./input.ts";
import { levelGame } from "./level-game.ts";

it.each([1, 2, 4, 8])(
  "keeps every ball in the field and out of solids at %i times top speed",
  (speedFactor) => {
    const random = createRandom(`fields ${speedFactor}`);
    const draw = () => nextFraction(random);
    let played = 0;
    for (let field = 0; field < 12; field++) {
      played += playRoughly(levelGame, randomLevel(draw), { draw, ticks: 3000, speedFactor });
    }
    expect(played).toBeGreaterThan(10_000);
  },
);

it("does so through a whole gauntlet with every twist", () => {
  const random = createRandom("gauntlet");
  const played = playGauntletRoughly(gauntlet, newGauntlet("rough", 10), () => nextFraction(random));
  expect(played).toBeGreaterThan(10_000);
});

it("has a referee that sees a ball jump a brick", () => {
  const game = levelGame.create({ rules: 1, level: CAMPAIGN[0], difficulty: "normal", seed: "", lives: 1 });
  levelGame.step(game, packInput(320, true));
  const jump = refereed(game, () => {
    game.balls[0].y = 40;
  });
  expect(jump).toThrow("entered a brick");
});

it("reaches the same state at 30, 60, 144 and 240 frames a second", () => {
  const proof = startProof(CAMPAIGN[29]);
  proof.advance(15 * 120);
  expect(proof.run.state.phase.kind).toBe("playing");
  for (const rate of [30, 60, 144, 240]) {
    expect(playAtFrameRate(levelGame, createPacer, proof.run, rate, 15)).toEqual(proof.run.state);
  }
});
