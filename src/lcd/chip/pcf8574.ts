import { insistOnOptions } from "../../core/insist.ts";
import { I2C_BYTE_MS } from "./backpacks.ts";
import { checkChip, type Hd44780, passTime, realClockOf } from "./hd44780.ts";
import { bytesIn } from "./instructions.ts";
import { Port } from "./port.ts";
import type { Pins } from "./wiring.ts";

/** The I2C port expander on the back of a module, at the level of its eight pins. Each byte takes the bus's time. */
export class Pcf8574 {
  readonly chip: Hd44780;
  readonly pins: Pins;
  readonly #port: Port;

  constructor(chip: Hd44780, options?: { readonly pins?: Pins | undefined }) {
    checkChip(chip);
    this.chip = chip;
    this.pins = insistOnOptions(options ?? {}, ["pins"]).pins ?? "usual";
    this.#port = new Port(chip, this.pins);
  }

  get backlight(): boolean {
    return this.chip.backlight;
  }

  /** One I2C byte, which sets all eight pins, or several in turn. */
  write(bytes: number | Iterable<number>): void {
    const clock = realClockOf(this.chip);
    clock?.stop();
    try {
      for (const byte of bytesIn(bytes)) {
        passTime(this.chip, I2C_BYTE_MS);
        this.#port.set(byte);
      }
    } finally {
      clock?.resume();
    }
  }

  /** The level of the eight pins. */
  read(): number {
    passTime(this.chip, I2C_BYTE_MS);
    return this.#port.levels;
  }
}
