import { InputError } from "../../core/errors.ts";
import { plural, quote } from "../../core/text.ts";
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

export const ONE_BOARD_A_LINE = `The largest board is ${LARGEST_SIDE}x${LARGEST_SIDE}. If these are several, give each its own line.`;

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
    const place = rows.length > 1 ? ` in row ${row + 1}` : "";
    throw new InputError(
      `${quote(stranger)}${place} is not a tile. Write numbers or letters, and 0 for the gap.`,
    );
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
      throw new InputError(`Row ${index + 1} has ${plural(row.length, "cell")}, not ${size.width}.`);
    }
  }
  checkAgreement(size, asked);
  return readTiles(rows.flat(), size);
}

export function checkAgreement(size: Size, asked: Size | undefined): void {
  if (asked && (asked.width !== size.width || asked.height !== size.height)) {
    throw new InputError(`This board is ${formatSize(size)}, but the size given is ${formatSize(asked)}.`);
  }
}

function readList(row: Row, asked: Size | undefined): Reading {
  const cells = [...withoutEmptyEnds(row)];
  const fits = (count: number): boolean =>
    asked ? count === asked.width * asked.height : count > 1 && Number.isInteger(Math.sqrt(count));
  if (fits(cells.length + 1) && !cells.some((cell) => tileOf(cell) === GAP)) {
    const [opensEmpty, endsEmpty] = [row[0] === "", row.at(-1) === ""];
    if (opensEmpty && endsEmpty) throw new InputError("The gap could be first or last. Write it as 0.");
    if (opensEmpty) cells.unshift("");
    if (endsEmpty) cells.push("");
  }
  if (!fits(cells.length)) throw new InputError(explainCount(cells, asked, fits(cells.length + 1)));
  const side = Math.sqrt(cells.length);
  return readTiles(cells, asked ?? { width: side, height: side });
}

function explainCount(cells: Row, asked: Size | undefined, isOneShort: boolean): string {
  const has = `This list has ${plural(cells.length, "cell")}`;
  if (cells.length > LARGEST_SIDE * LARGEST_SIDE) return `${has}. ${ONE_BOARD_A_LINE}`;
  if (cells.length < 4 && !asked) return `${has}, too few for a board. Put spaces or commas between tiles.`;
  const present = new Set(cells.map(tileOf));
  const missing = Array.from({ length: cells.length + 1 }, (_, tile) => tile).filter(
    (tile) => !present.has(tile),
  );
  const [tile] = isOneShort && missing.length === 1 ? missing : [];
  const lack =
    tile === undefined
      ? ""
      : `${tile === GAP ? "the gap" : `tile ${tileLabel(tile, kindOf(cells))}`} is missing`;
  if (asked)
    return `${has}, but a ${formatSize(asked)} board has ${asked.width * asked.height}${lack && `: ${lack}`}.`;
  // Without its gap or its last tile, a list is still a whole board of another shape.
  if (lack && tile !== GAP && tile !== cells.length) return `${has}: ${lack}.`;
  const either = lack ? `: either ${lack}, or` : ", so";
  return `${has}, which make no square${either} the size is needed. Give it, or put / between rows.`;
}

const kindOf = (cells: Row): Reading["kind"] =>
  cells.filter(isLetters).length * 2 >= cells.length ? "letters" : "numbers";

function readTiles(cells: Row, size: Size): Reading {
  checkSize(size);
  const kind = kindOf(cells);
  const written = cells.map((cell) => tileOf(cell) ?? GAP);
  const odd = cells.findIndex((cell, at) => written[at] !== GAP && isLetters(cell) !== (kind === "letters"));
  if (odd >= 0) {
    throw new InputError(
      `${quote(cells[odd] ?? "")} in ${placeOf(size, odd)} is not a tile: the others are ${kind}, with 0 for the gap.`,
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
  const fault =
    culprit >= tiles.length
      ? `is too high for a ${formatSize(size)} board`
      : `appears ${copies === 2 ? "twice" : `${copies} times`}`;
  const subject = culprit === GAP ? "The gap" : `Tile ${tileLabel(culprit, kind)}`;
  const absent = missing === GAP ? "the gap" : tileLabel(missing, kind);
  throw new InputError(`${subject} ${fault} and ${absent} is missing. See ${placeOf(size, wrong)}.`);
}
