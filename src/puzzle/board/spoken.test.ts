import { expect, it } from "vitest";
import { parseBoard } from "../notation/notation.ts";
import { solvedBoard } from "./board.ts";
import { sayRow, saySlide, sayWhere, tileCalled } from "./spoken.ts";

const board = parseBoard("1 2 3/0 7 6/4 5 8");

it("names the tiles of a slide, unless they are many or hidden", () => {
  expect(saySlide(board, { direction: "L", count: 2 }, "numbers")).toBe("7, 6 left");
  expect(saySlide(board, { direction: "D", count: 1 }, "letters")).toBe("A down");
  expect(saySlide(board, { direction: "D", count: 1 }, undefined)).toBe("1 tile down");
  expect(saySlide(solvedBoard({ width: 6, height: 2 }), { direction: "R", count: 5 }, "numbers")).toBe(
    "5 tiles right",
  );
});

it("reads a row", () => {
  expect(sayRow(board, 1, "numbers")).toBe("Row 2: empty, 7, 6.");
  expect(sayRow(board, 3, "numbers")).toBe("This board has 3 rows.");
});

it.each([
  ["7", "numbers", "7 is in row 2, column 2. It belongs in row 3, column 1."],
  [" c ", "letters", "C is in row 1, column 3. That is its place."],
  ["gap", "numbers", "The gap is in row 2, column 1."],
  ["9", "numbers", 'There is no tile "9". The tiles are 1 to 8.'],
  [" ", "letters", 'There is no tile "". The tiles are A to H.'],
])("answers where %j is", (name, kind, words) => {
  expect(sayWhere(board, name, kind)).toBe(words);
});

it.each(["７", "٧", "۷", "Ｇ"])("finds tile 7 by the name %s", (name) => {
  expect(tileCalled(board, name)).toBe(7);
});
