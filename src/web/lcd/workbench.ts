import * as v from "valibot";
import { check, openDocument } from "../../core/check.ts";
import { InputError } from "../../core/errors.ts";
import { packText, unpackText } from "../../core/packing.ts";
import { hashOf } from "../../core/routes.ts";
import { Count } from "../../core/schemas.ts";
import { formatBytes } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { BACKPACKS } from "../../lcd/chip/backpacks.ts";
import { CELL_HEIGHT, type PanelSize, SIZES, sizeNamed } from "../../lcd/chip/geometry.ts";
import { ROMS } from "../../lcd/chip/rom.ts";
import { ALL_DOTS } from "../../lcd/driver/glyph-art.ts";
import { BACKLIGHTS } from "../../lcd/render/colours.ts";
import { LANGUAGES } from "../../lcd/workbench/glyph-code.ts";
import { canHaveGlyph, type GlyphRows } from "../../lcd/workbench/glyph-edits.ts";

export const LONGEST_TEXT = 1000;
/** Some 50,000 rows of an analyser's export. The command line reads more. */
export const LONGEST_TRACE = 2 * 1024 * 1024;
const MOST_LINKED_GLYPHS = 1000;
const LINK = { version: 1, what: "link" } as const;
/** Characters to offer for a new glyph, none of which is in the ROM. */
const SUGGESTED = [..."♥♪★☺↑↓✓☀☂♦♣♠"];
/** After those come the circled numbers and letters. */
const FIRST_SPARE_CODE_POINT = 0x2460;

export const TOOLS = ["Text", "Glyphs", "Trace"] as const;
export const PANELS = SIZES.flatMap((name) => (name === "16x1" ? ([name, "16x1 split"] as const) : [name]));

const CharacterSchema = v.pipe(v.string(), v.check(canHaveGlyph, "Expected one character"));

export const GlyphSchema: v.GenericSchema<unknown, GlyphRows> = v.pipe(
  v.array(v.pipe(Count, v.maxValue(ALL_DOTS))),
  v.length(CELL_HEIGHT),
);

export const OPTIONS = {
  tool: v.optional(v.picklist(TOOLS), "Text"),
  panel: v.optional(v.picklist(PANELS), "16x2"),
  rom: v.optional(v.picklist(ROMS), "a00"),
  backlight: v.optional(v.picklist(BACKLIGHTS), "green"),
  hasEuropeanGlyphs: v.optional(v.boolean(), true),
  /** The character whose glyph is being drawn. */
  editing: v.optional(CharacterSchema, "♥"),
  language: v.optional(v.picklist(LANGUAGES), "JavaScript"),
  backpack: v.optional(v.picklist(["guess", ...BACKPACKS]), "guess"),
  pins: v.optional(v.picklist(["guess", "usual", "mjkdz"]), "guess"),
  started: v.optional(v.boolean(), false),
  /** These two are as they were typed. */
  sampleRate: v.optional(v.pipe(v.string(), v.maxLength(20)), ""),
  address: v.optional(v.pipe(v.string(), v.maxLength(20)), ""),
  /** How many of the trace's steps have been taken. Null is all of them. */
  step: v.optional(v.nullable(Count), null),
};

const WorkbenchSchema = v.object({
  ...OPTIONS,
  text: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXT)), "Hello, Łódź!\n21°C, 5 €"),
  trace: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TRACE)), ""),
  glyphs: v.optional(v.pipe(v.record(CharacterSchema, GlyphSchema), v.maxEntries(MOST_LINKED_GLYPHS)), {}),
});

/** All that is on the workbench. It is only data: nothing in it is ever run. */
export type Workbench = Readonly<v.InferOutput<typeof WorkbenchSchema>>;

export const NEW_WORKBENCH: Workbench = v.parse(WorkbenchSchema, {});

/** What is said about one capture, and so does not hold for the next. */
export type Capture = Pick<Workbench, "backpack" | "pins" | "started" | "address" | "sampleRate">;

export function captureOf({ backpack, pins, started, address, sampleRate }: Workbench): Capture {
  return { backpack, pins, started, address, sampleRate };
}

export function sizeOf(panel: Workbench["panel"]): PanelSize {
  return panel === "16x1 split" ? { ...sizeNamed("16x1"), split: true } : sizeNamed(panel);
}

export function spareCharacter(taken: Pick<ReadonlySet<string>, "has">): string {
  let spare = FIRST_SPARE_CODE_POINT;
  while (taken.has(String.fromCodePoint(spare))) spare++;
  return SUGGESTED.find((character) => !taken.has(character)) ?? String.fromCodePoint(spare);
}

/** The visited workbench, with the user's own glyphs too. Where both drew one character, the user's keeps it. */
export function withOwnGlyphs(visited: Workbench, own: Workbench["glyphs"]): Workbench {
  const glyphs = { ...visited.glyphs, ...own };
  let { text, editing } = visited;
  for (const [character, rows] of Object.entries(visited.glyphs)) {
    if (String(glyphs[character]) === String(rows)) continue;
    const known = Object.keys(glyphs).find((other) => String(glyphs[other]) === String(rows));
    const spare = known ?? spareCharacter(new Set([...Object.keys(glyphs), ...text]));
    glyphs[spare] = rows;
    text = text.replaceAll(character, () => spare);
    if (editing === character) editing = spare;
  }
  return { ...visited, text, editing, glyphs };
}

export function linkTo(workbench: Workbench): string {
  return hashOf("lcd", { w: packText(JSON.stringify({ version: LINK.version, ...workbench })) });
}

/** The workbench in a link's `w`. */
export function parseLink(packed: string): Workbench {
  // JSON spells some characters with six.
  const json = unpackText(packed, 8 * LONGEST_TRACE);
  const document = check(v.pipe(v.string(), v.parseJson()), json, LINK.what);
  if (v.is(v.object({ trace: v.pipe(v.string(), v.minLength(LONGEST_TRACE + 1)) }), document)) {
    throw new InputError(
      t("This link's trace is larger than the limit of {size}.", { size: formatBytes(LONGEST_TRACE) }),
    );
  }
  return openDocument(document, LINK, WorkbenchSchema);
}
