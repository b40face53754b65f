import { expect, it } from "vitest";
import { parseRecording } from "../replay/recording.ts";
import { verify } from "../replay/verify.ts";
import { campaign, InputError, startGauntlet, startLevel } from "./index.ts";

function play(game, ticks, lean = 9) {
  for (let tick = 0; tick < ticks; tick++) {
    const { phase, balls } = game.view();
    const lowest = balls.reduce((low, ball) => (ball.y > low.y ? ball : low), { x: 0, y: 0 });
    game.step(phase === "choosing" ? { choice: 0 } : { x: lowest.x + lean, fire: true });
  }
  return game;
}

it.each([
  ["a gauntlet", () => startGauntlet({ seed: "a", rank: 10 })],
  ["a level", () => startLevel(campaign[20], { seed: "a" })],
  [
    "a level with short rows",
    () => startLevel({ title: "a\nb", bricks: ["", "cc cc?cccccccccccc"], bonuses: [] }),
  ],
])("clones %s, and records each clone's own way", (_, start) => {
  const [game, alone] = [start(), play(start(), 4000)];
  let clone = game;
  for (let part = 0; part < 40; part++) {
    clone = play(play(game, 100).clone().clone(), 60, -20);
  }
  expect([game.view(), game.recording()]).toEqual([alone.view(), alone.recording()]);
  expect(play(game.clone(), 500).view()).toEqual(play(alone, 500).view());
  for (const each of [game, clone]) {
    const verdict = verify(parseRecording(each.recording()));
    expect(verdict).toMatchObject({ error: undefined, reached: { score: each.view().score } });
  }
});

it("waits for a choice from the offer, and tells how the gauntlet ended", () => {
  const game = startGauntlet({ seed: "a", rank: 0 });
  while (game.view().phase !== "choosing") play(game, 1);
  game.step({ x: 0, fire: true });
  const { offer, doubled, level } = game.view();
  expect([offer.length, level]).toEqual([3, 1]);
  expect(() => game.step({ choice: 3 })).toThrow("from 0 to 2");
  game.step({ choice: 2 });
  expect(game.view()).toMatchObject({ level: 2, build: { [offer[2]]: doubled.includes(offer[2]) ? 2 : 1 } });
  expect(game.view()).not.toHaveProperty("offer");
  while (game.view().phase !== "over") game.step({ x: 0, fire: true, choice: 0 });
  expect(game.view()).toMatchObject({ outcome: "lost", lives: 0 });
});

it.each([
  [() => startGauntlet({ rank: 11 }), "The rank must be a whole number from 0 to 10"],
  [() => startGauntlet({ rank: "1" }), "The rank must be"],
  [() => startGauntlet({ seed: 1 }), "The seed must be text"],
  [() => startGauntlet({ level: 1 }), 'There is no option "level"'],
  [() => startLevel(campaign[0], { rank: 1 }), 'There is no option "rank"'],
  [() => startGauntlet().step({ choose: 0 }), 'There is no option "choose"'],
  [() => startLevel(campaign[0], { lives: 99 }).recording(), "lives must be"],
])("says what is wrong with %s", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
