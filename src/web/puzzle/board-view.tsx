import "./board-view.css";
import type { ComponentChildren, VNode } from "preact";
import { type Board, GAP } from "../../puzzle/board.ts";
import { tileLabel } from "../../puzzle/labels.ts";
import type { Slide } from "../../puzzle/slide.ts";
import { type TileLook, Tiles } from "./tiles.tsx";
import { useDrag } from "./use-drag.ts";

interface BoardViewProps {
  board: Board;
  look: TileLook;
  /** A hidden board shows an empty tray, to eyes and to screen readers alike. */
  isHidden: boolean;
  marked?: readonly number[];
  onSlide: (slide: Slide, nowMs: number) => void;
  children?: ComponentChildren;
}

/** The playable board, as large as the stage allows. */
export function BoardView({ board, look, isHidden, marked, onSlide, children }: BoardViewProps): VNode {
  const { drag, handlers } = useDrag(board, onSlide);
  const rows = Array.from({ length: board.height }, (_, row) =>
    board.tiles.slice(row * board.width, (row + 1) * board.width),
  );
  return (
    <div class="tray board" style={{ "--shape": board.width / board.height }}>
      {!isHidden && <Tiles board={board} look={look} drag={drag.value} marked={marked} />}
      {/* The cells stand still above the sliding tiles, so a click never has to catch a moving target. */}
      {!isHidden && (
        <div class="board-cells" role="grid" aria-label="Puzzle board" {...handlers}>
          {rows.map((tiles, row) => (
            <div key={row} role="row">
              {tiles.map((tile, column) => (
                <div key={column} role="gridcell">
                  <span class="sr-only">{tile === GAP ? "empty" : tileLabel(tile, look.kind)}</span>
                </div>
              ))}
            </div>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
