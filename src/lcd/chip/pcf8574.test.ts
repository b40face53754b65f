import { expect, it } from "vitest";
import { Hd44780, Pcf8574 } from "../index.ts";

const [RS, RW, E, LIGHT] = [1, 2, 4, 8];

function wired() {
  let nowMs = 50;
  const chip = new Hd44780({ columns: 8, rows: 2, clock: () => nowMs });
  const backpack = new Pcf8574(chip);
  const pulse = (nibble, flags = 0) => {
    backpack.write((nibble << 4) | flags | E);
    nowMs += 2;
    const pins = backpack.read();
    backpack.write((nibble << 4) | flags);
    return pins >> 4;
  };
  const send = (byte, flags = 0) => (pulse(byte >> 4, flags) << 4) | pulse(byte & 15, flags);
  return { chip, backpack, pulse, send };
}

it("takes each nibble as a whole instruction in 8-bit mode, with the unwired pins high", () => {
  const { chip, pulse } = wired();
  pulse(0x8);
  expect(chip.address).toBe(0x0f);
});

it("gets two lines from a bare nibble 2, then pairs the nibbles", () => {
  const { chip, pulse, send } = wired();
  pulse(0x2);
  send(0x0c);
  send(0xc1);
  pulse(0x4, RS);
  expect([chip.busWidth, chip.lines()[1]]).toEqual([4, "        "]);
  pulse(0x1, RS);
  expect(chip.lines()[1]).toBe(" A      ");
});

it("latches only when enable falls, and takes the pins as they last stood while it was high", () => {
  const { chip, backpack } = wired();
  for (const pins of [0x90, 0x90 | E, 0xc0 | E]) backpack.write(pins);
  expect(chip.address).toBe(0);
  for (const pins of [0x00, 0x80]) backpack.write(pins);
  expect(chip.address).toBe(0x4f);
});

it("reads the status and data a nibble at a time", () => {
  const { pulse, send } = wired();
  pulse(0x2);
  send(0xc5);
  send(0x5a, RS);
  expect(send(0xff, RW)).toBe(0x46);
  send(0xc5);
  expect([send(0xff, RW | RS), send(0xff, RW)]).toEqual([0x5a, 0x46]);
  // A pin that the port holds low reads low.
  expect(send(0x0f, RW)).toBe(0x06);
});

it("follows another wiring", () => {
  const backpack = new Pcf8574(new Hd44780(), { pins: "mjkdz" });
  const pulse = (pins) => {
    for (const byte of [pins | 0x10, pins]) backpack.write(byte);
  };
  for (const pins of [0x02, 0x00, 0x0c, 0x44, 0x41]) pulse(pins);
  expect([backpack.chip.lines()[0].trim(), backpack.backlight]).toEqual(["A", true]);
  backpack.write(0x80);
  expect(backpack.backlight).toBe(false);
});

it("switches the backlight with every byte", () => {
  const { chip, backpack } = wired();
  backpack.write(0);
  expect([backpack.backlight, chip.backlight]).toEqual([false, false]);
  backpack.write(LIGHT);
  expect(backpack.backlight).toBe(true);
});
