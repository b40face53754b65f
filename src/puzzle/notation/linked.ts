import { type Board, LARGEST_PLAYABLE_SIDE } from "../board/board.ts";

/** A board as a link holds it: "1,2,3/4,5,6/7,0,8". */
export function writeLinkedBoard({ width, height, tiles }: Board): string {
  return Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width)).join("/");
}

/** Reads exactly what `writeLinkedBoard` writes. Any other text is for `parseBoard` to read, or to explain. */
export function readLinkedBoard(text: string): Board | undefined {
  const tiles = text.split(/[,/]/).map(Number);
  const height = text.split("/").length;
  const board = { width: tiles.length / height, height, tiles };
  const isSized = [board.width, height].every(
    (side) => Number.isInteger(side) && side >= 2 && side <= LARGEST_PLAYABLE_SIDE,
  );
  const hasEachTile = tiles.toSorted((a, b) => a - b).every((tile, index) => tile === index);
  return isSized && hasEachTile && writeLinkedBoard(board) === text ? board : undefined;
}
