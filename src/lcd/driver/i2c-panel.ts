import type { Backpack } from "../chip/backpacks.ts";
import type { PanelSize } from "../chip/geometry.ts";
import type { Rom } from "../chip/rom.ts";
import type { Pins } from "../chip/wiring.ts";

/** A panel behind a backpack, on an I2C bus of up to 100 kHz. */
export interface I2cPanel extends PanelSize {
  /** A PCF8574 unless given. */
  readonly backpack?: Backpack | undefined;
  /** How the backpack is wired, if not in the usual way. */
  readonly pins?: Pins | undefined;
  /** A00 unless given. */
  readonly rom?: Rom | undefined;
  /** Sends the bytes to the backpack's address as one transfer, and returns once they have gone. */
  write(bytes: Uint8Array<ArrayBuffer>): unknown;
  /** Returns after at least this long. By default the thread sleeps. */
  wait?(ms: number): void;
}

// The datasheet's waits, with room for a controller whose clock runs a third slow.
export const POWER_UP_MS = 50;
export const WAKE_UP_MS = [7, 1, 1];
export const CLEAR_OR_HOME_MS = 3;

export function send(panel: I2cPanel, bytes: readonly number[]): void {
  if (panel.write(Uint8Array.from(bytes)) instanceof Promise) {
    throw new TypeError("An I2C panel's write must finish before it returns, or writes would overlap.");
  }
}

export function wait(panel: I2cPanel, ms: number): void {
  if (panel.wait) panel.wait(ms);
  else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
