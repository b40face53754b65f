import { createRandom, nextBelow } from "../../core/random.ts";
import { cutText } from "../../core/text.ts";
import { type BonusCode, isBonusCode } from "../rules/bonuses.ts";
import { type BrickCode, EMPTY, isBrickCode, mustClear } from "../rules/bricks.ts";
import type { Grid } from "../rules/geometry.ts";

export const LEVEL_COLUMNS = 14;
export const LEVEL_ROWS = 18;
/** Of a title or an author. */
export const LONGEST_LABEL = 100;
/** What a level may multiply the speed of the ball by. */
export const PACE = { least: 0.5, most: 2 };

/** Both grids are 18 rows of 14 characters, top first, as in a level file; `.` is an empty cell. */
export interface Level {
  readonly title: string;
  readonly author: string;
  readonly bricks: readonly string[];
  readonly bonuses: readonly string[];
}

/** A title or an author as it fits on its line of a file. */
export function labelOf(text = ""): string {
  const label = text.trim();
  return (label.length > LONGEST_LABEL ? cutText(label, LONGEST_LABEL) : label)
    .replace(/[\r\n]/g, " ")
    .trim();
}

/** A whole grid from its top rows, which may be short. */
export function padGrid(rows: readonly string[]): string[] {
  return Array.from({ length: LEVEL_ROWS }, (_, row) =>
    (rows[row] ?? "").slice(0, LEVEL_COLUMNS).padEnd(LEVEL_COLUMNS, EMPTY),
  );
}

type Size = Pick<Grid, "columns" | "rows">;
const FILE_SIZE: Size = { columns: LEVEL_COLUMNS, rows: LEVEL_ROWS };

function cellsOf(rows: readonly string[], size: Size): string[] {
  const padded = padGrid(rows);
  const at = (cell: number): string =>
    padded[Math.floor(cell / size.columns)]?.[cell % size.columns] ?? EMPTY;
  return Array.from({ length: size.columns * size.rows }, (_, cell) => at(cell));
}

/** Each cell's brick, in reading order. */
export function bricksOf(level: Level, size = FILE_SIZE): (BrickCode | typeof EMPTY)[] {
  return cellsOf(level.bricks, size).map((cell) => (isBrickCode(cell) ? cell : EMPTY));
}

/** Each cell's bonus, in reading order. */
export function bonusesOf(level: Level, size = FILE_SIZE): (BonusCode | typeof EMPTY)[] {
  return cellsOf(level.bonuses, size).map((cell) => (isBonusCode(cell) ? cell : EMPTY));
}

/** The same level as a recording must hold it: whole grids of known characters, and labels that fit. */
export function wholeLevel<Given extends Level>(level: Given): Given {
  const gridOf = (cells: readonly string[]): string[] =>
    padGrid([]).map((_, row) => cells.slice(row * LEVEL_COLUMNS, (row + 1) * LEVEL_COLUMNS).join(""));
  const labels = { title: labelOf(level.title), author: labelOf(level.author) };
  return { ...level, ...labels, bricks: gridOf(bricksOf(level)), bonuses: gridOf(bonusesOf(level)) };
}

export function countBricks(level: Level): { bricks: number; clearable: number } {
  const bricks = bricksOf(level).filter((code) => code !== EMPTY);
  return { bricks: bricks.length, clearable: bricks.filter(mustClear).length };
}

const SIX_DIGITS = Number.parseInt("1000000", 36);

/** A short name for this text. Stored ids are made of it: never change it. */
export function fingerprint(text: string): string {
  const random = createRandom(text);
  return [0, 1].map(() => nextBelow(random, SIX_DIGITS).toString(36).padStart(6, "0")).join("");
}

/** The same for levels that play the same, whatever their titles, so that a best score follows its level. */
export function fingerprintOf({ bricks, bonuses }: Level): string {
  return fingerprint([...bricks, ...bonuses].join(""));
}
