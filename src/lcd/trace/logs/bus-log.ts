import { formatCount } from "../../../core/text.ts";
import { lineError } from "./lines.ts";

/** A minute and a half of a bus that never rests. */
export const MOST_BUS_BYTES = 1_000_000;

/** A byte that a device took. */
export interface BusByte {
  readonly byte: number;
  readonly line: number;
  readonly atMs: number | undefined;
  /** The bus's time that the log's clock may have left out by then. */
  readonly lagMs: number;
  /** It begins a transfer, or a line of a log that does not mark transfers. */
  readonly isFirst: boolean;
}

export interface Device {
  readonly bytes: BusByte[];
  /** Each write that was not acknowledged, with how many bytes had been taken before it. */
  readonly refusals: { readonly line: number; readonly taken: number }[];
  /** How often it was addressed for a write. */
  calls: number;
}

export interface Transfer {
  add(byte: number, line: number, atMs?: number, lagMs?: number): void;
  /** The address was not acknowledged, so none of this transfer arrived. */
  refuse(line: number): void;
  /** The last byte was not acknowledged, or the address if there is no byte yet. */
  refuseLast(line: number): void;
}

/** What every format is read into: the writes to an I2C bus, by address. A log may name no address. */
export class BusLog {
  readonly devices = new Map<number | undefined, Device>();
  /** Whether time 0 is power-on. An analyser's is only the start of its capture. */
  countsFromPowerOn = false;
  /** One tick of the log's clock, if that is long enough to matter. */
  doubtMs = 0;
  /** Why there are no times, if the log could have had them. */
  whyNoTimes = "the trace has no times";
  /** The log has the bytes of every device on the bus, and does not say which are whose. */
  mayMixDevices = false;
  readonly notes: string[] = [];
  #count = 0;

  begin(address: number | undefined): Transfer {
    const device = this.devices.get(address) ?? { bytes: [], refusals: [], calls: 0 };
    const { bytes, refusals } = device;
    const start = bytes.length;
    let isRefused = false;
    this.devices.set(address, device);
    device.calls++;
    const refuseFrom = (taken: number, line: number): void => {
      if (isRefused) return;
      this.#countOne(line);
      isRefused = true;
      bytes.length = Math.min(taken, bytes.length);
      refusals.push({ line, taken });
    };
    return {
      add: (byte, line, atMs, lagMs = 0) => {
        this.#countOne(line);
        if (!isRefused) bytes.push({ byte, line, atMs, lagMs, isFirst: bytes.length === start });
      },
      refuse: (line) => refuseFrom(start, line),
      refuseLast: (line) => refuseFrom(Math.max(start, bytes.length - 1), line),
    };
  }

  #countOne(line: number): void {
    if (++this.#count <= MOST_BUS_BYTES) return;
    throw lineError(line, `The trace passes the limit of ${formatCount(MOST_BUS_BYTES)} bus bytes here.`);
  }
}
