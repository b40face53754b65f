import fc from "fast-check";
import { expect, it } from "vitest";
import { isInRom } from "../chip/rom.ts";
import { Display, EUROPEAN_GLYPHS, Hd44780, Pcf8574 } from "../index.ts";
import { parseGlyph } from "./glyph-art.ts";

const SIZE = { columns: 8, rows: 2 };
const LETTERS = [..."ąćęłńóśźżčďěňřšťůž"];
/** Glyphs that differ in their last row alone, so that one is never seen half drawn. */
const GLYPHS = Object.fromEntries(LETTERS.map((letter, index) => [letter, [0, 0, 0, 0, 0, 0, 0, index + 1]]));
const plain = (letter) => letter.normalize("NFD")[0].replace("ł", "l");

/** What the dots on the glass spell. */
function seen(chip) {
  const text = [...chip.lines().join("")];
  return chip
    .cells()
    .flatMap((row, y) => row.map(({ glyph }, x) => (glyph ? LETTERS[glyph.rows[7] - 1] : text[y * 8 + x])));
}

/** A display whose glass is looked at after every instruction. */
function watched() {
  let nowMs = 0;
  const backpack = new Pcf8574(new Hd44780({ ...SIZE, clock: () => nowMs }));
  const views = [];
  const write = (bytes) => {
    for (const [index, byte] of bytes.entries()) {
      backpack.write(byte);
      if (index % 4 === 3) views.push(seen(backpack.chip));
    }
  };
  const display = new Display({ ...SIZE, write, wait: (ms) => (nowMs += ms) }, { glyphs: GLYPHS });
  const draw = (text, options) => {
    views.length = 0;
    display.draw(text, options);
    return seen(backpack.chip);
  };
  return { display, chip: backpack.chip, views, draw };
}

it("shows eight of a frame's glyphs and plain letters for the rest, and never a wrong glyph on the way", () => {
  const frame = fc.array(fc.constantFrom(...LETTERS, "x", " "), { minLength: 16, maxLength: 16 });
  const fewer = fc.tuple(frame, fc.nat(16)).map(([cells, count]) => cells.fill("x", count));
  fc.assert(
    fc.property(fc.array(fewer, { minLength: 3, maxLength: 5 }), (frames) => {
      const { draw, views, chip } = watched();
      let before = seen(chip);
      for (const cells of frames) {
        const now = draw(cells.join(""));
        const glyphsOf = (list) => new Set(list.filter((letter) => LETTERS.includes(letter))).size;
        expect(glyphsOf(now)).toBe(Math.min(8, glyphsOf(cells)));
        expect(now.every((letter, cell) => [cells[cell], plain(cells[cell])].includes(letter))).toBe(true);
        // A plain letter may stand in for a moment, but only when the two frames cannot share the slots.
        const mustShare = glyphsOf([...before, ...now]) > 8;
        const isRight = (letter, cell) =>
          letter === before[cell] || letter === now[cell] || (mustShare && letter === plain(now[cell]));
        expect(views.filter((view) => !view.every(isRight))).toEqual([]);
        before = now;
      }
      expect(chip.warnings()).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

it("changes eight glyphs for eight others in place", () => {
  const { draw, views } = watched();
  draw("ąćęłńóśź");
  expect(draw("čďěňřšťů").join("").trim()).toBe("čďěňřšťů");
  expect(views.map((view) => view.join("")).join("")).not.toMatch(/[a-z]/);
});

it("keeps a glyph loaded for as long as its slot is not needed", () => {
  const { draw, views } = watched();
  for (const text of ["ą", "ć", "x"]) draw(text);
  draw("ą");
  expect(views).toHaveLength(2);
});

it("gives a slot first to what has no plain letter, and none to what is cut off", () => {
  const chip = new Hd44780();
  const display = new Display(chip, { glyphs: EUROPEAN_GLYPHS });
  display.draw(["ąćęłńóśźż \\     ~", ""]);
  expect(chip.lines(display.glyphs)[0]).toBe("ąćęłńóśzz \\     ");
});

it("takes a draw's own glyphs over the others, for that draw alone", () => {
  const { draw } = watched();
  expect(draw("ąx", { glyphs: new Map([["ą", GLYPHS.ż]]).set("x", GLYPHS.ł) }).slice(0, 2)).toEqual([
    "ż",
    "ł",
  ]);
  expect(draw("ąx").slice(0, 2)).toEqual(["ą", "x"]);
});

it("lets a defined glyph take a slot from a frame, and keep it", () => {
  const { display, draw, chip } = watched();
  draw("ąćęłńóśź");
  display.defineGlyph("♪", Uint8Array.from(GLYPHS.ž));
  expect(seen(chip).join("").trim()).toBe("aćęłńóśź");
  expect(draw("čďěňřšťů♪").join("").trim()).toBe("čďěňřšťuž");
});

it("takes row bytes, as other drivers do", () => {
  const chip = new Hd44780();
  const display = new Display(chip);
  display.defineGlyph("♪", [2, 3, 2, 2, 14, 30, 12, 0xff]);
  display.draw("♪");
  expect(chip.cells()[0][0].glyph.rows).toEqual([2, 3, 2, 2, 14, 30, 12, 31]);
});

it("has a glyph of its own for each European letter that the ROM lacks", () => {
  const chip = new Hd44780();
  const display = new Display(chip, { glyphs: EUROPEAN_GLYPHS });
  display.draw(["Łódź".normalize("NFD"), "5 € ~ Köln"]);
  expect(chip.lines(display.glyphs).map((line) => line.trim())).toEqual(["Łódź", "5 € ~ Köln"]);

  const latin = Array.from({ length: 0x17f - 0xc0 }, (_, index) => String.fromCharCode(0xc0 + index));
  const lacking = [...latin, ..."ȘșȚț"].filter(
    (letter) => isInRom(letter, "a00") === letter in EUROPEAN_GLYPHS,
  );
  expect(lacking.join("")).toBe("×ĲĳĸĿŀŉ");
  const drawings = Object.values(EUROPEAN_GLYPHS).map((art) => parseGlyph(art).join());
  // Only Đ and Ð are alike, as they are in print.
  expect(new Set(drawings).size).toBe(drawings.length - 1);
});
