import { checkBackpack, I2C_BYTE_MS } from "../chip/backpacks.ts";
import { checkSize, layoutOf, type PanelSize } from "../chip/geometry.ts";
import { busesOf, Hd44780, passTime } from "../chip/hd44780.ts";
import { EIGHT_BITS } from "../chip/instructions.ts";
import { Pcf8574 } from "../chip/pcf8574.ts";
import { GroveLink } from "./grove-link.ts";
import { I2cLink } from "./i2c-link.ts";
import type { I2cPanel } from "./i2c-panel.ts";

/** What a display can be attached to: the emulator, with or without its backpack, or a real panel. */
export type Panel = Hd44780 | Pcf8574 | I2cPanel;

/** The wires between a display and its controllers. */
export interface Link {
  readonly size: PanelSize;
  /** Brings every controller from any state into step with this link, and gives it this function set. */
  start(functionSet: number): void;
  command(controller: number, byte: number): void;
  write(controller: number, byte: number): void;
  setBacklight(isOn: boolean): void;
  /** Sends whatever is still held back. */
  flush(): void;
}

export function linkTo(panel: Panel): Link {
  if (panel instanceof Hd44780) return directLink(panel);
  if (panel instanceof Pcf8574) return new I2cLink(emulatedBus(panel));
  if (typeof panel?.write !== "function") {
    throw new TypeError("A display needs an Hd44780, a Pcf8574, or { columns, rows, write } for an I2C bus.");
  }
  checkSize(panel);
  return checkBackpack(panel, layoutOf(panel).controllers) === "grove"
    ? new GroveLink(panel)
    : new I2cLink(panel);
}

/** An emulated chip's clock may stand still during a call, so a display waits for it by moving its time on. */
function emulatedBus(backpack: Pcf8574): I2cPanel {
  const { chip, pins } = backpack;
  const { columns, rows, split } = chip;
  return {
    columns,
    rows,
    split,
    pins,
    write(bytes) {
      backpack.write(bytes);
      // The stop bit, and the next transfer's address.
      passTime(chip, I2C_BYTE_MS);
    },
    wait: (ms) => passTime(chip, ms),
  };
}

function directLink(chip: Hd44780): Link {
  const buses = busesOf(chip);
  const awaitReady = (): void => passTime(chip, Number.POSITIVE_INFINITY);
  return {
    size: chip,
    start(functionSet) {
      awaitReady();
      for (const bus of buses) bus.command(functionSet | EIGHT_BITS);
    },
    command(controller, byte) {
      awaitReady();
      buses[controller]?.command(byte);
    },
    write(controller, byte) {
      awaitReady();
      buses[controller]?.write(byte);
    },
    setBacklight(isOn) {
      chip.backlight = isOn;
    },
    flush: awaitReady,
  };
}
