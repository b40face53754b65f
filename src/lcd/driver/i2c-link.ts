import { MCP, usualPinsOf } from "../chip/backpacks.ts";
import type { PanelSize } from "../chip/geometry.ts";
import { EIGHT_BITS, FUNCTION_SET, isSlow } from "../chip/instructions.ts";
import { Wiring } from "../chip/wiring.ts";
import { CLEAR_OR_HOME_MS, type I2cPanel, POWER_UP_MS, send, WAKE_UP_MS, wait } from "./i2c-panel.ts";
import type { Link } from "./link.ts";

/**
 * Turns instructions into the bytes that a port expander takes, and sends them in as few transfers as it can.
 * An ordinary instruction needs no wait: the two bytes before the next one latches take 180 µs, against its 37.
 */
export class I2cLink implements Link {
  readonly size: PanelSize;
  readonly #panel: I2cPanel;
  readonly #wiring: Wiring;
  #queue: number[] = [];
  #isBacklit = true;
  #isData = false;

  constructor(panel: I2cPanel) {
    this.size = panel;
    this.#panel = panel;
    this.#wiring = new Wiring(panel, panel.pins ?? usualPinsOf(panel.backpack ?? "pcf8574"));
  }

  start(functionSet: number): void {
    const everyEnable = this.#wiring.enables.reduce((all, enable) => all | enable);
    this.#queue = [];
    this.#wait(POWER_UP_MS);
    if (this.#panel.backpack === "mcp23008") send(this.#panel, [MCP.directions, 0]);
    // An earlier program may have left enable high. Dropping it latches one more nibble, perhaps ending a Clear.
    this.#isData = false;
    this.#queue.push(this.#control);
    this.#wait(CLEAR_OR_HOME_MS);
    // Three of these reach 8-bit mode from any state, even from half a byte.
    for (const ms of WAKE_UP_MS) {
      this.#pulse(everyEnable, (FUNCTION_SET | EIGHT_BITS) >> 4);
      this.#wait(ms);
    }
    this.#pulse(everyEnable, FUNCTION_SET >> 4);
    for (const controller of this.#wiring.enables.keys()) this.command(controller, functionSet);
  }

  command(controller: number, byte: number): void {
    this.#send(controller, byte, false);
    if (isSlow(byte)) this.#wait(CLEAR_OR_HOME_MS);
  }

  write(controller: number, byte: number): void {
    this.#send(controller, byte, true);
  }

  setBacklight(isOn: boolean): void {
    this.#isBacklit = isOn;
    this.#queue.push(this.#control);
  }

  flush(): void {
    const ports = this.#queue.splice(0);
    if (this.#panel.backpack === "mcp23008") for (const port of ports) send(this.#panel, [MCP.pins, port]);
    else if (ports.length > 0) send(this.#panel, ports);
  }

  /** The pins other than data and enable. */
  get #control(): number {
    return this.#wiring.backlight(this.#isBacklit) | (this.#isData ? this.#wiring.registerSelect : 0);
  }

  #send(controller: number, byte: number, isData: boolean): void {
    // Register select must settle before enable rises.
    if (isData !== this.#isData) {
      this.#isData = isData;
      this.#queue.push(this.#control);
    }
    const enable = this.#wiring.enables[controller] ?? 0;
    this.#pulse(enable, byte >> 4);
    this.#pulse(enable, byte & 0x0f);
  }

  #pulse(enable: number, nibble: number): void {
    const port = this.#wiring.portOf(nibble) | this.#control;
    this.#queue.push(port | enable, port);
  }

  #wait(ms: number): void {
    this.flush();
    wait(this.#panel, ms);
  }
}
