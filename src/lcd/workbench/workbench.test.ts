import { describe, expect, it } from "vitest";
import { EUROPEAN_GLYPHS } from "../driver/european-glyphs.ts";
import { parseGlyph, parseGlyphs } from "../driver/glyph-art.ts";
import { DecodedTrace } from "../trace/decode.ts";
import { memoriesOf } from "../trace/memory.ts";
import { readTrace } from "../trace/read.ts";
import { EXAMPLE_TRACES } from "./example-traces.ts";
import { glyphCode } from "./glyph-code.ts";
import { canHaveGlyph, GLYPH_EDITS } from "./glyph-edits.ts";
import { previewOf } from "./preview.ts";

const SIZE = { columns: 16, rows: 2 };
const READY = parseGlyphs(EUROPEAN_GLYPHS);
const NOTE = [2, 3, 2, 2, 14, 30, 12, 0];

describe("a preview", () => {
  const lacking = (text, glyphs = READY) =>
    previewOf(text, SIZE, glyphs).lacking.map((each) => Object.values(each).join(" "));

  it("names what the ROM lacks, once, and what is shown instead", () => {
    expect(lacking("ä°ガア1\r\né m² ♥é\\", new Map())).toEqual([
      "é no-glyph e",
      "² no-glyph 2",
      "♥ no-glyph ?",
      "\\ no-glyph ?",
    ]);
    expect(lacking("e\u0301👩‍🎨")).toEqual(["👩‍🎨 no-glyph ?", "é drawn e"]);
  });

  it("blames the eight slots only for a glyph that is on the glass", () => {
    expect(lacking("ąćęłńóśźż")[0]).toBe("ż no-slot z");
    expect(lacking("ąćęłńóśź\n\nż").at(-1)).toBe("ż drawn z");
  });

  it.each([
    ["x".repeat(32), false],
    [`${"x".repeat(32)} \n`, false],
    [`${"x".repeat(31)}ガ`, true],
    ["a\nb\nc", true],
  ])("knows whether %j is cut short", (text, isCutShort) => {
    expect(previewOf(text, SIZE, READY).isCutShort).toBe(isCutShort);
  });
});

it.each([
  ["left", "#...# ...#."],
  ["right", ".##.. #...."],
  ["up", "....# ..... ..... ..... ..... ..... ..... ##..."],
  ["down", "..... ##... ....#"],
  ["mirror", "...## #...."],
  ["invert", `..### ####. ${"##### ".repeat(6)}`],
])("edits a glyph with %s", (edit, art) => {
  expect(GLYPH_EDITS[edit](parseGlyph("##... ....#"))).toEqual(parseGlyph(art));
});

it("lets a glyph stand for one visible character", () => {
  const candidates = ["♥", "\\", "👩‍🎨", "", "ab", " ", "\n", "\u202e", "\ud800", "e\u0301"];
  expect(candidates.filter(canHaveGlyph)).toEqual(["♥", "\\", "👩‍🎨"]);
});

describe("code", () => {
  const glyphs = new Map([...'\\"♪'].map((character) => [character, NOTE]));
  const bytes = "0b00010, 0b00011, 0b00010, 0b00010, 0b01110, 0b11110, 0b01100, 0b00000";

  it("in JavaScript is what a Display takes", () => {
    expect(parseGlyphs(new Function(`${glyphCode(glyphs, "JavaScript")}return glyphs;`)())).toEqual(glyphs);
  });

  it("in C and Python keeps the characters from being read as code", () => {
    expect(glyphCode(glyphs, "Arduino C")).toContain(`  {${bytes}}, // 0: \\ U+005C\n`);
    expect(glyphCode(glyphs, "Python")).toContain(`    "\\\\": (${bytes}),\n    "\\"": (`);
  });
});

const decode = (example) => new DecodedTrace(readTrace(EXAMPLE_TRACES[example]()), { size: SIZE });

it("has a correct example, and one for each mistake, whose step it finds", () => {
  const outcomes = Object.keys(EXAMPLE_TRACES).map((example) => {
    const decoded = decode(example);
    return decoded.warnings.map(({ code, step }) => `${code}: ${decoded.steps[step - 1]?.meaning}`);
  });
  expect(outcomes).toEqual([
    [],
    ["busy: Nibble 4 lost: the chip was not ready"],
    ['display-off: Write "H" at 0x00'],
    ["text-in-glyphs: Dots □■□□□ in glyph 1, row 0"],
    ['off-screen: Write "d" at 0x10, off the glass'],
    ["line-end: Write glyph 5 at 0x05"],
    ['utf-8: Write "ﾂ" at 0x02'],
    [expect.stringMatching(/^half-byte: Write/)],
    ["wiring: undefined"],
  ]);
});

it("shows both memories, and where the next byte goes", () => {
  const [{ text, glyphs, modes }] = memoriesOf(decode("A correct driver").chip);
  expect(text[2].slice(5, 8)).toEqual([
    { address: 0x45, code: 0x20, isOnGlass: true, isNext: false },
    { address: 0x46, code: 0, isOnGlass: true, isNext: false },
    { address: 0x47, code: 0x20, isOnGlass: true, isNext: true },
  ]);
  expect(text.flat().filter(({ isOnGlass }) => isOnGlass)).toHaveLength(32);
  expect(glyphs[0]).toEqual({ rows: [0, 10, 31, 31, 14, 4, 0, 0], isNext: false });
  expect(modes).toEqual(["Display on", "4-bit bus", "Two lines", "Next: text 0x47"]);
});
