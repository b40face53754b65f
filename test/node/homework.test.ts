import { expect, it } from "vitest";
import { applyMoves, formatBoard } from "../../src/puzzle/index.ts";
import { tilecade } from "../support/cli.ts";

const FILE = ["solve", "--file", "test/samples/field/start-and-goal.txt"];
const GOAL = "0 1 2/3 4 5/6 7 8";

it("gives one answer for a start and its goal, with every board on the way", () => {
  const { status, stdout } = tilecade([...FILE, "--json", "--steps"]);
  const { board, goal, moves, stm, steps } = JSON.parse(stdout);
  expect([status, board, goal, stm]).toEqual([0, "3 6 1/0 7 2/4 8 5", GOAL, 13]);
  const singles = moves.replace(/(.)(\d)/g, (_, letter, count) => letter.repeat(count));
  expect(steps).toEqual(
    Array.from({ length: 14 }, (_, made) => formatBoard(applyMoves(board, singles.slice(0, made)))),
  );
  expect(steps.at(-1)).toBe(GOAL);
});

it("refuses a --goal that disagrees with the file's", () => {
  expect(tilecade([...FILE, "--goal", "snail"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--goal another"),
  });
});

it("writes the way that the gap goes, in the answer and in its steps", () => {
  expect(tilecade(["solve", "1 2 3/4 0 5/7 8 6", "--letters", "gap", "--steps"]).stdout.split("\n")).toEqual([
    "2 moves (optimal): RD",
    "0     1 2 3/4 0 5/7 8 6",
    "1 R   1 2 3/4 5 0/7 8 6",
    "2 D   1 2 3/4 5 6/7 8 0",
    "",
  ]);
});
