import "./thumbnail.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boxOfCell } from "../../../breakout/grid.ts";
import { bricksOf, LEVEL_ROWS, type Level } from "../../../breakout/level.ts";
import { ARENA, LEVEL_GRID } from "../../../breakout/tuning.ts";
import { centreOf } from "../play/scene.ts";
import { tintOf } from "./bricks.ts";
import { Sprites } from "./sprites.ts";
import { Surface } from "./surface.ts";

const VIEW = { left: ARENA.left - 20, top: ARENA.top - 20, right: ARENA.right + 20, bottom: ARENA.top + 380 };
const PIXELS_PER_UNIT = 0.6;
const sprites = new Sprites(PIXELS_PER_UNIT);

/** A level's bricks in small, moved to the middle. Its name belongs in the text beside it. */
export function Thumbnail({ level }: { level: Level }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const surface = new Surface(canvas.current, VIEW, sprites);
    surface.pen.reset();
    const rows = [...level.bricks.keys()].filter((row) => /[^.]/.test(level.bricks[row] ?? ""));
    const rowsToMiddle = (LEVEL_ROWS - 1 - (rows[0] ?? 0) - (rows.at(-1) ?? 0)) / 2;
    for (const [cell, code] of bricksOf(level).entries()) {
      const { x, y } = centreOf(boxOfCell(LEVEL_GRID, cell));
      surface.stamp(
        sprites.brick(code, surface.cellOf(LEVEL_GRID)),
        x,
        y + rowsToMiddle * LEVEL_GRID.cellHeight,
      );
    }
  }, [level]);
  return (
    <canvas
      ref={canvas}
      class="breakout-thumbnail level-sky"
      style={{ "--tint": tintOf(level) }}
      width={(VIEW.right - VIEW.left) * PIXELS_PER_UNIT}
      height={(VIEW.bottom - VIEW.top) * PIXELS_PER_UNIT}
    />
  );
}
