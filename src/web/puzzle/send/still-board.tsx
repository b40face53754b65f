import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, columnOf, GAP, homeOf, rowOf } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import type { TileLook } from "../board/tiles.tsx";

interface StillBoardProps {
  board: Board;
  look: TileLook;
  label: string;
  /** Draws the piece that belongs in the gap too. */
  isFilled?: boolean;
}

/** A tile's side, in the drawing's units. */
const SIDE = 100;
const INK = "#2b2340";

let boardsDrawn = 0;

/** A board as plain SVG, for paper and for previews: it needs no script, style sheet or printed background. */
export function StillBoard({ board, look, label, isFilled }: StillBoardProps): VNode {
  // `useId` counts within one root, and these are drawn outside the app's.
  const pictureId = useMemo(() => `still-picture-${boardsDrawn++}`, []);
  const { kind, pictureUrl, numbered } = look;
  const [width, height] = [board.width * SIDE, board.height * SIDE];
  const cornerOf = (cell: number) => ({ x: columnOf(board, cell) * SIDE, y: rowOf(board, cell) * SIDE });

  function drawFace(tile: number): VNode {
    const name = tile === GAP ? "" : tileLabel(tile, kind);
    if (!pictureUrl) {
      return (
        <text x={SIDE / 2} y={SIDE * 0.65} font-size={SIDE * 0.42} fill={INK}>
          {name}
        </text>
      );
    }
    const home = cornerOf(homeOf(board, tile));
    const plateWidth = 9 + 8 * name.length;
    return (
      <>
        <use href={`#${pictureId}`} x={-home.x} y={-home.y} />
        {name && (numbered === "all" || numbered?.has(tile)) && (
          <g transform="translate(5 5)">
            <rect width={plateWidth} height={17} rx={5} fill="#fff" stroke={INK} stroke-width={0.6} />
            <text x={plateWidth / 2} y={13} font-size={13} fill={INK}>
              {name}
            </text>
          </g>
        )}
      </>
    );
  }

  return (
    <svg
      class="still-board"
      viewBox={`-1 -1 ${width + 2} ${height + 2}`}
      role="img"
      aria-label={label}
      font-weight="700"
      text-anchor="middle"
    >
      {pictureUrl && (
        <defs>
          <image id={pictureId} href={pictureUrl} width={width} height={height} preserveAspectRatio="none" />
        </defs>
      )}
      <rect width={width} height={height} fill="#d9d4e4" stroke={INK} />
      {board.tiles.map(
        (tile, cell) =>
          (tile !== GAP || isFilled) && (
            <svg key={tile} {...cornerOf(cell)} width={SIDE} height={SIDE} aria-hidden="true">
              <rect width={SIDE} height={SIDE} fill="#fff" />
              {drawFace(tile)}
              <rect width={SIDE} height={SIDE} fill="none" stroke={INK} />
            </svg>
          ),
      )}
    </svg>
  );
}
