import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Board, columnOf, GAP, gapOf, LARGEST_SIDE, rowOf } from "./board.ts";
import { type Direction, type Slide, STEP } from "./slide.ts";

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

/** Writes "R3U2". Slides in a row that go the same way are joined. */
export function formatMoves(slides: readonly Slide[]): string {
  const words: string[] = [];
  let run = 0;
  for (const [index, { direction, count }] of slides.entries()) {
    run += count;
    if (slides[index + 1]?.direction === direction) continue;
    words.push(run === 1 ? direction : direction + run);
    run = 0;
  }
  return words.join("");
}

/** The board after all of `slides`, at a cost that does not grow with the board. Names a slide that cannot be made. */
export function applySlides(board: Board, slides: readonly Slide[]): Board {
  const { width, height } = board;
  const tiles = [...board.tiles];
  let gap = gapOf(board);
  for (const [index, slide] of slides.entries()) {
    const [column, row] = [columnOf(board, gap), rowOf(board, gap)];
    const room = { U: height - 1 - row, D: row, L: width - 1 - column, R: column }[slide.direction];
    if (slide.count > room) {
      throw new InputError(
        t(
          "Move {number}, {move}, cannot be made: {room, plural, =0 {there is no tile} one {there is only # tile} other {there are only # tiles}} {way, select, U {below} D {above} L {to the right of} other {to the left of}} the gap.",
          { number: index + 1, move: formatMoves([slide]), room, way: slide.direction },
        ),
      );
    }
    const { x, y } = STEP[slide.direction];
    for (let moved = 0; moved < slide.count; moved++) {
      const cell = gap - x - y * width;
      tiles[gap] = tiles[cell] ?? GAP;
      gap = cell;
    }
  }
  tiles[gap] = GAP;
  return { width, height, tiles };
}

/** The board after `moves`, such as "D2R3". */
export function applyMoves(board: Board, moves: string): Board {
  return applySlides(board, parseMoves(moves));
}
