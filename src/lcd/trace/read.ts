// The first step of reading: from any log to the timed I2C writes that one device took.
import { InputError } from "../../core/errors.ts";
import { formatBytes } from "../../core/text.ts";
import { BusLog } from "./logs/bus-log.ts";
import { readPlain } from "./logs/plain.ts";
import { isSaleae, readSaleae } from "./logs/saleae.ts";
import { isSigrok, readSigrok } from "./logs/sigrok.ts";
import { isEsphome, isKernelTrace, readEsphome, readKernelTrace } from "./logs/system-logs.ts";
import { type Trace, traceOf } from "./trace.ts";

/** Room for an analyser's export of as many bytes as a trace may have. */
export const MOST_TRACE_BYTES = 50 * 1024 * 1024;

export interface ReadOptions {
  /** The backpack's I2C address, on a bus with several devices. */
  readonly address?: number | undefined;
  /** In hertz, for sigrok's sample numbers. */
  readonly sampleRate?: number | undefined;
}

const FORMATS = [
  [isSaleae, readSaleae],
  [isKernelTrace, readKernelTrace],
  [isEsphome, readEsphome],
  [isSigrok, readSigrok],
] as const;

/** Whether the text is an analyser's or a system's log of an I2C bus. Plain bytes do not say what they are. */
export function isBusLog(text: string): boolean {
  return FORMATS.some(([recognises]) => recognises(text));
}

export function readTrace(text: string, { address, sampleRate }: ReadOptions = {}): Trace {
  if (text.length > MOST_TRACE_BYTES) {
    throw new InputError(`This trace is larger than the limit of ${formatBytes(MOST_TRACE_BYTES)}.`);
  }
  if (text.includes("\0")) {
    throw new InputError(
      "This is not a text file. Export what the analyser's I2C decoder found, not the capture itself, and save it as UTF-8.",
    );
  }
  const log = new BusLog();
  const read = FORMATS.find(([recognises]) => recognises(text))?.[1] ?? readPlain;
  read(text, log, sampleRate);
  if ([...log.devices.values()].every(({ bytes, refusals }) => bytes.length + refusals.length === 0)) {
    throw new InputError("This trace holds no bytes that were written to the bus.");
  }
  return traceOf(log, address);
}
