import { quote } from "../../../core/text.ts";
import type { BusLog, Transfer } from "./bus-log.ts";
import { lineError, linesOf } from "./lines.ts";

const TRANSFER = /\b(Address|Data) (read|write): ?(\w*)/;
/** Any decoder's name and a colon, or one of the I2C decoder's own words. */
const ANNOTATION = /^(\d+-\d+ )?([a-z][^\s:]*: |(Start|Stop|N?ACK|Read|Write|[01])\b)/i;

export function isSigrok(text: string): boolean {
  return /^[^#\r\n]{0,80}?\b(i2c-\d+: |(Address|Data) (read|write):)/m.test(text);
}

/**
 * What `sigrok-cli -P i2c` prints, as in `i2c-1: Data write: 3C`. With `--protocol-decoder-samplenum` a line starts
 * with its first and last sample, which the sample rate turns into a time.
 */
export function readSigrok(text: string, log: BusLog, sampleRate: number | undefined): void {
  log.whyNoTimes =
    "the trace has no times (decode with --protocol-decoder-samplenum, and give the sample rate)";
  log.mayMixDevices = !text.includes("Address write");
  let transfer: Transfer | undefined;
  // The last byte of a read is not acknowledged, and that is no fault.
  let isWrite = false;
  for (const { number: line, text: annotation } of linesOf(text)) {
    const [, subject, direction, digits = ""] = annotation.match(TRANSFER) ?? [];
    if (!subject) {
      if (!ANNOTATION.test(annotation) && !annotation.startsWith("#")) {
        throw lineError(line, `${quote(annotation)} is not an annotation such as "i2c-1: Data write: 3C".`);
      }
      if (isWrite && /\bNACK\b/.test(annotation)) transfer?.refuseLast(line);
      if (/\b(Start|Stop|N?ACK|Read)\b/.test(annotation)) isWrite = false;
      continue;
    }
    if (!/^[\da-f]{2}$/i.test(digits))
      throw lineError(line, `${quote(digits)} is not a byte in hex, from 00 to FF.`);
    isWrite = direction === "write";
    if (!isWrite) continue;
    const value = Number.parseInt(digits, 16);
    if (subject === "Address") transfer = log.begin(value);
    else {
      const [, lastSample] = annotation.match(/^\d+-(\d{1,15}) /) ?? [];
      transfer ??= log.begin(undefined);
      transfer.add(
        value,
        line,
        lastSample && sampleRate ? (Number(lastSample) * 1000) / sampleRate : undefined,
      );
    }
  }
}

/** Hertz from a rate as sigrok writes it: "1000000", "500k", "24 MHz". */
export function parseSampleRate(text: string): number | undefined {
  const [, digits, prefix = ""] = text.trim().match(/^(\d{1,12}(?:\.\d+)?) ?([kmg]?)(?:hz)?$/i) ?? [];
  return Number(digits) * ({ k: 1e3, m: 1e6, g: 1e9 }[prefix.toLowerCase()] ?? 1) || undefined;
}
