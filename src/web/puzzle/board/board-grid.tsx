import type { HTMLAttributes, TargetedKeyboardEvent, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../core/math.ts";
import { t } from "../../../core/words.ts";
import { type Board, type Cell, columnOf, GAP, rowOf, type Size } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import type { TileLook } from "./tiles.tsx";

interface BoardGridProps {
  board: Board;
  look: TileLook;
  isHidden: boolean;
  pointerHandlers: HTMLAttributes<HTMLDivElement>;
  /** A cell was pressed by a key or by assistive technology. */
  onPress: (cell: Cell, nowMs: number) => void;
}

/** The click of a real press comes no later than this after the pointer lifts. */
const CLICK_DELAY_MS = 400;

/** Where a key takes the focus, as in any ARIA grid. */
function cellAfter(event: KeyboardEvent, size: Size, cell: Cell): Cell | undefined {
  const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
  const far = Number.POSITIVE_INFINITY;
  const targets: Readonly<Record<string, readonly [number, number]>> = {
    ArrowUp: [x, y - 1],
    ArrowDown: [x, y + 1],
    ArrowLeft: [x - 1, y],
    ArrowRight: [x + 1, y],
    Home: [0, event.ctrlKey ? 0 : y],
    End: [far, event.ctrlKey ? far : y],
    PageUp: [x, 0],
    PageDown: [x, far],
  };
  const target = targets[event.key];
  return target && clamp(target[1], 0, size.height - 1) * size.width + clamp(target[0], 0, size.width - 1);
}

/** Returns the cells, as yet unnamed. */
function fillGrid(grid: HTMLElement, { width, height }: Size): HTMLElement[] {
  const cells = '<div role="gridcell" tabindex="-1"> </div>'.repeat(width);
  grid.innerHTML = `<div role="row">${cells}</div>`.repeat(height);
  return [...grid.querySelectorAll<HTMLElement>("[role=gridcell]")];
}

/**
 * The board as pointers and screen readers meet it. The cells stand still above the sliding tiles, so a
 * click never has to catch a moving target. Once Tab has entered them, the arrows explore and move no tile.
 */
export function BoardGrid(props: BoardGridProps): VNode | null {
  const { board, look, isHidden, pointerHandlers, onPress } = props;
  const empty = t("cell|empty");
  const grid = useRef<HTMLDivElement>(null);
  /** The cell that Tab leads to. */
  const cursor = useRef(0);
  const cells = useRef<HTMLElement[]>([]);
  const named = useRef<readonly number[]>([]);
  const liftedAtMs = useRef(Number.NEGATIVE_INFINITY);
  const tipId = useId();
  const cellOf = ({ target }: Event): Cell => cells.current.indexOf(target as HTMLElement);

  function moveCursor(to: Cell): void {
    cells.current[cursor.current]?.setAttribute("tabindex", "-1");
    cursor.current = clamp(to, 0, cells.current.length - 1);
    cells.current[cursor.current]?.setAttribute("tabindex", "0");
  }

  // A pause or a board of another size takes the focused cell away. The focus comes back with the board.
  const isExploring = useRef(false);
  if (grid.current) isExploring.current = grid.current.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!grid.current) return;
    cells.current = fillGrid(grid.current, board);
    moveCursor(cursor.current);
    if (isExploring.current && document.activeElement === document.body)
      cells.current[cursor.current]?.focus();
  }, [isHidden, board.width, board.height]);

  useLayoutEffect(() => {
    named.current = [];
  }, [isHidden, board.width, board.height, look.kind, look.isBlind, empty]);
  useLayoutEffect(() => {
    for (const [cell, tile] of board.tiles.entries()) {
      const text = tile !== named.current[cell] && cells.current[cell]?.firstChild;
      if (!text) continue;
      text.nodeValue = tile === GAP ? empty : look.isBlind ? t("cell|hidden") : tileLabel(tile, look.kind);
      cells.current[cell]?.toggleAttribute("data-gap", tile === GAP);
    }
    named.current = board.tiles;
  });

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (event.altKey || event.metaKey) return;
    const next = cellAfter(event, board, cursor.current);
    if (next !== undefined) cells.current[next]?.focus();
    else if (event.key === "Enter" || event.key === " ") onPress(cursor.current, event.timeStamp);
    else if (event.key === "Escape") cells.current[cursor.current]?.blur();
    else return;
    event.preventDefault();
  }

  if (isHidden) return null;
  return (
    <>
      <div
        ref={grid}
        class="board-cells"
        role="grid"
        aria-label={t("Puzzle board")}
        aria-describedby={tipId}
        {...pointerHandlers}
        onKeyDown={onKeyDown}
        onFocusIn={(event) => moveCursor(cellOf(event))}
        onMouseDown={(event) => {
          // After a click, the arrows must still slide tiles.
          event.preventDefault();
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        }}
        // A finger's click comes after its slide, and would press whatever a win has put under it.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onPointerUpCapture={(event) => {
          liftedAtMs.current = event.timeStamp;
        }}
        onClick={(event) => {
          const cell = event.timeStamp - liftedAtMs.current > CLICK_DELAY_MS ? cellOf(event) : -1;
          if (cell >= 0) onPress(cell, event.timeStamp);
        }}
      />
      <p id={tipId} class="board-tag board-tip">
        {t("Arrows explore. Enter slides. Esc leaves.")}
      </p>
    </>
  );
}
