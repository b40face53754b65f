import { type BonusCode, isBonusCode } from "./bonuses.ts";
import { type BrickCode, EMPTY, isBrickCode, mustClear } from "./bricks.ts";

export const LEVEL_COLUMNS = 14;
export const LEVEL_ROWS = 18;
/** Of a title or an author. */
export const LONGEST_LABEL = 100;

/** Both grids are 18 rows of 14 characters, top first, as in a level file; `.` is an empty cell. */
export interface Level {
  readonly title: string;
  readonly author: string;
  readonly bricks: readonly string[];
  readonly bonuses: readonly string[];
}

/** A title or an author as it fits on its line of a file. */
export function labelOf(text = ""): string {
  return text
    .trim()
    .slice(0, LONGEST_LABEL)
    .replace(/[\r\n]/g, " ")
    .trim();
}

/** A whole grid from its top rows, which may be short. */
export function padGrid(rows: readonly string[]): string[] {
  return Array.from({ length: LEVEL_ROWS }, (_, row) =>
    (rows[row] ?? "").slice(0, LEVEL_COLUMNS).padEnd(LEVEL_COLUMNS, EMPTY),
  );
}

/** Each cell's brick, in reading order. */
export function bricksOf(level: Level): (BrickCode | typeof EMPTY)[] {
  return Array.from(padGrid(level.bricks).join(""), (cell) => (isBrickCode(cell) ? cell : EMPTY));
}

/** Each cell's bonus, in reading order. */
export function bonusesOf(level: Level): (BonusCode | typeof EMPTY)[] {
  return Array.from(padGrid(level.bonuses).join(""), (cell) => (isBonusCode(cell) ? cell : EMPTY));
}

export function countBricks(level: Level): { bricks: number; clearable: number } {
  const bricks = bricksOf(level).filter((code) => code !== EMPTY);
  return { bricks: bricks.length, clearable: bricks.filter(mustClear).length };
}
