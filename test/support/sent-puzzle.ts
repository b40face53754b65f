import { parseMoves } from "../../src/puzzle/board/parse-moves.ts";
import { applySlide, cellsMovedBy } from "../../src/puzzle/board/slide.ts";
import { solve } from "../../src/puzzle/index.ts";

/**
 * Taps that win a sent file, each as fractions of the board's width and height. They begin with every cell
 * that is not next to the gap, as none of those may move.
 */
export async function tapsThatWin(html: string) {
  let { board } = JSON.parse(/id="tilecade-puzzle">([^<]*)/.exec(html)[1]);
  const { width, height } = board;
  const middleOf = (cell) => ({
    x: ((cell % width) + 0.5) / width,
    y: (Math.floor(cell / width) + 0.5) / height,
  });
  const neighbours = [..."UDLR"].flatMap((direction) => cellsMovedBy(board, { direction, count: 1 }) ?? []);
  const cells = [...board.tiles.keys()].filter((cell) => !neighbours.includes(cell));
  for (const slide of parseMoves((await solve(board)).moves)) {
    cells.push(...cellsMovedBy(board, slide));
    board = applySlide(board, slide);
  }
  return cells.map(middleOf);
}

/** A page that holds `html` in a frame, with no permission but those given. */
export const framing = (html: string, permissions = "") =>
  `<!doctype html><body style="margin:0"><iframe title="Puzzle" sandbox="${permissions}" width="400" height="560" style="border:0"
    srcdoc="${html.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"></iframe>`;
