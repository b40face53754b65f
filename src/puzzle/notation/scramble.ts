import { InputError } from "../../core/errors.ts";
import { t } from "../../core/words.ts";
import { type Board, checkSize, type Size, solvedBoard } from "../board/board.ts";
import { applySlides } from "../board/moves.ts";
import { parseMoves } from "../board/parse-moves.ts";
import { reverseSlide, STEP } from "../board/slide.ts";

/** As in csTimer's lists: "12. R2 D L". */
const NUMBERING = /^\d+[.\]] /;

export function isScramble(text: string): boolean {
  const moves = text.replace(NUMBERING, "");
  return /^[UDLR←-↓]/i.test(moves) && !/[^UDLR←-↓\d\s,;]|[\s,;]\d/i.test(moves);
}

/** The board that moves from solved lead to, whether they name the way of the tile or of the gap. */
export function boardOfScramble(text: string, asked: Size | undefined): Board {
  const written = parseMoves(text.replace(NUMBERING, ""));
  // From solved, a tile can only go down or right.
  const followsGap = /[UL]/.test(written[0]?.direction ?? "");
  const slides = followsGap ? written.map(reverseSlide) : written;
  const reach = { width: 1, height: 1 };
  let [columns, rows] = [1, 1];
  for (const { direction, count } of slides) {
    columns += STEP[direction].x * count;
    rows += STEP[direction].y * count;
    reach.width = Math.max(reach.width, columns);
    reach.height = Math.max(reach.height, rows);
  }
  // A scramble visits every row and column, which gives its size. A few moves would fit any board.
  if (!asked && (reach.width !== reach.height || reach.width < 3)) {
    throw new InputError(t("These moves do not show how large their board is, so the size is needed."));
  }
  checkSize(asked ?? reach);
  try {
    return applySlides(solvedBoard(asked ?? reach), slides);
  } catch (error) {
    if (!followsGap || !(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message} ${t("(The scramble follows the gap, so its letters were reversed.)")}`,
    );
  }
}
