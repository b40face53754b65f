import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/words.ts";
import { CELL_HEIGHT, CELL_WIDTH } from "../../lcd/chip/geometry.ts";
import { isDotLit, withDot } from "../../lcd/workbench/glyph-edits.ts";
import type { GlyphModel } from "./glyph-model.ts";

const DOTS = Array.from({ length: CELL_WIDTH * CELL_HEIGHT }, (_, dot) => ({
  column: dot % CELL_WIDTH,
  row: Math.floor(dot / CELL_WIDTH),
}));

const ARROWS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -CELL_WIDTH,
  ArrowDown: CELL_WIDTH,
};

/** The glyph being drawn, with a button for each dot. A drag gives every dot that it crosses the state of the first. */
export function DotGrid({ glyphs }: { glyphs: GlyphModel }): VNode {
  const [focused, setFocused] = useState(0);
  const stroke = useRef<{ isLit: boolean }>(undefined);
  const endStroke = (): void => {
    stroke.current = undefined;
  };
  return (
    <div
      class="dot-grid"
      dir="ltr"
      role="group"
      aria-label={t("Dots")}
      onPointerUp={endStroke}
      onPointerCancel={endStroke}
    >
      {DOTS.map(({ column, row }, dot) => {
        const isLit = (): boolean => isDotLit(glyphs.rows, column, row);
        const toggle = (continuesStroke = false): void =>
          glyphs.draw(withDot(glyphs.rows, column, row, !isLit()), continuesStroke);
        return (
          <button
            key={dot}
            type="button"
            aria-label={t("Row {row}, column {column}", { row: row + 1, column: column + 1 })}
            aria-pressed={isLit()}
            tabIndex={dot === focused ? 0 : -1}
            onFocus={() => setFocused(dot)}
            onPointerDown={(event) => {
              if (event.button !== 0) return;
              // A finger is held by the dot that it first touched, unless that lets go.
              event.currentTarget.releasePointerCapture(event.pointerId);
              stroke.current = { isLit: !isLit() };
              toggle();
            }}
            onPointerEnter={(event) => {
              if (event.buttons === 0) endStroke();
              if (stroke.current && stroke.current.isLit !== isLit()) toggle(true);
            }}
            onClick={(event) => event.detail === 0 && toggle()}
            onKeyDown={(event) => {
              const move = ARROWS[event.key];
              if (!move) return;
              event.preventDefault();
              event.currentTarget.parentElement?.querySelectorAll("button")[dot + move]?.focus();
            }}
          />
        );
      })}
    </div>
  );
}
