import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SIZES } from "../../../test/support/lcd.ts";
import { Hd44780 } from "./hd44780.ts";

/** Numbers are instructions and strings are data. The chip starts switched on, with two lines. */
function chipAfter(steps, size = { columns: 8, rows: 2 }) {
  const chip = new Hd44780(size);
  for (const step of [0x38, 0x0c, ...steps]) {
    if (typeof step === "number") chip.command(step);
    else for (const character of step) chip.write(character.charCodeAt(0));
  }
  return chip;
}

it("powers on blank, switched off, with one line and an 8-bit bus", () => {
  const chip = new Hd44780({ columns: 8, rows: 2 });
  for (const byte of [0x41, 0x42]) chip.write(byte);
  expect([chip.busWidth, chip.address, chip.lines()]).toEqual([8, 2, ["        ", "        "]]);
  for (const byte of [0x0c, 0xc0]) chip.command(byte);
  chip.write(0x43);
  expect(chip.lines()).toEqual(["AB      ", "        "]);
});

it.each([
  [8, 1, [0x00]],
  [8, 2, [0x00, 0x40]],
  [16, 1, [0x00]],
  [16, 2, [0x00, 0x40]],
  [16, 4, [0x00, 0x40, 0x10, 0x50]],
  [20, 2, [0x00, 0x40]],
  [20, 4, [0x00, 0x40, 0x14, 0x54]],
  [24, 2, [0x00, 0x40]],
  [40, 2, [0x00, 0x40]],
])("has both ends of every row of a %ix%i at the datasheet's addresses", (columns, rows, starts) => {
  const steps = starts.flatMap((start, row) => [
    0x80 + start,
    `${row}`,
    0x80 + start + columns - 1,
    "abcd"[row],
  ]);
  expect(chipAfter(steps, { columns, rows }).lines()).toEqual(
    starts.map((_, row) => `${row}`.padEnd(columns - 1) + "abcd"[row]),
  );
});

it("has the right half of a split 16x1 on its second line", () => {
  const chip = chipAfter(["left half", 0xc0, "right"], { columns: 16, rows: 1, split: true });
  expect(chip.lines()).toEqual(["left halright   "]);
});

it("has a controller for each half of a 40x4", () => {
  const chip = chipAfter(["a", 0xc0, "b"], { columns: 40, rows: 4 });
  chip.select(1);
  for (const byte of [0x38, 0xe7]) chip.command(byte);
  chip.write(0x64);
  expect(chip.lines().map((line) => line.trim())).toEqual(["a", "b", "", ""]);
  expect(chip.warnings()).toEqual([{ code: "display-off", message: expect.stringMatching(/^Lower rows/) }]);
  chip.command(0x0c);
  expect(chip.lines()[3]).toBe("d".padStart(40));
});

it("fills the rows of a 20x4 in the order 0, 2, 1, 3", () => {
  const [a, b, c, d] = [..."abcd"].map((letter) => letter.repeat(20));
  expect(chipAfter([a, b, c, d], { columns: 20, rows: 4 }).lines()).toEqual([a, c, b, d]);
});

it.each([
  ["from the first line to the second", [0xa7, "x"], 0x40],
  ["from the second line to the first", [0xe7, "x"], 0x00],
  ["back from the second line", [0x04, 0xc0, "x"], 0x27],
  ["back from the first line", [0x04, 0x80, "x"], 0x67],
  ["straight on in one-line mode", [0x30, 0xa7, "x"], 0x28],
  ["round in one-line mode", [0x30, 0xcf, "x"], 0x00],
  ["back round in one-line mode", [0x30, 0x04, "x"], 0x4f],
  ["round the glyph RAM", [0x7f, "x"], 0x00],
  ["back round the glyph RAM", [0x04, 0x40, "x"], 0x3f],
  ["with the cursor to the right", [0xa7, 0x14], 0x40],
  ["with the cursor to the left", [0x10], 0x67],
  ["on from an address past the line", [0xe8, "x"], 0x01],
  ["nowhere on a display shift or a zero", [0x85, 0x18, 0x00], 0x05],
])("steps its address %s", (_, steps, address) => {
  expect(chipAfter(steps).address).toBe(address);
});

it.each([
  ["text written backwards", [0x84, 0x04, "abc"], ["  cba   ", "        "]],
  ["both lines shifted left", ["abc", 0xc0, "def", 0x18], ["bc      ", "ef      "]],
  ["each line rotating on itself", [0xa7, "x", "y", 0x1c], ["x       ", " y      "]],
  ["a line of 80 rotating", [0x30, 0xcf, "xy", 0x1c], ["xy      ", "        "]],
  ["a shift on each write", [0x88, 0x07, "abc"], ["     abc", "        "]],
  ["a shift the other way when decrementing", [0x83, 0x05, "abc"], ["    cba ", "        "]],
  ["no shift on a glyph write", ["a", 0x07, 0x40, "xx"], ["a       ", "        "]],
  ["the text again after Home", ["ab", 0x18, 0x40, 0x03, "X"], ["Xb      ", "        "]],
  ["Clear forcing increment", ["old", 0x18, 0x04, 0x01, "ab"], ["ab      ", "        "]],
  ["Clear keeping the shift on write", [0x05, 0x01, "ab", 0x1c, 0x1c], ["ab      ", "        "]],
  ["nothing while off", ["ab", 0x08], ["        ", "        "]],
  ["the text kept while off", [0x08, "ab", 0x0c], ["ab      ", "        "]],
  ["the second line at 0x28, as real panels do", [0xa8, "ab"], ["        ", "ab      "]],
  ["the ROM in Unicode", ["\x5c\x7e\x7f\xdf\xb1\xe4\xf4\xff"], ["¥→←°ｱμΩ█", "        "]],
  ["control codes as glyphs", ["\x00\x07\x08\n\r\x10"], ["⓪⑦⓪②⑤   ", "        "]],
])("shows %s", (_, steps, lines) => {
  expect(chipAfter(steps).lines()).toEqual(lines);
});

it("slides text between rows 0 and 2 of a four-row panel", () => {
  expect(
    chipAfter([0x90, "ab", 0x18], { columns: 16, rows: 4 })
      .lines()
      .map((row) => row.trim()),
  ).toEqual(["a", "", "b", ""]);
});

it("reads either RAM, stepping the address and never shifting", () => {
  const chip = chipAfter(["ab", 0x48, "\xe1\x02", 0x07, 0x80]);
  expect([chip.read(), chip.read(), chip.address, chip.lines()[0]]).toEqual([0x61, 0x62, 2, "ab      "]);
  chip.command(0x48);
  expect([chip.read(), chip.read()]).toEqual([0xe1, 0x02]);
});

describe("custom glyphs", () => {
  const firstRows = (chip) => chip.cells()[0].map(({ glyph }) => glyph?.rows[0]);

  it("survive Clear, show under two codes, and change everywhere at once", () => {
    const chip = chipAfter([0x48, "\x11", 0x01, "\x01\x09"]);
    expect(firstRows(chip).slice(0, 3)).toEqual([0x11, 0x11, undefined]);
    chip.command(0x48);
    chip.write(0x04);
    expect(firstRows(chip).slice(0, 2)).toEqual([0x04, 0x04]);
  });

  it("number four in the 5x10 font, which two-line mode ignores", () => {
    const steps = [0x50, "\x02", 0x58, "\x03", 0x80, "\x03"];
    expect(firstRows(chipAfter([0x34, ...steps]))[0]).toBe(0x02);
    expect(firstRows(chipAfter([0x3c, ...steps]))[0]).toBe(0x03);
  });
});

it("keeps the cursor on its address as the display shifts", () => {
  const cursors = (steps) =>
    chipAfter(steps)
      .cells()[1]
      .map(({ underline, blink }) => Number(underline) + 2 * Number(blink))
      .join("");
  expect(cursors([0x0e, 0xc2])).toBe("00100000");
  expect(cursors([0x0d, 0xc2, 0x1c])).toBe("00020000");
  expect(cursors([0x0b, 0xc2])).toBe("00000000");
});

it("shows full rows whatever it is sent", () => {
  const bytes = fc.array(fc.tuple(fc.constantFrom("command", "write", "read"), fc.nat(255)), {
    size: "large",
  });
  fc.assert(
    fc.property(fc.constantFrom(...SIZES), bytes, (size, steps) => {
      const chip = chipAfter([], size);
      for (const [method, byte] of steps) chip[method](byte);
      expect(chip.lines().map((line) => line.length)).toEqual(new Array(size.rows).fill(size.columns));
      expect(chip.address).toBeLessThan(0x80);
      for (const { message } of chip.warnings()) expect(message).not.toMatch(/undefined|NaN/);
    }),
  );
});

it("refuses a size that no panel has, and what is not a byte", () => {
  expect(() => new Hd44780({ columns: 40, rows: 3 })).toThrow(/no panel of 40 columns and 3 rows.*16x2/);
  expect(() => new Hd44780({ columns: "16", rows: 2 })).toThrow(RangeError);
  for (const bad of [256, -1, 1.5, "A"]) expect(() => new Hd44780().write(bad)).toThrow(/0 to 255/);
});
