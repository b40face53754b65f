import { type Signal, useSignal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../core/math.ts";
import type { Board, Cell } from "../../puzzle/board.ts";
import { cellsMovedBy, type Slide, STEP, slideFrom } from "../../puzzle/slide.ts";
import { dragProgress, slideForGesture, type Travel } from "./gesture.ts";

/** Tiles that are following a pointer, and how far they are from their cells. */
export interface Drag extends Travel {
  readonly cells: readonly Cell[];
}

type BoardEvent = TargetedPointerEvent<HTMLElement>;
type PointerHandlers = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: BoardEvent) => void>;

/** Turns taps, drags and swipes into slides. Each finger is followed on its own, so quick two-thumb play loses none. */
export function useDrag(
  board: Board,
  onSlide: (slide: Slide, nowMs: number) => void,
): { drag: Signal<Drag | undefined>; handlers: PointerHandlers } {
  const drag = useSignal<Drag | undefined>(undefined);
  const presses = useRef(new Map<number, { cell: Cell; x: number; y: number }>()).current;

  function pointOf(event: BoardEvent): Travel {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return {
      x: ((event.clientX - left) / width) * board.width,
      y: ((event.clientY - top) / height) * board.height,
    };
  }

  function gestureOf(event: BoardEvent): { cell: Cell; travel: Travel } | undefined {
    const press = presses.get(event.pointerId);
    if (!press) return undefined;
    const { x, y } = pointOf(event);
    return { cell: press.cell, travel: { x: x - press.x, y: y - press.y } };
  }

  function letGo(event: BoardEvent): void {
    presses.delete(event.pointerId);
    drag.value = undefined;
  }

  const handlers: PointerHandlers = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      const { x, y } = pointOf(event);
      const cell =
        clamp(Math.floor(y), 0, board.height - 1) * board.width + clamp(Math.floor(x), 0, board.width - 1);
      presses.set(event.pointerId, { cell, x, y });
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const gesture = gestureOf(event);
      const slide = gesture && slideFrom(board, gesture.cell);
      if (!slide) return;
      const progress = dragProgress(slide, gesture.travel);
      const step = STEP[slide.direction];
      drag.value = { cells: cellsMovedBy(board, slide) ?? [], x: step.x * progress, y: step.y * progress };
    },
    onPointerUp(event) {
      const gesture = gestureOf(event);
      const slide = gesture && slideForGesture(board, gesture.cell, gesture.travel);
      letGo(event);
      if (slide) onSlide(slide, event.timeStamp);
    },
    onPointerCancel: letGo,
  };
  return { drag, handlers };
}
