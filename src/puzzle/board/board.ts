import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Tiles in reading order. The gap is 0, and the goal is 1, 2, 3 ... with the gap last. */
export interface Board extends Size {
  readonly tiles: readonly number[];
}

/** A place on the board, counted from 0 in reading order. */
export type Cell = number;

export const GAP = 0;
export const SMALLEST_SIDE = 2;
export const LARGEST_SIDE = 100;
/** Beyond this, tiles are too small to play on a screen. */
export const LARGEST_PLAYABLE_SIDE = 20;

export const rowOf = (size: Size, cell: Cell): number => Math.floor(cell / size.width);
export const columnOf = (size: Size, cell: Cell): number => cell % size.width;
export const gapOf = (board: Board): Cell => board.tiles.indexOf(GAP);

/** Counted from 1, as people do. */
export function placeOf(size: Size, cell: Cell): [row: number, column: number] {
  return [rowOf(size, cell) + 1, columnOf(size, cell) + 1];
}

/** Where `tile` belongs. */
export function homeOf(size: Size, tile: number): Cell {
  return (tile === GAP ? size.width * size.height : tile) - 1;
}

export function solvedBoard({ width, height }: Size): Board {
  const cells = width * height;
  return { width, height, tiles: Array.from({ length: cells }, (_, cell) => (cell + 1) % cells) };
}

export function isSolved(board: Board): boolean {
  return board.tiles.every((tile, cell) => homeOf(board, tile) === cell);
}

/** Exchanges two tiles, as if they were lifted out of the frame. */
export function swapTiles(board: Board, first: number, second: number): Board {
  const swapped = (tile: number): number => (tile === first ? second : tile === second ? first : tile);
  return { ...board, tiles: board.tiles.map(swapped) };
}

export function checkSize({ width, height }: Size, largestSide: number = LARGEST_SIDE): void {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= SMALLEST_SIDE && side <= largestSide;
  if (!fits(width) || !fits(height)) {
    throw new InputError(
      t("Width and height must be from {least} to {most}, but this is {size}.", {
        least: SMALLEST_SIDE,
        most: largestSide,
        size: formatSize({ width, height }),
      }),
    );
  }
}

export function hasEachTileOnce({ width, height, tiles }: Board): boolean {
  if (tiles.length !== width * height) return false;
  const present = new Set(tiles);
  return [...tiles.keys()].every((tile) => present.has(tile));
}

/** Throws unless `board` is well formed. It may still be unsolvable. */
export function checkBoard(board: Board): void {
  checkSize(board);
  if (hasEachTileOnce(board)) return;
  throw new InputError(
    `The tiles of a ${formatSize(board)} board must be the numbers from 0 to ${board.width * board.height - 1}, once each.`,
  );
}

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Reads "4x3" as width by height. A single number means a square. */
export function parseSize(text: string): Size {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim());
  if (!match)
    throw new InputError(
      t("{text} is not a size. Write width x height, such as 4x3.", { text: quote(text) }),
    );
  const size = { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
  checkSize(size);
  return size;
}

/** A checked size, from an object or from text such as "4x3". */
export function toSize(size: Size | string): Size {
  if (typeof size === "string") return parseSize(size);
  checkSize(size);
  return { width: size.width, height: size.height };
}
