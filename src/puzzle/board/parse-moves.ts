import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Board, LARGEST_SIDE } from "./board.ts";
import { applySlides } from "./moves.ts";
import type { Direction, Slide } from "./slide.ts";

/** Several times the longest solution of the largest board. */
export const LONGEST_MOVES_TEXT = 10_000_000;

/** Letters, arrows, and the half-width arrows that csTimer writes. */
const SPELLINGS: Readonly<Record<Direction, string>> = { U: "Uu↑￪", D: "Dd↓￬", L: "Ll←￩", R: "Rr→￫" };

const directionOf = new Map(
  Object.entries(SPELLINGS).flatMap(([direction, signs]) =>
    [...signs].map((sign) => [sign, direction as Direction] as const),
  ),
);

/** Reads "R3 U2": the way that the tiles move, and how many of them. */
export function parseMoves(text: string): Slide[] {
  if (text.length > LONGEST_MOVES_TEXT) {
    throw new InputError(
      t("Moves can be at most {most, number} characters long.", { most: LONGEST_MOVES_TEXT }),
    );
  }
  const slides: Slide[] = [];
  for (const [word, sign = "", digits] of text.matchAll(/([^\s,;])(\d*)/gu)) {
    const direction = directionOf.get(sign);
    const count = digits ? Number(digits) : 1;
    if (!direction || count < 1 || count >= LARGEST_SIDE) {
      const rule = direction
        ? t("A count is from 1 to {most}.", { most: LARGEST_SIDE - 1 })
        : t("Write U, D, L or R, with any count right after the letter.");
      throw new InputError(
        `${t("Move {number}, {text}, is not a move.", { number: slides.length + 1, text: quote(word) })} ${rule}`,
      );
    }
    slides.push({ direction, count });
  }
  return slides;
}

/** The board after `moves`, such as "D2R3". */
export function applyMoves(board: Board, moves: string): Board {
  return applySlides(board, parseMoves(moves));
}
