import { expect, it } from "vitest";
import { parseSize } from "../board/board.ts";
import { goalBoard } from "../board/goal.ts";
import { dealAtDistance } from "./deal.ts";
import { solve } from "./solve.ts";

it.each([
  ["2x2", "blank-last", 6],
  ["3x2", "blank-first", 21],
  ["3x3", "snail", 26],
  ["4x4", "blank-last", 40],
  ["6x5", "snake", 18],
])("deals a %s board for the %s goal that needs exactly %i moves", async (size, name, moves) => {
  const goal = goalBoard(name, parseSize(size));
  const board = dealAtDistance(goal, moves, "a");
  expect(await solve(board, { goal, timeMs: 60_000 })).toMatchObject({ stm: moves, optimal: true });
  expect(dealAtDistance(goal, moves, "a")).toEqual(board);
});

it("refuses a distance that no board has", () => {
  expect(() => dealAtDistance(goalBoard("blank-last", parseSize("3x3")), 32, "a")).toThrow(
    "at most 31 moves",
  );
});
