import { Display, Hd44780, Pcf8574 } from "../../src/lcd/index.ts";

export const SIZES = [
  { columns: 8, rows: 2 },
  { columns: 16, rows: 2 },
  { columns: 16, rows: 4 },
  { columns: 20, rows: 2 },
  { columns: 20, rows: 4 },
  { columns: 40, rows: 2 },
];

/** A display on an I2C bus that leads to the emulated backpack. Every byte is logged with the time that it took effect. */
export function wiredDisplay({
  size = SIZES[1],
  hertz = 100_000,
  prepare = (_backpack: Pcf8574) => {},
} = {}) {
  const chip = new Hd44780(size);
  const backpack = new Pcf8574(chip);
  prepare(backpack);
  const bitMs = 1000 / hertz;
  const bus = { nowMs: 0, log: [] as { pins: number; atMs: number }[] };
  const display = new Display({
    ...size,
    write(bytes) {
      // A transfer is a start bit, the address, the bytes and a stop bit. Each byte has a ninth, acknowledging bit.
      bus.nowMs += 10 * bitMs;
      for (const pins of bytes) {
        bus.nowMs += 9 * bitMs;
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
