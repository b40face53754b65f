import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cell, withMirrorImage } from "../../../breakout/editor/drawing.ts";
import { bonusesOf, bricksOf, LEVEL_COLUMNS, LEVEL_ROWS } from "../../../breakout/levels/level.ts";
import { boxOfCell, centreOf } from "../../../breakout/rules/geometry.ts";
import { RULES } from "../../../breakout/rules/rules.ts";
import { t } from "../../../core/words.ts";
import { keepCanvasSharp } from "../../ui/sharp-canvas.ts";
import { clear } from "../art/pen.ts";
import { Surface } from "../art/surface.ts";
import type { EditorModel } from "./model.ts";

const VIEW = { ...RULES.arena, bottom: RULES.arena.top + LEVEL_ROWS * RULES.grid.cellHeight };
const BONUS_SCALE = 0.66;
const RIGHT_BUTTON = 2;

/** The grid that is painted on. */
export function Board({ model }: { model: EditorModel }): VNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<{ last: Cell; erases: boolean }>(undefined);
  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return undefined;
    let surface: Surface | undefined;
    const repaint = (): void => {
      if (!surface?.isCurrent) surface = new Surface(canvas, VIEW);
      paintBoard(surface, model);
    };
    const stopResizing = keepCanvasSharp(canvas, repaint);
    const stopPainting = effect(repaint);
    return () => {
      stopResizing();
      stopPainting();
    };
  }, [model]);

  const cellUnder = ({ clientX, clientY }: PointerEvent, canvas: HTMLCanvasElement): Cell => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      column: Math.floor(((clientX - left) / width) * LEVEL_COLUMNS),
      row: Math.floor(((clientY - top) / height) * LEVEL_ROWS),
    };
  };

  return (
    <div class="editor-board" role="application" aria-label={t("Level grid")}>
      <canvas
        ref={canvasRef}
        tabIndex={0}
        aria-label={t("Arrows move, Space paints, Delete erases")}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          if (!event.isPrimary) return;
          const cell = cellUnder(event, event.currentTarget);
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.current = { last: cell, erases: event.button === RIGHT_BUTTON };
          model.endStep();
          model.moveCursor(cell);
          model.draw(cell, cell, stroke.current.erases);
        }}
        onPointerMove={(event) => {
          if (!event.isPrimary) return;
          const cell = cellUnder(event, event.currentTarget);
          model.moveCursor(cell);
          if (!stroke.current || model.fills.value) return;
          model.draw(stroke.current.last, cell, stroke.current.erases);
          stroke.current.last = cell;
        }}
        onLostPointerCapture={() => {
          stroke.current = undefined;
          model.endStep();
        }}
      />
    </div>
  );
}

function paintBoard(surface: Surface, model: EditorModel): void {
  const { pen, sprites } = surface;
  const { level } = model;
  const isOnBonuses = model.paint.value.layer === "bonuses";
  const stampEach = (
    codes: readonly string[],
    spriteOf: (code: string) => HTMLCanvasElement | undefined,
  ): void => {
    for (const [cell, code] of codes.entries()) {
      const { x, y } = centreOf(boxOfCell(RULES.grid, cell));
      surface.stamp(spriteOf(code), x, y);
    }
  };
  clear(pen);
  paintGridLines(surface, model.mirrors.value);
  pen.globalAlpha = isOnBonuses ? 0.45 : 1;
  stampEach(bricksOf(level), (code) => sprites.brick(code, surface.cellOf(RULES.grid)));
  pen.globalAlpha = 1;
  // Smaller while bricks are being painted, so that the brick beneath shows.
  stampEach(bonusesOf(level), (code) => sprites.bonus(code, isOnBonuses ? BONUS_SCALE : BONUS_SCALE * 0.72));

  const cursor = [model.cursor.value];
  surface.inFieldUnits(() => {
    pen.strokeStyle = "#fff";
    pen.lineWidth = 1.5;
    for (const { column, row } of model.mirrors.value ? withMirrorImage(cursor) : cursor) {
      const { left, top } = boxOfCell(RULES.grid, row * LEVEL_COLUMNS + column);
      pen.strokeRect(left + 0.75, top + 0.75, RULES.grid.cellWidth - 1.5, RULES.grid.cellHeight - 1.5);
      pen.strokeStyle = "#ffffff70";
    }
  });
}

function paintGridLines({ pen, width, height }: Surface, showsAxis: boolean): void {
  pen.fillStyle = "#ffffff1c";
  for (let column = 1; column < LEVEL_COLUMNS; column++)
    pen.fillRect(Math.round((width * column) / LEVEL_COLUMNS), 0, 1, height);
  for (let row = 1; row < LEVEL_ROWS; row++)
    pen.fillRect(0, Math.round((height * row) / LEVEL_ROWS), width, 1);
  pen.fillStyle = showsAxis ? "#ff7aa5" : "#ffffff28";
  pen.fillRect(Math.round(width / 2) - 1, 0, 2, height);
}
