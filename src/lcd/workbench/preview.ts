import type { PanelSize } from "../chip/geometry.ts";
import { Hd44780 } from "../chip/hd44780.ts";
import { codesOf, isInRom, type Rom, textOf } from "../chip/rom.ts";
import { Display, READY_GLYPHS } from "../driver/display.ts";
import { parseGlyphs } from "../driver/glyph-art.ts";
import { charactersOf, layOut } from "../driver/text.ts";
import type { GlyphRows } from "./glyph-edits.ts";

/** A character that the ROM lacks. */
export interface Lacking {
  readonly character: string;
  /** "no-slot" has a glyph, but the panel's eight slots are taken. */
  readonly state: "drawn" | "no-glyph" | "no-slot";
  /** What the panel shows without a glyph. */
  readonly standIn: string;
}

/** What the driver makes of a text. */
export interface Preview {
  readonly chip: Hd44780;
  readonly lines: readonly string[];
  /** The characters that glyphs show, by slot. */
  readonly loaded: readonly string[];
  /** Those that look wrong come first. */
  readonly lacking: readonly Lacking[];
  readonly isCutShort: boolean;
}

export function previewOf(
  text: string,
  size: PanelSize,
  own: ReadonlyMap<string, GlyphRows>,
  rom: Rom = "a00",
): Preview {
  const chip = new Hd44780({ ...size, rom });
  const glyphs = new Map([...parseGlyphs(READY_GLYPHS[rom]), ...own]);
  const display = new Display(chip, { glyphs });
  display.draw(text);
  const loaded = display.glyphs.filter((name) => name !== undefined);

  const cellsOf = (character: string): string[] =>
    glyphs.has(character) ? [character] : codesOf(character, rom).map(() => character);
  const rows = layOut(text.trimEnd(), { columns: size.columns, rows: size.rows + 1 }, cellsOf);
  const onGlass = new Set(rows.slice(0, size.rows).flat());
  const stateOf = (character: string): Lacking["state"] => {
    if (!glyphs.has(character)) return "no-glyph";
    return onGlass.has(character) && !loaded.includes(character) ? "no-slot" : "drawn";
  };
  const lacking = [...new Set(text.split(/[\r\n]/).flatMap((line) => [...charactersOf(line)]))]
    .filter((character) => !isInRom(character, rom))
    .map((character) => ({
      character,
      state: stateOf(character),
      standIn: textOf(codesOf(character, rom), rom),
    }))
    .sort((a, b) => Number(a.state === "drawn") - Number(b.state === "drawn"));
  return { chip, lines: chip.lines(display.glyphs), loaded, lacking, isCutShort: rows.length > size.rows };
}
