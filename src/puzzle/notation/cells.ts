import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { type Board, checkSize, formatSize, GAP, LARGEST_SIDE, placeOf, type Size } from "../board/board.ts";
import { tileLabel, tileOfLetters } from "../board/labels.ts";

export type Row = readonly string[];

/** A board, and how it was written. */
export interface Reading {
  readonly board: Board;
  readonly kind: "numbers" | "letters";
  /** What had to be assumed, such as '"x" is the gap'. Whoever shows the result should show this too. */
  readonly inferred?: string;
  /** Numbers beside the board that nothing explains. They are too high or too low to be tiles of a larger one. */
  readonly leftOver?: readonly string[];
}

export const askForOneBoardALine = (): string =>
  t("The largest board is {side}x{side}. If these are several, give each its own line.", {
    side: LARGEST_SIDE,
  });

const isLetters = (cell: string): boolean => /^(?:[A-Z]{1,3}|[a-z]{1,3})$/.test(cell);
const isWrittenGap = (cell: string): boolean => cell !== "" && tileOf(cell) === GAP;

/** The tile that `cell` names, if any. A spreadsheet may write 7 as "7.0". */
export function tileOf(cell: string): number | undefined {
  if (/^\d{1,9}(?:\.0+)?$/.test(cell)) return Number(cell);
  if (/^[-_.*]*$/.test(cell)) return GAP;
  return isLetters(cell) ? tileOfLetters(cell) : undefined;
}

/** The board that `rows` of cells spell. A single row or column is a flat list. */
export function boardOfCells(rows: readonly Row[], size: Size | undefined): Reading {
  const stranger = rows.flat().find((cell) => tileOf(cell) === undefined);
  if (stranger !== undefined) {
    const row = rows.findIndex((cells) => cells.includes(stranger));
    const text = quote(stranger);
    const fault =
      rows.length > 1
        ? t("{text} in row {row} is not a tile.", { text, row: row + 1 })
        : t("{text} is not a tile.", { text });
    throw new InputError(`${fault} ${t("Write numbers or letters, and 0 for the gap.")}`);
  }
  const isColumn = rows.length > 1 && rows.every((row) => withoutEmptyEnds(row).length === 1);
  if (rows.length > 1 && !isColumn) return readGrid(withoutMargins(rows), size);
  return readList(isColumn ? rows.flatMap(withoutEmptyEnds) : (rows[0] ?? []), size);
}

function withoutEmptyEnds(row: Row): Row {
  return row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1);
}

/** Tells an empty cell that is the gap from those that only surround the board. */
function withoutMargins(rows: readonly Row[]): readonly Row[] {
  if (rows.some((row) => row.some(isWrittenGap))) return rows.map(withoutEmptyEnds);
  const left = rows.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  const right = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  return rows.map((row) => row.slice(left, right + 1));
}

function readGrid(rows: readonly Row[], asked: Size | undefined): Reading {
  const [first = 0, second, third] = rows.map((row) => row.length);
  const size = { width: second !== undefined && second === third ? second : first, height: rows.length };
  for (const [index, row] of rows.entries()) {
    if (row.length !== size.width) {
      throw new InputError(
        t("Row {row} has {count, plural, one {# cell} other {# cells}}, not {width}.", {
          row: index + 1,
          count: row.length,
          width: size.width,
        }),
      );
    }
  }
  checkAgreement(size, asked);
  return readTiles(rows.flat(), size);
}

export function checkAgreement(size: Size, asked: Size | undefined): void {
  if (asked && (asked.width !== size.width || asked.height !== size.height)) {
    throw new InputError(
      t("This board is {size}, but the size given is {asked}.", {
        size: formatSize(size),
        asked: formatSize(asked),
      }),
    );
  }
}

function readList(row: Row, asked: Size | undefined): Reading {
  const cells = [...withoutEmptyEnds(row)];
  const fits = (count: number): boolean =>
    asked ? count === asked.width * asked.height : count > 1 && Number.isInteger(Math.sqrt(count));
  if (fits(cells.length + 1) && !cells.some((cell) => tileOf(cell) === GAP)) {
    const [opensEmpty, endsEmpty] = [row[0] === "", row.at(-1) === ""];
    if (opensEmpty && endsEmpty) throw new InputError(t("The gap could be first or last. Write it as 0."));
    if (opensEmpty) cells.unshift("");
    if (endsEmpty) cells.push("");
  }
  if (!fits(cells.length)) throw new InputError(explainCount(cells, asked, fits(cells.length + 1)));
  const side = Math.sqrt(cells.length);
  return readTiles(cells, asked ?? { width: side, height: side });
}

function explainCount(cells: Row, asked: Size | undefined, isOneShort: boolean): string {
  const count = cells.length;
  if (count > LARGEST_SIDE * LARGEST_SIDE)
    return `${t("This list has {count, plural, one {# cell} other {# cells}}.", { count })} ${askForOneBoardALine()}`;
  if (count < 4 && !asked)
    return t(
      "This list has {count, plural, one {# cell} other {# cells}}, too few for a board. Put spaces or commas between tiles.",
      { count },
    );
  const present = new Set(cells.map(tileOf));
  const missing = Array.from({ length: cells.length + 1 }, (_, tile) => tile).filter(
    (tile) => !present.has(tile),
  );
  const [absent] = isOneShort && missing.length === 1 ? missing : [];
  const lack = absent === undefined ? "nothing" : absent === GAP ? "gap" : "tile";
  const tile = tileLabel(absent ?? GAP, kindOf(cells));
  if (asked)
    return t(
      "This list has {count, plural, one {# cell} other {# cells}}, but a {size} board has {wanted}{lack, select, gap {: the gap is missing.} tile {: tile {tile} is missing.} other {.}}",
      { count, size: formatSize(asked), wanted: asked.width * asked.height, lack, tile },
    );
  if (lack === "tile" && absent !== count)
    return t("This list has {count, plural, one {# cell} other {# cells}}: tile {tile} is missing.", {
      count,
      tile,
    });
  return t(
    "This list has {count, plural, one {# cell} other {# cells}}, which make no square{lack, select, gap {: either the gap is missing, or the size is needed.} tile {: either tile {tile} is missing, or the size is needed.} other {, so the size is needed.}} Give it, or put / between rows.",
    { count, lack, tile },
  );
}

const kindOf = (cells: Row): Reading["kind"] =>
  cells.filter(isLetters).length * 2 >= cells.length ? "letters" : "numbers";

function readTiles(cells: Row, size: Size): Reading {
  checkSize(size);
  const kind = kindOf(cells);
  const written = cells.map((cell) => tileOf(cell) ?? GAP);
  const odd = cells.findIndex((cell, at) => written[at] !== GAP && isLetters(cell) !== (kind === "letters"));
  if (odd >= 0) {
    const [row, column] = placeOf(size, odd);
    throw new InputError(
      t(
        "{text} in row {row}, column {column} is not a tile: the others are {kind, select, letters {letters} other {numbers}}, with 0 for the gap.",
        { text: quote(cells[odd] ?? ""), row, column, kind },
      ),
    );
  }
  const tiles = written.includes(GAP) ? written : written.map((tile) => (tile === cells.length ? GAP : tile));
  const seen = new Set<number>();
  const wrong = tiles.findIndex((tile) => tile >= tiles.length || seen.size === seen.add(tile).size);
  const culprit = tiles[wrong];
  if (culprit === undefined) return { board: { ...size, tiles }, kind };

  const present = new Set(tiles);
  const missing = tiles.findIndex((_, tile) => !present.has(tile));
  const copies = tiles.filter((tile) => tile === culprit).length;
  const [tile, absent] = [tileLabel(culprit, kind), tileLabel(missing, kind)];
  const lack = missing === GAP ? "gap" : "tile";
  const fault =
    culprit >= tiles.length
      ? t(
          "Tile {tile} is too high for a {size} board and {lack, select, gap {the gap is missing} other {{absent} is missing}}.",
          { tile, size: formatSize(size), lack, absent },
        )
      : culprit === GAP
        ? t("The gap appears {copies, plural, =2 {twice} other {# times}} and {absent} is missing.", {
            copies,
            absent,
          })
        : t(
            "Tile {tile} appears {copies, plural, =2 {twice} other {# times}} and {lack, select, gap {the gap is missing} other {{absent} is missing}}.",
            { tile, copies, lack, absent },
          );
  const [row, column] = placeOf(size, wrong);
  throw new InputError(`${fault} ${t("See row {row}, column {column}.", { row, column })}`);
}
