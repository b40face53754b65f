import { describe, expect, it, onTestFinished, vi } from "vitest";
import { busBytes, START_UP } from "../../../test/support/lcd.ts";
import { Display, Hd44780, Pcf8574, TestBus } from "../index.ts";

const HEART = "\x00\x0a\x1f\x1f\x0e\x04\x00\x00";
const codes = (chip) => chip.warnings().map(({ code }) => code);

describe("with a clock", () => {
  function strict(nowMs) {
    const clock = { nowMs };
    return { clock, chip: new Hd44780({ columns: 16, rows: 2, clock: () => clock.nowMs }) };
  }

  it("loses what comes in the first 15 ms", () => {
    const { chip, clock } = strict(14.9);
    chip.command(0x85);
    expect([chip.busy, chip.address, codes(chip)]).toEqual([true, 0, ["power-on"]]);
    expect(chip.warnings()[0].message).toMatch(/14\.9 ms after power-on.*Wait 50 ms/);
    clock.nowMs = 15;
    chip.command(0x85);
    expect(chip.address).toBe(5);
  });

  it.each([
    ["Clear", (chip) => chip.command(0x01), 1.52],
    ["Home", (chip) => chip.command(0x03), 1.52],
    ["Display on", (chip) => chip.command(0x0c), 0.037],
    ["a data byte", (chip) => chip.write(0x20), 0.037],
    ["a data byte", (chip) => chip.read(), 0.037],
  ])("is busy after %s for the datasheet's time", (name, act, takesMs) => {
    const { chip, clock } = strict(1234.1);
    act(chip);
    clock.nowMs += takesMs - 0.001;
    chip.command(0x89);
    expect([chip.busy, chip.address === 9]).toEqual([true, false]);
    expect(chip.warnings()).toEqual([{ code: "busy", message: expect.stringContaining(name) }]);
    clock.nowMs += 0.001;
    chip.command(0x89);
    expect(chip.address).toBe(9);
  });

  it.each([
    [[4.1, 0.1], []],
    [[4, 0.1], ["busy"]],
    [[4.1, 0.09], ["busy"]],
  ])("after wake-ups %j ms apart, warns of %j", (waits, expected) => {
    const { chip, clock } = strict(50);
    for (const ms of [...waits, 0.037, 0.037]) {
      chip.command(0x30);
      clock.nowMs += ms;
    }
    expect(codes(chip)).toEqual(expected);
  });

  it("serves a driver that polls the busy flag and never sleeps", () => {
    const { chip, clock } = strict(0);
    const backpack = new Pcf8574(chip);
    const send = (...bytes) => {
      for (const byte of bytes) backpack.write(byte);
      clock.nowMs += 0.005;
    };
    const poll = () => {
      for (let polls = 1; ; polls++) {
        send(0xfe);
        const status = backpack.read();
        send(0xfa, ...(chip.busWidth === 4 ? [0xfe, 0xfa] : []));
        if (status < 0x80) return polls;
      }
    };
    const polls = [{ nibble: 2 }, 0x0c, 0x01, "h", "i"].map((step) => {
      const count = poll();
      send(...busBytes(step));
      return count;
    });
    expect(polls.map((count) => count > 1)).toEqual([true, false, false, true, false]);
    expect([chip.lines()[0].trim(), codes(chip)]).toEqual(["hi", []]);
  });

  it("counts the bus's time itself, so that a driver need wait only after Clear", () => {
    const { chip } = strict(50);
    new Pcf8574(chip).write(Uint8Array.from(busBytes(...START_UP, "Hello, world")));
    expect([chip.lines()[0].trim(), codes(chip)]).toEqual(["lo, world", ["busy"]]);
    expect(chip.warnings()[0].message).toMatch(/after 0x01 \(Clear\).*Wake-up 2/);
  });
});

describe("without a clock", () => {
  it.each([
    [0, "lo", ["busy"]],
    [5, "Hello", []],
  ])("reads waits of %i ms behind a backpack from the real one", (waitMs, text, expected) => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const backpack = new Pcf8574(new Hd44780());
    for (const step of [...START_UP, "Hello"]) {
      for (const byte of busBytes(step)) backpack.write(byte);
      vi.advanceTimersByTime(waitMs);
    }
    expect([backpack.chip.lines()[0].trim(), codes(backpack.chip)]).toEqual([text, expected]);
  });

  it("takes whole instructions at once", () => {
    const { chip } = new Pcf8574(new Hd44780({}));
    for (const byte of [0x01, 0x0c]) chip.command(byte);
    chip.write(0x41);
    expect([chip.lines()[0].trim(), chip.busy, codes(chip)]).toEqual(["A", false, []]);
  });
});

describe("a TestBus", () => {
  it.each([
    [50, 5, []],
    [50, 0, ["busy"]],
    [0, 0, ["power-on"]],
  ])("after waits of %i and %i ms warns of %j", (firstMs, waitMs, expected) => {
    const bus = new TestBus();
    const { write, wait } = bus;
    wait(firstMs);
    for (const step of [...START_UP, "Hello"]) {
      write(busBytes(step));
      wait(waitMs);
    }
    expect([codes(bus), bus.lines()[0].trim() === "Hello"]).toEqual([expected, expected.length === 0]);
  });

  it.each(["pcf8574", "mcp23008", "grove"])(
    "shows what a Display writes for A02 through a %s",
    (backpack) => {
      const bus = new TestBus({ backpack, rom: "a02" });
      const display = new Display(bus);
      display.draw(["21°C Grüße →█~", "Привет, мир"]);
      expect(bus.lines(display.glyphs).map((line) => line.trim())).toEqual(["21°C Grüße →█~", "ПPИBET, MИP"]);
      expect([bus.chip.cells()[0][2].code, codes(bus)]).toEqual([0xb0, []]);
    },
  );
});

it("warns of text for A00 on an A02 panel", () => {
  expect(after([...START_UP, "21\xdfC"], { rom: "a02" }).warnings()).toEqual([
    { code: "rom", message: expect.stringContaining('"21°C" shows as "21ßC"') },
  ]);
});

function after(steps, size = { columns: 16, rows: 2 }) {
  let nowMs = 50;
  const backpack = new Pcf8574(new Hd44780({ ...size, clock: () => nowMs }));
  for (const step of steps) {
    backpack.write(busBytes(step));
    nowMs += 5;
  }
  return backpack.chip;
}

it.each([
  ["display-off", [0x08, "hi"], /Send 0x0C/],
  ["off-screen", ["Hello, wide world!"], /"d!" went to address 0x10.*0x00 to 0x0F and 0x40 to 0x4F/],
  ["off-screen", ["x".repeat(20), 0xc0, "hi"], /"xxxx" went to address 0x10 to 0x13/],
  ["off-screen", ["x".repeat(20), 0x01, "hi"], /"xxxx"/],
  ["line-end", ["hi\n", 0x01], /0x0A is a line end/],
  ["utf-8", ["Gr\xc3\xbcn"], /"ü" at 0xF5/],
  ["utf-8", ["5 \xe2\x82\xac"], /no "€"/],
  ["rom", ["Gr\xfc\xdfe"], /A02.*"Grüße" shows as "Gr円°e"/],
  ["rom", ["21\xb0C"], /0xB0 is "°"/],
  ["half-byte", ["h", { nibble: 6 }, "i", ...START_UP, "hi"], /joined/],
  ["off-screen", ["x".repeat(41)], /address 0x10/],
  ["off-screen", [0x20, 0xc0, "hi"], /one-line mode: send 0x28/],
  ["text-in-glyphs", [0x40, HEART, "hi"], /"hi" seems.*set a text address/],
  ["text-in-glyphs", [0x40, HEART.slice(0, 7), "hi", 0x80, "ok"], /"hi" seems/],
  ["text-in-glyphs", [0x40, "the second row, we hoped"], /"the second row,…"/],
  ["text-in-glyphs", [0x40, HEART, "\x00"], /character 0x00/],
  ["half-byte", [{ nibble: 8 }], /waiting for the second half.*3, 3, 3 and 2/],
  ["half-byte", [{ nibble: 8 }, "hi", { nibble: 0 }], /joined/],
  ["half-byte", [0x38, "hi"], /8-bit mode/],
])("warns of %s after %j", (code, steps, message) => {
  expect(after([...START_UP, ...steps]).warnings()).toEqual([
    { code, message: expect.stringMatching(message) },
  ]);
});

it.each([
  ["text before the display is switched on", [0x08, "hi", 0x0c]],
  ["a blank display that is off", [0x08, "  "]],
  ["a row padded past the edge", ["hi".padEnd(20)]],
  ["a display that is switched off on purpose", ["hi", 0x08]],
  ["the second row at 0x28", [0xa8, "hi"]],
  ["katakana that are valid UTF-8", ["\xc2\xb0\xd9 \xc3\xbd"]],
  ["units and bars", ["5\xe4s 2k\xf4 \xffab\xff 9\xdfC"]],
  ["a marquee", ["x".repeat(40), 0x18]],
  ["a ticker", [0x90, 0x07, "a long ticker that runs on"]],
  ["eight glyphs in one run", [0x40, HEART.repeat(8)]],
  ["a glyph with its unused bits set", [0x40, "\xff\xe0\xff\x3f\x8a\x00\xff\xff", 0x80, "\x00hi"]],
  ["a second start-up from half a byte", ["h", { nibble: 6 }, ...START_UP, "hi"]],
])("has no warning for %s", (_, steps) => {
  expect(after([...START_UP, ...steps]).warnings()).toEqual([]);
});

it("tells where the right half of a split 16x1 is", () => {
  const [{ message }] = after([...START_UP, "Hello, world"], {
    columns: 16,
    rows: 1,
    split: true,
  }).warnings();
  expect(message).toContain("0x00 to 0x07 and 0x40 to 0x47");
});
