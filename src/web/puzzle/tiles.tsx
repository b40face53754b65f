import "./tiles.css";
import type { VNode } from "preact";
import { type Board, columnOf, GAP, homeOf, isSolved, rowOf } from "../../puzzle/board.ts";
import { type TileKind, tileLabel } from "../../puzzle/labels.ts";
import { slideFrom } from "../../puzzle/slide.ts";
import type { Drag } from "./use-drag.ts";

export interface TileLook {
  readonly kind: TileKind;
  /** The picture, already cut to the board's shape. */
  readonly pictureUrl?: string;
}

interface TilesProps {
  board: Board;
  look: TileLook;
  drag?: Drag;
  /** Tiles to ring, by number. Those in line with the gap also point at it. */
  marked?: readonly number[];
}

/** The tray and its tiles: only the look of a board. It fills its parent's width. */
export function Tiles({ board, look, drag, marked }: TilesProps): VNode {
  const cellOfTile: number[] = [];
  for (const [cell, tile] of board.tiles.entries()) cellOfTile[tile] = cell;
  const isWhole = isSolved(board);
  const lastTile = board.tiles.length;

  // Tiles keep their order in the DOM and only their position changes, which the style sheet animates.
  const tiles = cellOfTile.map((cell, tile) => {
    if (tile === GAP && !isWhole) return null;
    const home = homeOf(board, tile);
    const offset = drag?.cells.includes(cell) ? drag : undefined;
    const x = columnOf(board, cell) + (offset?.x ?? 0);
    const y = rowOf(board, cell) + (offset?.y ?? 0);
    return (
      <div
        key={tile}
        class={`tile${cell === home ? " is-home" : ""}${offset ? " is-held" : ""}${tile === GAP ? " is-last" : ""}`}
        style={{
          translate: `${x * 100}% ${y * 100}%`,
          "--home-x": columnOf(board, home),
          "--home-y": rowOf(board, home),
        }}
        data-label={tileLabel(tile || lastTile, look.kind)}
      >
        {marked?.includes(tile) && <i class="tile-mark" data-direction={slideFrom(board, cell)?.direction} />}
      </div>
    );
  });

  return (
    <div
      key={board.width * 1000 + board.height}
      class={`tiles${look.pictureUrl ? " has-picture" : ""}${isWhole ? " is-whole" : ""}`}
      style={{
        "--columns": board.width,
        "--rows": board.height,
        "--label-length": Math.max(2, tileLabel(lastTile, look.kind).length),
        "--picture": look.pictureUrl ? `url("${look.pictureUrl}")` : "none",
      }}
      aria-hidden="true"
    >
      {tiles}
    </div>
  );
}
