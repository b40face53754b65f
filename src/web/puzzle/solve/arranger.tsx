import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../core/words.ts";
import { type Board, columnOf, GAP, rowOf } from "../../../puzzle/board/board.ts";
import { tileLabel } from "../../../puzzle/board/labels.ts";
import { type TileLook, Tiles } from "../board/tiles.tsx";

interface ArrangerProps {
  title: string;
  board: Board;
  look: TileLook;
  /** There is no board to arrange just now; this one only holds its place. */
  isOff: boolean;
  /** Tiles to draw the eye to. */
  suspects: readonly number[];
  onSwap: (first: number, second: number) => void;
}

/** A board whose tiles can be lifted out: pick two and they change places. */
export function Arranger({ title, board, look, isOff, suspects, onSwap }: ArrangerProps): VNode {
  const [pick, setPick] = useState<{ board: Board; tile: number }>();
  const [focusedCell, setFocusedCell] = useState(0);
  const picked = pick?.board === board ? pick.tile : undefined;
  const { width, height, tiles } = board;

  const choose = (tile: number): void => {
    setPick(picked === undefined ? { board, tile } : undefined);
    if (picked !== undefined && picked !== tile) onSwap(picked, tile);
  };
  const moveFocus = (event: KeyboardEvent, from: number, group: Element | null): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    group?.querySelectorAll("button")[from + step]?.focus();
  };

  return (
    <div class="arranger" style={{ "--shape": width / height, "--columns": width }} inert={isOff}>
      <h2>{title}</h2>
      <div class={suspects.length > tiles.length / 2 ? "tray has-many-suspects" : "tray"}>
        <Tiles board={board} look={look} />
        <fieldset aria-label={title}>
          {tiles.map((tile, cell) => (
            <button
              key={cell}
              type="button"
              class={suspects.includes(tile) ? "is-suspect" : undefined}
              title={suspects.includes(tile) ? t("Check this tile") : undefined}
              tabIndex={cell === Math.min(focusedCell, tiles.length - 1) ? 0 : -1}
              aria-label={t("{tile}, row {row}, column {column}", {
                tile: tile === GAP ? t("Gap") : tileLabel(tile, look.kind),
                row: rowOf(board, cell) + 1,
                column: columnOf(board, cell) + 1,
              })}
              aria-pressed={tile === picked}
              onFocus={() => setFocusedCell(cell)}
              onKeyDown={(event) => moveFocus(event, cell, event.currentTarget.parentElement)}
              onClick={() => choose(tile)}
            />
          ))}
        </fieldset>
      </div>
    </div>
  );
}
