import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SIZES, wiredDisplay } from "../../../test/support/lcd.ts";
import { Display, Hd44780, Pcf8574 } from "../index.ts";

const HEART = ".#.#. ##### ##### .###. ..#..";
const trimmed = (chip) => chip.lines().map((line) => line.trimEnd());

function shown(text, size = { columns: 8, rows: 2 }) {
  const chip = new Hd44780(size);
  new Display(chip).draw(text);
  return trimmed(chip);
}

it("shows exactly the last draw, glyphs, cursor and backlight, after any calls from any state", () => {
  const names = [..."♥♦♣♠☺☻♪♫"];
  const row = fc.string({ unit: fc.constantFrom(..."ab °→█", ...names), maxLength: 44, size: "max" });
  const call = fc.oneof(
    fc.record({ lines: fc.array(row, { maxLength: 5 }) }),
    fc.record({
      glyph: fc.constantFrom(...names),
      rows: fc.array(fc.nat(31), { minLength: 8, maxLength: 8 }),
    }),
    fc.record({ cursor: fc.option(fc.tuple(fc.nat(), fc.nat())) }),
    fc.record({ light: fc.boolean() }),
  );
  const history = fc.array(fc.nat(255), { maxLength: 60, size: "max" });
  const calls = fc.array(call, { maxLength: 25, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom(...SIZES), fc.boolean(), history, calls, (size, isDirect, noise, steps) => {
      const chip = new Hd44780(size);
      const backpack = new Pcf8574(chip, { pins: noise.length % 2 ? "usual" : "mjkdz" });
      for (const byte of noise) backpack.write(byte);
      const display = new Display(isDirect ? chip : backpack);
      const art = new Map();
      let [lines, cursor, light] = [[], null, true];
      for (const step of steps) {
        if ("lines" in step) {
          display.draw(step.lines);
          lines = step.lines.map((line) => line.replace(/[♠-♫☺☻]/g, (name) => (art.has(name) ? name : "?")));
        } else if ("glyph" in step) {
          const dots = (bits) => bits.toString(2).padStart(5, "0").replaceAll("0", ".").replaceAll("1", "#");
          display.defineGlyph(step.glyph, step.rows.map(dots));
          art.set(step.glyph, step.rows);
        } else if ("light" in step) {
          light = step.light;
          display.setBacklight(light);
        } else {
          cursor = step.cursor && [step.cursor[0] % size.columns, step.cursor[1] % size.rows];
          if (cursor) display.showCursor(...cursor);
          else display.hideCursor();
        }
        const cells = chip.cells().flat();
        expect(chip.lines(display.glyphs)).toEqual(
          Array.from({ length: size.rows }, (_, y) =>
            (lines[y] ?? "").padEnd(size.columns).slice(0, size.columns),
          ),
        );
        for (const { glyph } of cells)
          if (glyph) expect(glyph.rows).toEqual(art.get(display.glyphs[glyph.slot]));
        expect(cells.findIndex((cell) => cell.underline)).toBe(
          cursor ? cursor[1] * size.columns + cursor[0] : -1,
        );
        expect(chip.backlight).toBe(light);
      }
    }),
    { numRuns: 60 },
  );
});

it("starts from half a byte, whichever half", () => {
  for (let pins = 0; pins < 256; pins++) {
    const prepare = (backpack, bus) => {
      bus.nowMs = 100;
      new Display(backpack).draw("old text");
      for (const byte of [pins | 4, pins]) backpack.write(byte);
    };
    const { chip, display } = wiredDisplay({ prepare });
    display.draw(["", "new"]);
    expect([trimmed(chip), chip.warnings()]).toEqual([["", "new"], []]);
  }
});

describe("text", () => {
  it("wraps a string in reading order, and skips no row after a full line", () => {
    const [a, b, c] = [..."abc"].map((letter) => letter.repeat(20));
    expect(shown(`${a}${b}${c}d`, { columns: 20, rows: 4 })).toEqual([a, b, c, "d"]);
    expect(shown(`${a}\nb\r\n\nd\ne`, { columns: 20, rows: 4 })).toEqual([a, "b", "", "d"]);
  });

  it("cuts the rows of an array", () => {
    expect(shown(["0123456789", "b", "c"])).toEqual(["01234567", "b"]);
  });

  it.each([
    ["30°C ¥5", "30°C ¥5"],
    ["a\\b~", "a?b?"],
    ["\u00b5\u2126ßäöüñ÷", "μΩβäöüñ÷"],
    ["a\u0308éÅç", "äeAc"],
    ["Łeba mał", "Leba mal"],
    ["øĐıÆœÞ€¡", "oDiAoT?!"],
    ["“a”–’\u00a0x", '"a"-\' x'],
    ["アｱガパ", "ｱｱｶﾞﾊ°"],
    ["👨‍👩‍👧|🇯🇵|語", "?|?|?"],
    ["\x00\n\x1b\t≠½", "??? ??"],
  ])("maps %j to %j", (text, line) => {
    expect(shown([text])[0]).toBe(line);
  });

  it("can draw back whatever the ROM shows", () => {
    const chip = new Hd44780();
    for (let code = 0x10; code <= 0xff; code++) {
      for (const byte of [0x0c, 0x80]) chip.command(byte);
      chip.write(code);
      const [line] = trimmed(chip);
      expect(shown([line])[0]).toBe(line);
    }
  });
});

it("sends only the cells that changed, and never clears", () => {
  const { display, cost } = wiredDisplay();
  display.draw(["Score 10", "Lives 3"]);
  expect(cost(() => display.draw(["Score 10", "Lives 3"])).bytes).toBe(0);
  // An address and a character, each four bytes and one to set register select.
  expect(cost(() => display.draw(["Score 11", "Lives 3"])).bytes).toBe(10);
  display.defineGlyph("♥", HEART);
  expect(cost(() => display.defineGlyph("♥", HEART)).bytes).toBe(0);
});

describe("glyphs", () => {
  it("leave the controller at a text address", () => {
    const chip = new Hd44780();
    new Display(chip).defineGlyph("♥", HEART);
    chip.write(0x41);
    expect(trimmed(chip)).toEqual(["A", ""]);
  });

  it("can stand in for what the ROM lacks, until they are removed", () => {
    const { chip, display } = wiredDisplay();
    display.defineGlyph("\\", ["#....", " #   "]);
    display.draw("\\");
    expect(chip.cells()[0][0].glyph.rows).toEqual([16, 8, 0, 0, 0, 0, 0, 0]);
    display.removeGlyph("\\");
    display.draw("\\");
    expect(trimmed(chip)[0]).toBe("?");
  });

  it("stop at eight", () => {
    const display = new Display(new Hd44780());
    for (const name of "12345678") display.defineGlyph(name, HEART);
    expect(() => display.defineGlyph("9", HEART)).toThrow(/holds 8 custom glyphs/);
    display.removeGlyph("3");
    display.defineGlyph("9", HEART);
    expect(display.glyphs.join("")).toBe("12945678");
  });
});

it.each([
  [(display) => display.showCursor(16, 0), /Column 16, row 0 is off the panel/],
  [(display) => display.showCursor(0, -1), /off the panel/],
  [(display) => display.showCursor(0.5, 0), /off the panel/],
  [(display) => display.showCursor(0, 0, "beam"), /"underline", "blink" or "both"/],
  [(display) => display.defineGlyph("ab", HEART), /one character/],
  [(display) => display.defineGlyph("a", "..... ####"), /Row 2 of the glyph must be 5 dots/],
  [(display) => display.defineGlyph("a", [1.5, 2]), /Row 1/],
  [(display) => display.defineGlyph("a", "..... ".repeat(9)), /at most 8 rows/],
  [(display) => display.draw([42]), /a string for each row/],
  [(display) => display.draw(), /a string for each row/],
  [() => new Display({ columns: 17, rows: 2, write() {} }), /no panel of 17 columns/],
  [() => new Display({ columns: 16, rows: 2 }), /needs an Hd44780/],
  [() => new Display({ columns: 16, rows: 2, async write() {} }), /must finish before it returns/],
])("refuses a mistake and keeps what it showed (%#)", (mistake, message) => {
  const { chip, display } = wiredDisplay();
  display.draw("kept");
  expect(() => mistake(display)).toThrow(message);
  expect(trimmed(chip)).toEqual(["kept", ""]);
});

it("recovers from a transfer that broke off at any byte", () => {
  for (let sent = 0; sent < 20; sent++) {
    let nowMs = 0;
    const chip = new Hd44780({ clock: () => nowMs });
    const backpack = new Pcf8574(chip);
    let left = Number.POSITIVE_INFINITY;
    const write = (bytes) => {
      for (const byte of bytes) {
        if (left-- === 0) throw new Error("loose wire");
        backpack.write(byte);
      }
    };
    const display = new Display({ columns: 16, rows: 2, write, wait: (ms) => (nowMs += ms) });
    display.defineGlyph("♥", HEART);
    left = sent;
    expect(() => display.draw("first ♥")).toThrow("loose wire");
    display.draw("♥ second");
    expect(chip.lines(display.glyphs)[0].trim()).toBe("♥ second");
    expect(chip.cells()[0][0].glyph.rows).toEqual([10, 31, 31, 14, 4, 0, 0, 0]);
  }
});

it("restores its text after something else has used the panel", () => {
  const { chip, backpack, display } = wiredDisplay();
  display.draw("mine");
  new Display(backpack).draw(["", "theirs"]);
  display.restart();
  expect(trimmed(chip)).toEqual(["mine", ""]);
});
