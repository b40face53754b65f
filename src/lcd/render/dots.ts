import type { Cell } from "../chip/controller.ts";
import { CELL_HEIGHT, CELL_WIDTH } from "../chip/geometry.ts";
import type { Hd44780 } from "../chip/hd44780.ts";
import { FONTS } from "./font.generated.ts";

/** A blinking cursor changes at this interval, on a controller clocked at 250 kHz. */
const BLINK_MS = 409.6;

export function isBlinkLit(timeMs: number): boolean {
  return Math.floor(timeMs / BLINK_MS) % 2 === 0;
}

/** The glass as rows of dots. The gaps between characters are part of the grid, and have no dot: undefined. */
export function dotsOf(chip: Hd44780, timeMs: number): (boolean | undefined)[][] {
  const cells = chip.cells();
  const [across, down] = [CELL_WIDTH + 1, CELL_HEIGHT + 1];
  return Array.from({ length: chip.rows * down - 1 }, (_, y) =>
    Array.from({ length: chip.columns * across - 1 }, (_, x) => {
      const cell = cells[Math.floor(y / down)]?.[Math.floor(x / across)];
      if (!cell || x % across === CELL_WIDTH || y % down === CELL_HEIGHT) return undefined;
      return (cell.blink && isBlinkLit(timeMs)) || isLit(cell, FONTS[chip.rom], x % across, y % down);
    }),
  );
}

function isLit({ code, glyph, underline }: Cell, font: string, x: number, y: number): boolean {
  if (underline && y === CELL_HEIGHT - 1) return true;
  // The font has its leftmost dot in bit 0; the glyph RAM has it in bit 4.
  const bits = glyph
    ? (glyph.rows[y] ?? 0) >> (CELL_WIDTH - 1 - x)
    : font.charCodeAt(code * CELL_HEIGHT + y) >> x;
  return (bits & 1) === 1;
}
