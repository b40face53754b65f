import { InputError } from "../../core/errors.ts";
import { formatBytes, formatCount } from "../../core/text.ts";
import { hex } from "../chip/instructions.ts";
import { I2C_BYTE_MS } from "../driver/i2c-link.ts";
import { pulsesByPin } from "./guess-pins.ts";
import { lineError, type Write } from "./lines.ts";
import { readPlain } from "./plain.ts";
import { isSaleae, readSaleae } from "./saleae.ts";
import { isSigrok, readSigrok } from "./sigrok.ts";

/** A minute and a half of a bus that never rests. */
export const MOST_BUS_BYTES = 1_000_000;
/** Room for that many rows of an analyser's export. */
export const MOST_TRACE_BYTES = 50 * 1024 * 1024;

/** A byte that reached the backpack. */
export interface BusByte extends Write {
  readonly byte: number;
}

export interface Trace {
  readonly bytes: readonly BusByte[];
  /** Whether time 0 is power-on. An analyser's is only the start of its capture, or its trigger. */
  readonly countsFromPowerOn: boolean;
  /** The address that the driver wrote to, if nothing answered there. */
  readonly unanswered?: number | undefined;
  /** What the reader left out or could not tell. */
  readonly notes: readonly string[];
}

export interface ReadOptions {
  /** The backpack's I2C address, on a bus with several devices. */
  readonly address?: number | undefined;
  /** In hertz, for sigrok's sample numbers. */
  readonly sampleRate?: number | undefined;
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
  const format = isSaleae(text) ? "saleae" : isSigrok(text) ? "sigrok" : "plain";
  const read = { saleae: readSaleae, sigrok: readSigrok, plain: readPlain }[format];
  const devices = byDevice(read(text, sampleRate));
  const chosen = chooseDevice(devices, address);
  const bytes = devices.get(chosen) ?? [];
  checkTimes(bytes);

  const notes: string[] = [];
  const others = [...devices].flatMap(([at, sent]) =>
    at !== undefined && at !== chosen && sent[0] ? hex(at) : [],
  );
  if (chosen !== undefined && others.length > 0) {
    notes.push(`This is what went to address ${hex(chosen)}. The bus also has ${others.join(", ")}.`);
  }
  if (bytes.length > 0 && bytes.every(({ atMs }) => atMs === undefined)) {
    const cure =
      format === "sigrok"
        ? " For that, decode with --protocol-decoder-samplenum and give the sample rate."
        : "";
    notes.push(`The trace has no times, so its waits were not checked.${cure}`);
  }
  return {
    bytes,
    countsFromPowerOn: format === "plain" && (bytes[0]?.atMs ?? 0) >= 0,
    unanswered: bytes.length === 0 ? chosen : undefined,
    notes,
  };
}

type Devices = Map<number | undefined, BusByte[]>;

/** The bytes that each address took. One that never answered has none. */
function byDevice(writes: Iterable<Write>): Devices {
  const devices: Devices = new Map();
  let count = 0;
  for (const write of writes) {
    if (++count > MOST_BUS_BYTES) {
      throw lineError(
        write.line,
        `The trace passes the limit of ${formatCount(MOST_BUS_BYTES)} bus bytes here.`,
      );
    }
    if (!devices.has(write.address)) devices.set(write.address, []);
    if (isBusByte(write)) devices.get(write.address)?.push(write);
  }
  if (count === 0) throw new InputError("This trace holds no bytes that were written to the bus.");
  return devices;
}

function isBusByte(write: Write): write is BusByte {
  return write.byte !== undefined;
}

/** An analyser may show an address with the direction bit after it, which doubles it. */
function chooseDevice(devices: Devices, wanted: number | undefined): number | undefined {
  const addresses = [...devices.keys()].filter((address) => address !== undefined);
  if (addresses.length === 0) return undefined;
  if (wanted !== undefined) {
    const found = addresses.includes(wanted) ? wanted : addresses.find((address) => address >> 1 === wanted);
    if (found !== undefined) return found;
    throw new InputError(
      `Nothing was written to ${hex(wanted)}. The trace has ${addresses.map(hex).join(", ")}.`,
    );
  }
  const isBackpack = (address: number): boolean => address >> 3 === 0x20 >> 3 || address >> 3 === 0x38 >> 3;
  // Other devices share those addresses, but only an LCD's bytes are mostly pulses of one pin.
  const likelihood = (address: number): number => {
    const bytes = devices.get(address) ?? [];
    const share = Math.max(...pulsesByPin(bytes)) / (bytes.length + 10);
    return share + (isBackpack(address) ? 0.1 : isBackpack(address >> 1) ? 0.05 : 0);
  };
  const likelihoods = addresses.map(likelihood);
  return addresses[likelihoods.indexOf(Math.max(...likelihoods))];
}

function checkTimes(bytes: readonly BusByte[]): void {
  let latestMs = Number.NEGATIVE_INFINITY;
  for (const { atMs = latestMs, line } of bytes) {
    if (atMs < latestMs) throw lineError(line, "Its time is earlier than the one before it.");
    latestMs = atMs;
  }
}

/**
 * When each byte reached the backpack. Bytes that share a time follow each other at the bus's speed. A trace's clock
 * may not have counted that, so it is added, and never taken out of the wait that follows.
 */
export function arrivalTimes(bytes: readonly BusByte[]): (number | undefined)[] {
  let busMs = 0;
  return bytes.map(({ atMs }, index) => {
    if (atMs === undefined) return undefined;
    if (atMs === bytes[index - 1]?.atMs) busMs += I2C_BYTE_MS;
    return atMs + busMs;
  });
}
