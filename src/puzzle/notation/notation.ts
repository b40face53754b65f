import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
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

/** Reads one board, in any of the forms in docs/makers/notation.md. It may not be solvable. */
export function parseBoard(text: string, options: ParseOptions = {}): Board {
  const { board, leftOver = [] } = readOneBoard(text, options);
  // A board alone cannot say what was left out.
  if (leftOver.length === 0) return board;
  throw new InputError(
    t(
      "This text has {count, plural, one {# cell} other {# cells}}, of which {extra} would be left over. Give the tiles alone.",
      { count: board.tiles.length + leftOver.length, extra: quote(leftOver.join(" ")) },
    ),
  );
}

/** `parseBoard`, with how the board was written. */
export function readOneBoard(text: string, { size }: ParseOptions = {}): Reading {
  if (text.length > LONGEST_BOARD_TEXT) {
    throw new InputError(
      t("A board can be at most {most, number} characters long.", { most: LONGEST_BOARD_TEXT }),
    );
  }
  const [first, second] = readBoards(text, size === undefined ? undefined : toSize(size));
  if (first && "error" in first) throw new InputError(first.error);
  if (first && !second) return first;
  const line = second?.line ?? 1;
  throw new InputError(
    second && "error" in second
      ? t("Line {line} is not part of the board: {reason}", { line, reason: second.error })
      : t("Line {line} starts a second board. Give one at a time.", { line }),
  );
}
