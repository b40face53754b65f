import "./module.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CELL_HEIGHT, CELL_WIDTH } from "../../lcd/chip/geometry.ts";
import type { Hd44780 } from "../../lcd/chip/hd44780.ts";
import { drawLcd } from "../../lcd/render/canvas.ts";
import { type Backlight, coloursOf } from "../../lcd/render/colours.ts";
import { type GlyphRows, isDotLit } from "../../lcd/workbench/glyph-edits.ts";
import { keepCanvasSharp } from "../ui/sharp-canvas.ts";

interface ModuleProps {
  chip: Hd44780;
  lines: readonly string[];
  backlight: Backlight;
  /** For a chip that goes on changing: something that changes with it. */
  picture?: string;
}

/** A panel of any size on its circuit board, as large as fits. */
export function Module({ chip, lines, backlight, picture }: ModuleProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const draw = useRef(() => {});
  draw.current = () => {
    const context = canvas.current?.getContext("2d");
    if (context) drawLcd(context, chip, { backlight });
  };
  useLayoutEffect(
    () => (canvas.current ? keepCanvasSharp(canvas.current, () => draw.current()) : undefined),
    [],
  );
  useLayoutEffect(() => draw.current(), [chip, backlight, picture]);

  const { columns, rows } = chip;
  return (
    <div
      class="panel-module"
      lang="en"
      dir="ltr"
      role="img"
      aria-label={lines.join("\n")}
      style={{ "--columns": columns, "--rows": rows, "--glass": coloursOf(backlight, chip.backlight).glass }}
    >
      <span class="panel-pins" />
      <span class="panel-bezel">
        <canvas ref={canvas} />
      </span>
    </div>
  );
}

/** A small picture of a glyph. */
export function GlyphPicture({ rows }: { rows: GlyphRows }): VNode {
  const dots = (isLit: boolean): string =>
    Array.from({ length: CELL_WIDTH * CELL_HEIGHT }, (_, dot) => {
      const [column, row] = [dot % CELL_WIDTH, Math.floor(dot / CELL_WIDTH)];
      return isDotLit(rows, column, row) === isLit ? `M${3 + column * 4} ${3 + row * 4}h3v3h-3z` : "";
    }).join("");
  return (
    <svg class="glyph-picture" viewBox="0 0 25 37" aria-hidden="true">
      <path d={dots(false)} opacity="0.1" />
      <path d={dots(true)} />
    </svg>
  );
}
