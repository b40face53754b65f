import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../core/errors.ts";
import { formatBoard } from "../notation/notation.ts";
import { isSolved, solvedBoard } from "./board.ts";
import { formatMoves } from "./moves.ts";
import { applyMoves, LONGEST_MOVES_TEXT, parseMoves } from "./parse-moves.ts";
import { shuffle } from "./shuffle.ts";
import { applySlide, countLineMoves, countTileMoves, DIRECTIONS } from "./slide.ts";

const solved = solvedBoard({ width: 4, height: 4 });

describe("moves", () => {
  it("name the way that the tile goes", () => {
    const board = applyMoves(solved, "D2R3");
    expect(formatBoard(board)).toBe("1 2 3 4/0 5 6 7/9 10 11 8/13 14 15 12");
    expect(isSolved(applyMoves(board, "L3U2"))).toBe(true);
  });

  it("count as single tiles and as lines", () => {
    expect([countTileMoves(parseMoves("R3U2")), countLineMoves(parseMoves("R3U2"))]).toEqual([5, 2]);
  });

  it.each(["R2 D2 L U", "r2d2lu", "RRDDLU", "￫2 ￬2 ￩ ￪", "→2 ↓2 ← ↑", "\ufeffR2, D2;\r\nL1\tU\n"])(
    "read %j",
    (text) => expect(formatMoves(parseMoves(text))).toBe("R2D2LU"),
  );

  it("may be none at all", () => {
    expect(applyMoves(solved, " ")).toEqual(solved);
  });

  it.each([
    ["RX", 'Move 2, "X", is not a move.'],
    ["R 2", 'Move 2, "2", is not a move.'],
    ["R0", "A count is from 1 to 99."],
    ["R99999999999999999999999", "A count is from 1 to 99."],
    ["U", "Move 1, U, cannot be made: there is no tile below the gap."],
    ["DR4", "Move 2, R4, cannot be made: there are only 3 tiles to the left of the gap."],
    ["DRL2", "there is only 1 tile to the right of the gap."],
  ])("refuse %j", (text, message) => {
    expect(() => applyMoves(solved, text)).toThrow(message);
  });

  it("refuse text past the limit", () => {
    expect(() => parseMoves("R".repeat(LONGEST_MOVES_TEXT + 1))).toThrow("at most 10,000,000 characters");
  });

  it("do what the same slides do one by one", () => {
    const side = fc.integer({ min: 2, max: 7 });
    const slide = fc.record({
      direction: fc.constantFrom(...DIRECTIONS),
      count: fc.integer({ min: 1, max: 3 }),
    });
    fc.assert(
      fc.property(
        side,
        side,
        fc.string(),
        fc.array(slide, { maxLength: 60 }),
        (width, height, seed, tries) => {
          const deal = shuffle({ width, height }, seed);
          let board = deal;
          const made = tries.filter((attempt) => {
            const next = applySlide(board, attempt);
            board = next ?? board;
            return next;
          });
          expect(applyMoves(deal, formatMoves(made))).toEqual(board);
        },
      ),
    );
  });

  it("give a board or a clear error for any text", () => {
    const text = fc.string({ unit: fc.constantFrom(..."UDLRrd￫0129 ,\n'😀\u001b") });
    fc.assert(
      fc.property(text, (moves) => {
        try {
          expect(applyMoves(solved, moves).tiles.toSorted()).toEqual(solved.tiles.toSorted());
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).not.toMatch(/\p{Cc}/u);
        }
      }),
      { numRuns: 1000 },
    );
  });
});
