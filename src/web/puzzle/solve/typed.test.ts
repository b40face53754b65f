import { expect, it } from "vitest";
import { parseSize, swapTiles } from "../../../puzzle/board/board.ts";
import { formatBoard } from "../../../puzzle/notation/notation.ts";
import { EMPTY_ENTRY, readEntry, withBoard, withSize, withText } from "./typed.ts";

const typed = (text) => withText(EMPTY_ENTRY, text);
const sized = (entry, size) => withSize(entry, parseSize(size));
function shown(entry) {
  const { puzzle, problem } = readEntry(entry);
  return problem ?? formatBoard(puzzle.board);
}

it("lays a flat list out at the size that is picked, before or after it", () => {
  const list = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15";
  const wide = "1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15";
  expect(shown(typed(list))).toBe("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
  expect(shown(sized(typed(list), "8x4"))).toContain("a 8x4 board has 32");
  expect(shown(sized(sized(typed(list), "8x4"), "8x2"))).toBe(wide);
  expect(shown(withText(sized(EMPTY_ENTRY, "8x2"), list))).toBe(wide);
});

it("keeps a board through a wrong size, and takes a pasted board's own size", () => {
  const slipped = sized(typed("1 2 3/4 0 6/7 5 8"), "4x3");
  expect(shown(slipped)).toMatch(/3x3.*4x3/);
  expect(shown(sized(slipped, "3x3"))).toBe("1 2 3/4 0 6/7 5 8");
  expect(shown(withText(slipped, "1 2/0 3"))).toBe("1 2/0 3");
  expect(shown(withText(slipped, "1 2 3 4 0"))).toContain("a 4x3 board has 12");
});

it("keeps letters as letters when tiles are swapped", () => {
  const { board, kind } = readEntry(typed("a b c/e d _")).puzzle;
  expect(withBoard(EMPTY_ENTRY, swapTiles(board, 4, 5), kind).text).toBe("A B C\nD E 0");
});
