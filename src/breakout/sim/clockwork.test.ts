import { expect, it } from "vitest";
import {
  around,
  dropBall,
  returnBall,
  shoot,
  start,
  TARGET,
  throwBall,
  wait,
} from "../../../test/support/breakout-scenes.ts";
import { NO_PERKS } from "../rules/perks.ts";
import { throwSparks } from "./sparks.ts";

const WALL = new Array(4).fill("d".repeat(14));
const holding = (perks, bricks = WALL, setup = {}) =>
  start(bricks, [], { rules: 2, perks: { ...NO_PERKS, ...perks }, ...setup });
const rowOf = (game, row) => game.bricks.slice(14 * row, 14 * row + 14).join("");

it("slides a belt round, with the spark that is bound for it, but never onto a ball", () => {
  const game = holding({}, ["", "c............d"], { belts: [{ row: 1, way: 1 }] });
  wait(game, 0.5);
  throwSparks(game, { x: 0, y: 0 }, 1, []);
  wait(game, 0.5);
  expect(rowOf(game, 1)).toBe("db............");
  wait(game, 0.39);
  throwBall(game, 140, 50, { x: 0, y: 1 });
  wait(game, 0.02);
  expect(rowOf(game, 1)).toBe("db............");
});

it("creeps down to the last row, and grows on top", () => {
  const game = holding({ creeps: 600 }, ["", "", "ccc"]);
  wait(game, 0.11);
  expect([game.bricks[3 * 14], game.bricksLeft]).toEqual(["c", 10]);
  wait(game, 3);
  expect(game.bricks.indexOf("c")).toBe(18 * 14);
});

it("mends a cracked brick no further than it was, or crumbles it", () => {
  const after = [{ mends: 60 }, { decays: 60 }].map((perks) => {
    const game = holding(perks, around("b"));
    shoot(game);
    wait(game, 4);
    return game.bricks[TARGET];
  });
  expect(after).toEqual(["b", "."]);
});

it("saves the last ball once with a net", () => {
  const game = holding({ nets: 1 });
  expect(dropBall(game)).toContain("net");
  expect(dropBall(game)).toContain("miss");
});

it("shrinks the paddle with the combo and with wear, and gives it all back", () => {
  const game = holding({ comboWidth: -2, returnWidth: -1 });
  returnBall(game);
  game.combo = 3;
  game.balls[0].heldAt = 0;
  wait(game, 0.5);
  expect(game.paddle.width).toBeCloseTo(96 - 6 - 1);
  game.combo = 0;
  game.drops.push({ code: "0", x: 320, y: 440 });
  wait(game, 0.5);
  expect(game.paddle.width).toBeCloseTo(96);
});

it("strikes a column with a beam, a row with a sweep, and the lowest bricks with a quake", () => {
  const [beamed, swept, shaken] = [{ beams: 1 }, { sweeps: 1 }, { quakes: 60 }].map((perks) =>
    holding(perks),
  );
  returnBall(beamed);
  shoot(swept);
  wait(shaken, 1.1);
  expect([beamed, swept, shaken].map((game) => 56 - game.bricksLeft)).toEqual([4, 14, 14]);
});
