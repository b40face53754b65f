import type { TransferKind } from "./bus.ts";
import { busesOf, type Hd44780 } from "./hd44780.ts";
import { type Pins, Wiring } from "./wiring.ts";

/** The eight pins of a port expander, wired to a chip. Setting them takes no time. */
export class Port {
  readonly #chip: Hd44780;
  readonly #wiring: Wiring;
  #levels: number;

  constructor(chip: Hd44780, pins: Pins) {
    this.#chip = chip;
    this.#wiring = new Wiring(chip, pins);
    this.#levels = this.#wiring.backlight(true);
  }

  set(levels: number): void {
    const before = this.#levels;
    this.#levels = levels;
    this.#chip.backlight = this.#wiring.isBacklit(levels);
    for (const [controller, bus] of busesOf(this.#chip).entries()) {
      const enable = this.#wiring.enables[controller] ?? 0;
      if (~before & levels & enable) bus.beginNibble(this.#kindOf(levels));
      // The pins are latched as they stood while enable was high.
      if (before & ~levels & enable) bus.endNibble(this.#kindOf(before), this.#wiring.nibbleOf(before));
    }
  }

  /** During a read, the controller can pull low those data pins that were set high. */
  get levels(): number {
    const { enables, read } = this.#wiring;
    const bus = busesOf(this.#chip)[enables.findIndex((enable) => this.#levels & enable)];
    return bus && this.#levels & read ? this.#levels & ~this.#wiring.portOf(~bus.answer) : this.#levels;
  }

  #kindOf(levels: number): TransferKind {
    const isData = levels & this.#wiring.registerSelect;
    if (levels & this.#wiring.read) return isData ? "read" : "status";
    return isData ? "data" : "command";
  }
}
