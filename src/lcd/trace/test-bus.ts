import { insistOnOptions } from "../../core/insist.ts";
import { type Backpack, checkBackpack, I2C_BYTE_MS, usualPinsOf } from "../chip/backpacks.ts";
import { layoutOf, type PanelSize } from "../chip/geometry.ts";
import { type Hd44780, sizeIn } from "../chip/hd44780.ts";
import { bytesIn } from "../chip/instructions.ts";
import { checkRom, type Rom } from "../chip/rom.ts";
import type { Warning } from "../chip/warning.ts";
import type { Pins } from "../chip/wiring.ts";
import type { I2cPanel } from "../driver/i2c-panel.ts";
import { DecodedTrace } from "./decode.ts";
import { BusLog } from "./logs/bus-log.ts";
import { traceOf } from "./trace.ts";

export interface TestBusOptions extends Partial<PanelSize> {
  readonly rom?: Rom | undefined;
  readonly backpack?: Backpack | undefined;
  readonly pins?: Pins | undefined;
}

/** A panel on an I2C bus, for a driver's tests. Its time starts at power-on, and passes only in `write` and `wait`. */
export class TestBus implements I2cPanel {
  readonly columns: number;
  readonly rows: number;
  readonly split: boolean;
  readonly rom: Rom;
  readonly backpack: Backpack;
  readonly pins: Pins | undefined;
  readonly #log = Object.assign(new BusLog(), { countsFromPowerOn: true });
  #nowMs = 0;
  #writes = 0;
  #decoded: DecodedTrace | undefined;

  constructor(options: TestBusOptions = {}) {
    const size = sizeIn(options);
    insistOnOptions(options, ["columns", "rows", "split", "rom", "backpack", "pins"]);
    this.columns = size.columns;
    this.rows = size.rows;
    this.split = Boolean(size.split);
    this.rom = checkRom(options.rom);
    this.backpack = checkBackpack(options, layoutOf(size).controllers);
    this.pins = options.pins;
    this.#decode();
  }

  /** One transfer. Like `wait`, it can be handed to a driver by itself. */
  readonly write = (bytes: number | Iterable<number>): void => {
    const checked = bytesIn(bytes);
    const transfer = this.#log.begin(undefined);
    this.#writes++;
    this.#decoded = undefined;
    for (const byte of checked) {
      this.#nowMs += I2C_BYTE_MS;
      transfer.add(byte, this.#writes, this.#nowMs);
    }
  };

  readonly wait = (ms: number): void => {
    if (!Number.isFinite(ms) || ms < 0)
      throw new RangeError(`A wait is a number of milliseconds, not ${String(ms)}.`);
    this.#nowMs += ms;
  };

  /** The panel as it is now, for its `cells` or a renderer. */
  get chip(): Hd44780 {
    return this.#decode().chip;
  }

  lines(glyphNames?: readonly (string | undefined)[]): string[] {
    return this.chip.lines(glyphNames);
  }

  warnings(): Warning[] {
    const { warnings, chip } = this.#decode();
    // No capture was cut here, so half a byte at the end is the driver's doing.
    return (warnings.length > 0 ? warnings : chip.warnings()).map(({ code, message }) => ({ code, message }));
  }

  #decode(): DecodedTrace {
    const { rom, backpack, pins = backpack === "grove" ? undefined : usualPinsOf(backpack) } = this;
    this.#decoded ??= new DecodedTrace(traceOf(this.#log), {
      size: this,
      rom,
      backpack,
      pins,
      started: false,
    });
    return this.#decoded;
  }
}
