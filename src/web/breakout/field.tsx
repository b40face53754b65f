import "./field.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FIELD } from "../../breakout/tuning.ts";
import { keepCanvasSharp } from "../ui/sharp-canvas.ts";
import type { BreakoutModel } from "./model.ts";
import { createPainter } from "./paint.ts";

/** The canvas, and the pointer that steers on it. */
export function Field({ model, children }: { model: BreakoutModel; children: ComponentChildren }): VNode {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const stage = canvas?.closest<HTMLElement>(".game-stage");
    if (!canvas || !stage) return undefined;
    model.paint = createPainter(canvas);
    const stopResizing = keepCanvasSharp(canvas, model.loop.wake);

    const follow = (event: PointerEvent): void => {
      const { left, width } = canvas.getBoundingClientRect();
      model.steering.pointAt(((event.clientX - left) / width) * FIELD.width);
      if (!model.isPaused.value) model.loop.wake();
    };
    const serve = (event: PointerEvent): void => {
      if (event.button === 0 && model.phase.value.kind === "serving") model.press();
    };
    // The whole window steers, so the paddle is not lost when the mouse strays or the finger rests below the field.
    const stop = new AbortController();
    addEventListener("pointermove", follow, { signal: stop.signal });
    stage.addEventListener("pointerdown", follow, { signal: stop.signal });
    stage.addEventListener(
      "pointerup",
      (event) => event.target instanceof HTMLButtonElement || serve(event),
      { signal: stop.signal },
    );
    return () => {
      stop.abort();
      stopResizing();
      model.loop.stop();
    };
  }, [model]);

  return (
    <div class="breakout-field">
      <canvas ref={canvasRef} role="img" aria-label="Breakout field" />
      {children}
    </div>
  );
}
