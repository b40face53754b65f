import { InputError } from "../../core/errors.ts";
import { t } from "../../core/words.ts";
import { type Board, checkSize, isSolved, LARGEST_PLAYABLE_SIDE } from "./board.ts";
import { checkSolvable } from "./solvability.ts";

/** Throws, with the reason, unless a game can be started on `board`. */
export function checkPlayable(board: Board): void {
  checkSize(board, LARGEST_PLAYABLE_SIDE);
  checkSolvable(board);
  if (isSolved(board)) throw new InputError(t("This board is already solved."));
}
