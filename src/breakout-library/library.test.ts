import { expect, it } from "vitest";
import {
  campaign,
  countBricks,
  formatLevelSet,
  InputError,
  parseLevelSet,
  prove,
  startLevel,
} from "./index.ts";

const level = { title: "Gate", author: "", bricks: ["", "..##dd**dd##"], bonuses: [] };

it("takes a level with short grids, and a file as text or as bytes", () => {
  const file = formatLevelSet({ levels: [level] });
  expect(parseLevelSet(new TextEncoder().encode(file))).toEqual(parseLevelSet(file));
  expect(countBricks(level)).toEqual({ bricks: 10, clearable: 6 });
  expect(prove(level).cleared).toBe(true);
});

it.each([
  [() => parseLevelSet("hello"), "not an LBreakout level set"],
  [() => parseLevelSet(), "text or a Uint8Array, but it is undefined."],
  [() => parseLevelSet(new ArrayBuffer(8)), "text or a Uint8Array, but it is another object."],
  [() => formatLevelSet([level]), "The set must be { levels }, but it is an array."],
  [() => formatLevelSet({ version: 2, levels: [level] }), "The version must be text"],
  [() => formatLevelSet({ levels: [{ ...level, title: 1 }] }), "A level's title must be text"],
  [() => countBricks({ ...level, bricks: "dddd" }), "A level's bricks must be an array of rows"],
  [() => countBricks({ ...level, bricks: [["d", "d"]] }), "A row of bricks must be text"],
  [() => prove({ levels: [level] }), "A level must be { title, author, bricks, bonuses }"],
  [() => prove({ bricks: ["d"] }), "A level's bonuses must be an array of rows, but it is undefined."],
  [
    () => startLevel(campaign[30]),
    "A level must be { title, author, bricks, bonuses }, but it is undefined.",
  ],
  [() => startLevel({ ...level, pace: 9 }), "pace must be from 0.5 to 2"],
  [() => startLevel(level, "hard"), "The options must be { seed, difficulty, lives }"],
  [() => startLevel(level, { seed: 1 }), "The seed must be text, but it is a number."],
  [() => startLevel(level, { difficulty: "medium" }), '"normal" or "hard", but it is "medium".'],
  [() => startLevel(level, { lives: 0 }), "The lives must be a whole number from 1"],
  [() => startLevel(level).step(320), "A step must be { x, fire }"],
  [() => startLevel(level).step({ x: Number.NaN }), 'x must be a number, but it is "NaN".'],
])("says what is wrong with %s", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

it("shows a program the level as it stands, in a copy", () => {
  const game = startLevel({ ...level, bricks: ["#d"] }, { difficulty: "easy" });
  game.step({ x: -50 });
  const waiting = game.view();
  game.step({ fire: true });
  expect(waiting).toEqual({
    phase: "serving",
    score: 0,
    misses: 0,
    left: 40,
    right: 600,
    paddle: { x: 100, y: 440, width: 120 },
    balls: [{ id: 0, x: 100, y: 434, dx: 0, dy: 0, held: true }],
    drops: [],
    bricks: [{ x: 100, y: 30, kind: "plain", hits: 1 }],
    walls: [{ x: 60, y: 30, kind: "wall" }],
  });
  const [{ x, y, dx, dy }] = game.view().balls;
  game.step();
  expect(dy).toBeLessThan(0);
  expect(game.view().balls[0]).toMatchObject({ x: expect.closeTo(x + dx), y: expect.closeTo(y + dy) });
});

it("plays a campaign level at its own pace, until the lives are gone", () => {
  const game = startLevel(campaign[29], { lives: 1 });
  game.step({ fire: true });
  const [{ dx, dy }] = game.view().balls;
  expect(Math.sqrt(dx * dx + dy * dy) * 120).toBeCloseTo(290 * 1.3125);
  for (let tick = 0; tick < 3000; tick++) game.step({ x: 0, fire: true });
  expect(game.view()).toMatchObject({ phase: "over", misses: 1 });
});
