import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Board, GAP, gapOf, homeOf, placeOf } from "./board.ts";
import { lettersFor, type TileKind, tileLabel, withPlainDigits } from "./labels.ts";
import { cellsMovedBy, type Slide } from "./slide.ts";

/** A longer line of tiles takes longer to hear than to make the next move. */
const MOST_TILES_NAMED = 3;

export const cellName = (tile: number, kind: TileKind): string =>
  tile === GAP ? t("cell|empty") : tileLabel(tile, kind);

/** "7, 8 left", or "2 tiles left" for tiles that are not to be named. */
export function saySlide(before: Board, slide: Slide, kind: TileKind | undefined): string {
  const [tiles, way] = [nameMoved(before, slide, kind), slide.direction];
  return tiles
    ? t("{way, select, U {{tiles} up} D {{tiles} down} L {{tiles} left} other {{tiles} right}}", {
        tiles,
        way,
      })
    : t(
        "{count, plural, one {# tile} other {# tiles}} {way, select, U {up} D {down} L {left} other {right}}",
        { count: slide.count, way },
      );
}

/** The same slide, as a hint. */
export function askForSlide(before: Board, slide: Slide, kind: TileKind): string {
  const [tiles, way] = [nameMoved(before, slide, kind), slide.direction];
  return tiles
    ? t("Slide {tiles} {way, select, U {up} D {down} L {left} other {right}}.", { tiles, way })
    : t(
        "Slide {count, plural, one {# tile} other {# tiles}} {way, select, U {up} D {down} L {left} other {right}}.",
        { count: slide.count, way },
      );
}

function nameMoved(before: Board, slide: Slide, kind: TileKind | undefined): string | undefined {
  if (!kind || slide.count > MOST_TILES_NAMED) return undefined;
  return cellsMovedBy(before, slide)
    ?.map((cell) => tileLabel(before.tiles[cell] ?? GAP, kind))
    .join(", ");
}

/** `row` counts from 0. */
export function sayRow(board: Board, row: number, kind: TileKind): string {
  if (row >= board.height)
    return t("This board has {count, plural, one {# row} other {# rows}}.", { count: board.height });
  const tiles = board.tiles.slice(row * board.width, (row + 1) * board.width);
  return t("Row {row}: {tiles}.", {
    row: row + 1,
    tiles: tiles.map((tile) => cellName(tile, kind)).join(", "),
  });
}

export function sayBoard(board: Board, kind: TileKind): string {
  return Array.from({ length: board.height }, (_, row) => sayRow(board, row, kind)).join(" ");
}

export function sayGap(board: Board): string {
  const [row, column] = placeOf(board, gapOf(board));
  return t("The gap is in row {row}, column {column}.", { row, column });
}

/** The tile that a player means by "7", "07" or "g". */
export function tileCalled(board: Board, name: string): number | undefined {
  const wanted = withPlainDigits(name).normalize("NFKC").trim().toUpperCase();
  if (/^(0+|GAP|EMPTY)$/.test(wanted)) return GAP;
  return board.tiles.find((tile) => tile !== GAP && (tile === Number(wanted) || lettersFor(tile) === wanted));
}

/** Answers "where is 7?". */
export function sayWhere(board: Board, name: string, kind: TileKind): string {
  const tile = tileCalled(board, name);
  if (tile === undefined) {
    return t("There is no tile {name}. The tiles are {first} to {last}.", {
      name: quote(name.trim()),
      first: tileLabel(1, kind),
      last: tileLabel(board.tiles.length - 1, kind),
    });
  }
  if (tile === GAP) return sayGap(board);
  const [cell, home] = [board.tiles.indexOf(tile), homeOf(board, tile)];
  const [[row, column], [homeRow, homeColumn]] = [placeOf(board, cell), placeOf(board, home)];
  const goal =
    cell === home
      ? t("That is its place.")
      : t("It belongs in row {row}, column {column}.", { row: homeRow, column: homeColumn });
  return `${t("{tile} is in row {row}, column {column}.", { tile: tileLabel(tile, kind), row, column })} ${goal}`;
}
