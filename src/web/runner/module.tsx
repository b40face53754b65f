import "./module.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawLcd } from "../../lcd/render/canvas.ts";
import { type Backlight, coloursOf } from "../../lcd/render/colours.ts";
import { keepCanvasSharp } from "../ui/sharp-canvas.ts";
import { Board } from "./board.tsx";
import type { Panel } from "./panel.ts";

/** The whole module, with the panel's dots behind its glass. */
export function LcdModule({
  panel,
  backlight,
}: {
  panel: Pick<Panel, "chip" | "text" | "picture">;
  backlight: Backlight;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return undefined;
    const draw = (): void => drawLcd(context, panel.chip, { backlight });
    const stopResizing = keepCanvasSharp(context.canvas, draw);
    const stopDrawing = panel.picture.subscribe(draw);
    return () => {
      stopResizing();
      stopDrawing();
    };
  }, [panel, backlight]);

  return (
    <div
      class="lcd-module"
      role="img"
      aria-label={panel.text.value}
      style={{ "--glass": coloursOf(backlight, true).glass }}
    >
      <Board />
      <div class="lcd-glass">
        <canvas ref={canvas} />
      </div>
    </div>
  );
}
