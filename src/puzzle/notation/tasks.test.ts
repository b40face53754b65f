import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { shuffle } from "../board/shuffle.ts";
import { formatBoard, parseBoard } from "./notation.ts";
import { readTasks } from "./tasks.ts";

const sample = (name) => readFileSync(`test/samples/field/${name}`, "utf8");
const nameOf = (goal) => (goal?.tiles ? formatBoard(goal) : goal);
const readAll = (text) =>
  [...readTasks(text)].map(
    ({ error, board, goal }) => error ?? [board, goal].map(nameOf).filter(Boolean).join(" to "),
  );

const [START, OTHER, GOAL, SNAIL] = [
  "3 6 1/0 7 2/4 8 5",
  "4 1 3/7 2 6/0 5 8",
  "0 1 2/3 4 5/6 7 8",
  "1 2 3/8 0 4/7 6 5",
];
const grid = (board) => board.replaceAll("/", "\n");
const rows = (board) => board.split("/").map((row) => row.split(" ").map(Number));
const list = (board) => JSON.stringify(rows(board));

it.each([
  sample("start-and-goal.txt"),
  sample("start-and-goal.txt").replaceAll("\n", ",,\r\n"),
  `${grid(START)}\nGOAL STATE\n${grid(GOAL)}`,
  `# start\n${grid(START)}\n# goal\n${grid(GOAL)}`,
  `Goal: ${GOAL}\nStart: ${START}`,
  `Target:\n${grid(GOAL)}\n\n${grid(START)}`,
  `initial_state = ${list(START)}\ngoal_state = ${list(GOAL)}`,
  `int start[3][3] = ${list(START)};\nint goal[3][3] = ${list(GOAL)};`,
  JSON.stringify({ start: rows(START), goal: rows(GOAL) }),
  JSON.stringify({ goal: rows(GOAL), start: rows(START) }, null, 2),
  `${START} -> ${GOAL}`,
  `${grid(START)}\n\n${grid(GOAL)}`,
])("reads a start and its goal in %j", (text) => expect(readAll(text)).toEqual([`${START} to ${GOAL}`]));

it.each([
  [`${START}\nGoal: snail`, [`${START} to snail`]],
  [`${START}\n${OTHER}\nGoal: ${GOAL}`, [`${START} to ${GOAL}`, `${OTHER} to ${GOAL}`]],
  [
    `Start: ${START}\nGoal: ${GOAL}\n\nCase 2\nStart: ${OTHER}\nGoal: ${SNAIL}`,
    [`${START} to ${GOAL}`, `${OTHER} to ${SNAIL}`],
  ],
  [`Goal: ${GOAL}\n${START}\nGoal: ${SNAIL}\n${OTHER}`, [`${START} to ${GOAL}`, `${OTHER} to ${SNAIL}`]],
  [
    `${START}\nGoal: 0 1 2/3 4 5/6 7 7`,
    [expect.stringContaining("The goal on line 2 cannot be read. Tile 7")],
  ],
  [`Goal: put these in order\n${START}`, [START]],
  [`${START}\n${OTHER}`, [START, OTHER]],
])("gives each board of %j its own goal", (text, tasks) => expect(readAll(text)).toEqual(tasks));

it.each([
  [
    sample("count-line.txt"),
    ["1 2 3 4/10 5 7 8/6 11 14 12/9 0 13 15", "1 2 8 3/9 5 7 4/13 0 14 10/15 6 12 11"],
  ],
  [sample("count-line-flat.txt"), ["2 0 3/1 8 5/4 7 6", "6 0 2/1 3 8/4 7 5"]],
  [sample("tiles-from-zero.txt"), ["0 4 1/7 5 2/8 6 3"]],
  ["ABCD\nEFGH\nIJKL\nMON", ["1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]],
  ["4 1 2\n5 6 3\n# 8 7", ["4 1 2/5 6 3/0 8 7"]],
  ["### Week 3\n4 1 2\n5 0 3\n# 7 8 6\n########", ["4 1 2/5 0 3"]],
])("reads %j", (text, boards) => expect(readAll(text)).toEqual(boards));

it.each([
  [sample("spreadsheet-error-row.csv"), '"#DIV/0!" in row 3'],
  [sample("spreadsheet-hashes.tsv"), '"###" in row 3'],
  [sample("extra-numbers.txt"), "11 cells"],
  ["4 1 2\n5 0 3\nseven eight six", "not a tile"],
])("refuses %j, which holds more than it could read", (text, cause) => {
  expect(readAll(text)).toEqual([expect.stringContaining(cause)]);
});

it("has parseBoard refuse numbers that it could not tell its caller of", () => {
  expect(() => parseBoard("1 2 3 4 5 6 7 0 8 41 57")).toThrow(
    '11 cells, of which "41 57" would be left over',
  );
  expect(formatBoard(parseBoard(`12. ${OTHER.replaceAll("/", " ")} // 6 moves`))).toBe(OTHER);
});

it("never answers for the rows that are left when a spreadsheet spoils one", () => {
  const error = fc.constantFrom("#DIV/0!", "#REF!", "#N/A", "#VALUE!", "#NAME?", "###", "Err:502");
  const spoilt = fc.subarray([0, 1, 2], { minLength: 1 });
  fc.assert(
    fc.property(
      fc.string(),
      error,
      spoilt,
      fc.boolean(),
      fc.constantFrom(",", "\t", ";", " "),
      (seed, bad, columns, isTop, between) => {
        const row = [7, 8, 6].map((tile, column) => (columns.includes(column) ? bad : tile));
        const board = rows(formatBoard(shuffle({ width: 3, height: 2 }, seed)));
        const text = (isTop ? [row, ...board] : [...board, row])
          .map((cells) => cells.join(between))
          .join("\n");
        expect([...readTasks(text)].filter((task) => task.board)).toEqual([]);
      },
    ),
    { numRuns: 400 },
  );
});
