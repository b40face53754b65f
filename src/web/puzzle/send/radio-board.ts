/**
 * A board that plays with no script. Each tile has two groups of radio buttons, for its column and its row, and a
 * move checks one button. The checked ones set `--x7` and `--y7`, which place tile 7. All columns add up to a fixed
 * sum, so the gap's is what the tiles' leave over, and likewise its row. Over each tile lies a label for each of its
 * buttons, and `player/board.css` shrinks to nothing every label but the one that leads into the gap.
 */
import { type Board, columnOf, GAP, homeOf, rowOf, type Size } from "../../../puzzle/board/board.ts";

const MOST_CELLS = 25;

export const playsWithoutScripts = ({ width, height }: Size): boolean => width * height <= MOST_CELLS;

export interface RadioBoard {
  /** These go just before `main`. */
  readonly radios: string;
  readonly labels: string;
  readonly style: string;
}

export function writeRadioBoard(board: Board): RadioBoard {
  const axes = [
    { axis: "x", length: board.width, placeOf: columnOf },
    { axis: "y", length: board.height, placeOf: rowOf },
  ];
  const tiles = board.tiles.filter((tile) => tile !== GAP);
  const buttonsOf = (tile: number) =>
    axes.flatMap(({ axis, length, placeOf }) =>
      Array.from({ length }, (_, place) => ({
        axis,
        place,
        group: `${axis}${tile}`,
        id: `${axis}${tile}-${place}`,
        isStart: place === placeOf(board, board.tiles.indexOf(tile)),
        isHome: place === placeOf(board, homeOf(board, tile)),
      })),
    );
  const buttons = tiles.flatMap(buttonsOf);
  const gap = axes.map(({ axis, length }) => {
    const sum = (board.tiles.length * (length - 1)) / 2;
    return `--gap-${axis}:calc(${[sum, ...tiles.map((tile) => `var(--${axis}${tile})`)].join(" - ")})`;
  });
  const allHome = buttons.flatMap(({ id, isHome }) => (isHome ? `#${id}:checked~` : [])).join("");
  const labelsOf = (tile: number): string[] =>
    buttonsOf(tile).map(
      ({ axis, id, place }) => `<label for=${id} class=${axis} style=--to:${place}></label>`,
    );

  return {
    radios: buttons
      .map(
        ({ id, group, isStart }) =>
          `<input type=radio hidden name=${group} id=${id}${isStart ? " checked" : ""}>`,
      )
      .join(""),
    labels: tiles
      .map((tile) => `<div style="${placeStyleOf(tile)}">${labelsOf(tile).join("")}</div>`)
      .join(""),
    style: [
      ...buttons.map(({ id, group, place }) => `#${id}:checked~main{--${group}:${place}}`),
      `main{${gap.join(";")}}`,
      `${allHome}main{--if-won:block;--unless-won:none;--prize-position:static}`,
    ].join(""),
  };
}

export const placeStyleOf = (tile: number): string => `--x:var(--x${tile});--y:var(--y${tile})`;
