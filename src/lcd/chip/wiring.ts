import { layoutOf, type PanelSize } from "./geometry.ts";

const PIN_NAMES = ["rs", "rw", "e", "e2", "d4", "d5", "d6", "d7", "bl", "bl-low", "nc"] as const;

/**
 * What a backpack's pin leads to. `e2` enables the lower half of a 40x4, `bl` lights the backlight when high and
 * `bl-low` when low, and `nc` is not connected.
 */
export type PinName = (typeof PIN_NAMES)[number];

/** How a backpack is wired: by name, or as what each of P0 to P7 leads to. */
export type Pins = "usual" | "mjkdz" | readonly PinName[];

export const NAMED_PINS: Readonly<Record<"usual" | "mjkdz", readonly PinName[]>> = {
  usual: ["rs", "rw", "e", "bl", "d4", "d5", "d6", "d7"],
  mjkdz: ["d4", "d5", "d6", "d7", "e", "rw", "rs", "bl-low"],
};

export const DATA_PINS = ["d4", "d5", "d6", "d7"] as const;

/** A pin map as masks over the backpack's port. A pin that is not wired has the mask 0. */
export class Wiring {
  readonly registerSelect: number;
  readonly read: number;
  /** One for each controller. */
  readonly enables: readonly number[];
  readonly #data: readonly number[];
  readonly #backlightHigh: number;
  readonly #backlightLow: number;

  constructor(size: PanelSize, pins: Pins = "usual") {
    const hasTwo = layoutOf(size).controllers === 2;
    const names = pinNamesOf(pins, hasTwo);
    const mask = (name: PinName): number => (names.includes(name) ? 1 << names.indexOf(name) : 0);
    this.registerSelect = mask("rs");
    this.read = mask("rw");
    this.enables = hasTwo ? [mask("e"), mask("e2")] : [mask("e")];
    this.#data = DATA_PINS.map(mask);
    this.#backlightHigh = mask("bl");
    this.#backlightLow = mask("bl-low");
  }

  /** The port with a nibble on D7 to D4, and all else low. */
  portOf(nibble: number): number {
    return this.#data.reduce((port, mask, bit) => ((nibble >> bit) & 1 ? port | mask : port), 0);
  }

  nibbleOf(port: number): number {
    return this.#data.reduce((nibble, mask, bit) => (port & mask ? nibble | (1 << bit) : nibble), 0);
  }

  /** The port with the backlight on or off, and all else low. */
  backlight(isOn: boolean): number {
    return isOn ? this.#backlightHigh : this.#backlightLow;
  }

  isBacklit(port: number): boolean {
    return (port & (this.#backlightHigh | this.#backlightLow)) === this.#backlightHigh;
  }
}

export function pinNamesOf(pins: Pins, needsSecondEnable: boolean): readonly PinName[] {
  if (typeof pins === "string" && Object.hasOwn(NAMED_PINS, pins)) {
    // Eight pins leave none for a 40x4's second enable, so it takes the place of R/W, which is then grounded.
    return NAMED_PINS[pins].map((name) => (name === "rw" && needsSecondEnable ? "e2" : name));
  }
  if (typeof pins === "string" || pins?.length !== 8) {
    throw new RangeError(
      `The pins are "usual", "mjkdz", or eight names for P0 to P7, such as ${NAMED_PINS.usual.join(", ")}.`,
    );
  }
  const unknown = pins.findIndex((name) => !PIN_NAMES.includes(name));
  if (unknown >= 0) throw new RangeError(`P${unknown} must be one of ${PIN_NAMES.join(", ")}.`);
  const needed: PinName[] = ["rs", "e", ...DATA_PINS];
  const missing = needed.concat(needsSecondEnable ? "e2" : []).find((name) => !pins.includes(name));
  if (missing) throw new RangeError(`One of the pins must be ${missing}.`);
  const repeated = pins.find((name, pin) => name !== "nc" && pins.indexOf(name) < pin);
  if (repeated) throw new RangeError(`Only one of the pins can be ${repeated}.`);
  return pins;
}
