import { type Signal, useSignal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Cell, Size } from "../../../puzzle/board/board.ts";
import { cellsMovedBy, type Slide, STEP, slideFrom } from "../../../puzzle/board/slide.ts";
import { cellAt, dragProgress, pointOn, slideForGesture, type Travel } from "./gesture.ts";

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
  onStuck: (cell: Cell) => void,
): { drag: Signal<Drag | undefined>; handlers: PointerHandlers } {
  const drag = useSignal<Drag | undefined>(undefined);
  const presses = useRef(new Map<number, { cell: Cell; x: number; y: number }>()).current;

  const pointOf = (event: BoardEvent): Travel =>
    pointOn(board, event.currentTarget.getBoundingClientRect(), event);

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
      const point = pointOf(event);
      const cell = cellAt(board, point);
      if (event.button !== 0 || cell === undefined) return;
      presses.set(event.pointerId, { cell, ...point });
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
      else if (gesture && !slideFrom(board, gesture.cell)) onStuck(gesture.cell);
    },
    onPointerCancel: letGo,
  };
  return { drag, handlers };
}

/** Reports each cell that a mouse, a pen or a gliding finger enters, and each that is pressed. */
export function useHover(
  size: Size,
  isSuspended: () => boolean,
  onReach: (cell: Cell, nowMs: number) => void,
): Record<`onPointer${"Down" | "Move"}`, (event: BoardEvent) => void> {
  // Followed over the whole page: a pointer that a new board appears under has entered nothing.
  const lastSeen = useRef(new Map<number, PointerEvent>()).current;
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener("pointermove", (event) => lastSeen.set(event.pointerId, event), { signal });
    addEventListener(
      "pointerup",
      (event) => event.pointerType === "touch" && lastSeen.delete(event.pointerId),
      { signal },
    );
    return () => stop.abort();
  }, []);

  return {
    onPointerDown(event) {
      const cell = cellAt(size, pointOn(size, event.currentTarget.getBoundingClientRect(), event));
      lastSeen.set(event.pointerId, event);
      if (event.button === 0 && cell !== undefined) onReach(cell, event.timeStamp);
    },
    onPointerMove(event) {
      if (isSuspended()) return;
      const box = event.currentTarget.getBoundingClientRect();
      const cellUnder = (pointer?: PointerEvent): Cell | undefined =>
        pointer && cellAt(size, pointOn(size, box, pointer));
      // A quick hand turns a corner between two frames. The samples in between show which way it went.
      const samples = event.getCoalescedEvents?.() ?? [];
      let previous = cellUnder(lastSeen.get(event.pointerId));
      for (const sample of samples.length > 0 ? samples : [event]) {
        const cell = cellUnder(sample);
        if (cell !== undefined && cell !== previous) onReach(cell, sample.timeStamp);
        previous = cell;
      }
    },
  };
}
