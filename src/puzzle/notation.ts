import { InputError } from "../core/errors.ts";
import { plural, quote } from "../core/text.ts";
import { type Board, checkSize } from "./board.ts";

/** Writes a board as "1 2 3/4 5 6/7 0 8". */
export function formatBoard({ width, height, tiles }: Board): string {
  return Array.from({ length: height }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width).join(" "),
  ).join("/");
}

/** Reads rows split by "/", their tiles split by spaces or commas. */
export function parseBoard(text: string): Board {
  if (text.trim() === "") throw new InputError("There is no board here.");
  const rows = text.split("/").map((row) => row.split(/[\s,]+/).filter(Boolean));
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  for (const [index, row] of rows.entries()) {
    if (row.length !== size.width) {
      throw new InputError(`Row ${index + 1} has ${plural(row.length, "cell")}, not ${size.width}.`);
    }
  }
  checkSize(size);
  const tiles = rows.flat().map((word) => {
    if (!/^\d+$/.test(word)) throw new InputError(`${quote(word)} is not a tile.`);
    return Number(word);
  });
  const present = new Set(tiles);
  const missing = tiles.findIndex((_, tile) => !present.has(tile));
  if (missing >= 0) throw new InputError(`${missing === 0 ? "The gap" : `Tile ${missing}`} is missing.`);
  return { ...size, tiles };
}
