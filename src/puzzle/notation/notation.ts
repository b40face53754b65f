import { InputError } from "../../core/errors.ts";
import { plural, quote } from "../../core/text.ts";
import { type Board, type Size, toSize } from "../board/board.ts";
import { readBoards } from "./boards.ts";
import type { Reading } from "./cells.ts";
import { LONGEST_BOARD_TEXT } from "./lines.ts";

export interface ParseOptions {
  /** For a flat list that is not square, or a short scramble. Any other board must agree with it. */
  readonly size?: Size | string | undefined;
}

/** Writes a board as "1 2 3/4 5 6/7 0 8". */
export function formatBoard({ width, height, tiles }: Board): string {
  return Array.from({ length: height }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width).join(" "),
  ).join("/");
}

/** Reads one board, in any of the forms in docs/notation.md. It may not be solvable. */
export function parseBoard(text: string, options: ParseOptions = {}): Board {
  const { board, leftOver = [] } = readOneBoard(text, options);
  // A board alone cannot say what was left out.
  if (leftOver.length === 0) return board;
  const cells = plural(board.tiles.length + leftOver.length, "cell");
  throw new InputError(
    `This text has ${cells}, of which ${quote(leftOver.join(" "))} would be left over. Give the tiles alone.`,
  );
}

/** `parseBoard`, with how the board was written. */
export function readOneBoard(text: string, { size }: ParseOptions = {}): Reading {
  if (text.length > LONGEST_BOARD_TEXT) {
    throw new InputError(`A board can be at most ${plural(LONGEST_BOARD_TEXT, "character")} long.`);
  }
  const [first, second] = readBoards(text, size === undefined ? undefined : toSize(size));
  if (first && "error" in first) throw new InputError(first.error);
  if (first && !second) return first;
  const extra =
    second && "error" in second
      ? `is not part of the board: ${second.error}`
      : "starts a second board. Give one at a time.";
  throw new InputError(`Line ${second?.line} ${extra}`);
}
