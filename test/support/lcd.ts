import { SIZES as SIZE_NAMES, sizeNamed } from "../../src/lcd/chip/geometry.ts";
import { Display, Hd44780, Pcf8574, type Pins } from "../../src/lcd/index.ts";

export const SIZES = [...SIZE_NAMES.map(sizeNamed), { columns: 16, rows: 1, split: true }];

/** A display on an I2C bus that leads to a strict chip. Every byte is logged with the time that it took effect. */
export function wiredDisplay({
  size = sizeNamed("16x2"),
  pins = "usual" as Pins,
  /** How fast the controller runs, against the datasheet's. */
  speed = 1,
  prepare = (_backpack: Pcf8574, _bus: { nowMs: number }) => {},
} = {}) {
  const bitMs = 0.01;
  const bus = { nowMs: 0, log: [] as { pins: number; atMs: number }[] };
  // The backpack counts each byte's time itself.
  let countedMs = 0;
  const chip = new Hd44780({ ...size, clock: () => bus.nowMs * speed - countedMs });
  const backpack = new Pcf8574(chip, { pins });
  prepare(backpack, bus);
  const display = new Display({
    ...size,
    pins,
    write(bytes) {
      // A transfer is a start bit, the address, the bytes and a stop bit. Each byte has a ninth, acknowledging bit.
      bus.nowMs += 10 * bitMs;
      for (const pins of bytes) {
        bus.nowMs += 9 * bitMs;
        countedMs += 9 * bitMs;
        bus.log.push({ pins, atMs: bus.nowMs });
        backpack.write(pins);
      }
      bus.nowMs += bitMs;
    },
    wait(ms) {
      bus.nowMs += ms;
    },
  });
  /** What `act` puts on the bus. */
  const cost = (act: () => void) => {
    const startMs = bus.nowMs;
    bus.log = [];
    act();
    return { bytes: bus.log.length, ms: bus.nowMs - startMs };
  };
  return { chip, backpack, display, bus, cost };
}

/**
 * The bytes for the usual backpack. A number is an instruction, a string is text, and `{ nibble }` is one nibble of
 * an instruction.
 */
export function busBytes(...steps: (number | string | { nibble: number })[]): number[] {
  const pulse = (nibble: number, rs: number) => [(nibble << 4) | 0x0c | rs, (nibble << 4) | 0x08 | rs];
  const send = (byte: number, rs: number) => [...pulse(byte >> 4, rs), ...pulse(byte & 0x0f, rs)];
  return steps.flatMap((step) => {
    if (typeof step === "string") return [...step].flatMap((letter) => send(letter.charCodeAt(0), 1));
    return typeof step === "number" ? send(step, 0) : pulse(step.nibble, 0);
  });
}

/** The datasheet's start-up, for `busBytes`. */
export const START_UP = [...[3, 3, 3, 2].map((nibble) => ({ nibble })), 0x28, 0x0c, 0x01, 0x06];
