// Other people's drivers, unmodified, with a strict chip in place of their panel.
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { Hd44780, Pcf8574, TestBus } from "../../src/lcd/index.ts";
import { connectJohnnyFive, connectLcd } from "../support/lcd-drivers.ts";
import { measureDiagnosis } from "../support/lcd-faults.ts";

const trimmed = (chip) => chip.lines().map((line) => line.trimEnd());
const codes = (chip) => chip.warnings().map(({ code }) => code);

describe("johnny-five", () => {
  async function connect(size, options = { controller: "PCF8574" }) {
    const chip = new Hd44780(size);
    const backpack = new Pcf8574(chip, { pins: options.controller === "MJKDZ" ? "mjkdz" : "usual" });
    return { chip, lcd: await connectJohnnyFive(size, options, (_, byte) => backpack.write(byte)) };
  }

  it("prints, places the cursor, clears and switches the backlight", async () => {
    const { chip, lcd } = await connect({ columns: 16, rows: 2 });
    lcd.print("Hello,").cursor(1, 10).print("world!");
    expect([trimmed(chip), chip.backlight]).toEqual([["Hello,", "          world!"], true]);
    lcd.clear().print("again").noBacklight();
    expect([trimmed(chip), chip.backlight]).toEqual([["again", ""], false]);
    expect(codes(chip)).toEqual([]);
  });

  it("prints through an MJKDZ backpack", async () => {
    const options = { controller: "MJKDZ", backlight: { pin: 7, polarity: 1 } };
    const { chip, lcd } = await connect({ columns: 16, rows: 2 }, options);
    lcd.print("Hello");
    expect([trimmed(chip), codes(chip)]).toEqual([["Hello", ""], []]);
  });

  it("prints on a Grove panel", async () => {
    const bus = new TestBus({ backpack: "grove" });
    const lcd = await connectJohnnyFive(bus, { controller: "JHD1313M1" }, (address, bytes) => {
      bus.wait(50);
      if (address === 0x3e) bus.write(bytes);
    });
    lcd.print("Hello").cursor(1, 0).print("Grove");
    expect([trimmed(bus), codes(bus)]).toEqual([["Hello", "Grove"], []]);
  });

  it("is caught printing straight after a glyph", async () => {
    const { chip, lcd } = await connect({ columns: 16, rows: 2 });
    lcd.createChar("arch", [4, 10, 17, 17, 31, 17, 17, 0]);
    lcd.print("Hello");
    expect([trimmed(chip), codes(chip)]).toEqual([["", ""], ["text-in-glyphs"]]);
  });

  it("uploads a glyph and reaches all four rows of a 20x4", async () => {
    const { chip, lcd } = await connect({ columns: 20, rows: 4 });
    lcd.createChar("arch", [4, 10, 17, 17, 31, 17, 17, 0]);
    for (let row = 0; row < 4; row++) lcd.cursor(row, row).print(`row ${row} :arch:`);
    expect(trimmed(chip)).toEqual(["row 0 ⑦", " row 1 ⑦", "  row 2 ⑦", "   row 3 ⑦"]);
    expect(chip.cells()[0][6].glyph.rows).toEqual([4, 10, 17, 17, 31, 17, 17, 0]);
    expect(codes(chip)).toEqual([]);
  });
});

describe("lcd", () => {
  async function connect(size) {
    const backpack = new Pcf8574(new Hd44780(size));
    const lcd = await connectLcd(size, (port) => backpack.write(port));
    return { chip: backpack.chip, lcd, print: promisify(lcd.print.bind(lcd)) };
  }

  it("prints on both rows, scrolls and switches off", async () => {
    const { chip, lcd, print } = await connect({ columns: 16, rows: 2 });
    await print("Hello,");
    lcd.setCursor(3, 1);
    await print("world!");
    expect(trimmed(chip)).toEqual(["Hello,", "   world!"]);
    lcd.scrollDisplayLeft();
    expect(trimmed(chip)).toEqual(["ello,", "  world!"]);
    expect(codes(chip)).toEqual([]);
    lcd.noDisplay();
    expect(trimmed(chip)).toEqual(["", ""]);
  });

  it("scrolls as it prints", async () => {
    const { chip, lcd, print } = await connect({ columns: 8, rows: 2 });
    lcd.setCursor(8, 0);
    lcd.autoscroll();
    await print("a long ticker");
    expect([trimmed(chip), codes(chip)]).toEqual([["g ticker", ""], []]);
  });
});

it("names the faults that are put into these drivers' traffic, and none where it is only cut", async () => {
  const { kinds, cuts } = await measureDiagnosis({ faultsOfAKind: 6, cutsOfADriver: 60 });
  const sum = (name) => kinds.reduce((total, kind) => total + kind[name], 0);
  expect(sum("named") / sum("tried")).toBeGreaterThanOrEqual(0.95);
  expect([sum("cleared"), cuts.warned]).toEqual([0, []]);
});
