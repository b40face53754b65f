// Logs in which a system reports each transfer on one line, among other things.
import { quote } from "../../../core/text.ts";
import { I2C_BYTE_MS } from "../../chip/backpacks.ts";
import type { BusLog, Transfer } from "./bus-log.ts";
import { lineError, linesOf } from "./lines.ts";

const ESPHOME_WRITE = /\b0x([\da-f]{2}) TX (?!failed)([\da-f.: ]*)/i;
const KERNEL_EVENT = /(?<![\d.])(\d+\.\d+): (i2c|smbus)_(write|result): (i2c-\d+) (.*)/;

export function isEsphome(text: string): boolean {
  return /\b0x[\da-f]{2} TX [\da-f]{2}/i.test(text) && /\[i2c[.:\]]/.test(text);
}

export function isKernelTrace(text: string): boolean {
  return /: (i2c|smbus)_write: i2c-\d/.test(text);
}

/** `[VV][i2c.arduino:124]: 0x27 TX 3C38`, and after a failure `TX failed` or `TX to 27 failed`. */
export function readEsphome(text: string, log: BusLog): void {
  log.whyNoTimes = "ESPHome's log does not time its writes";
  let transfer: Transfer | undefined;
  for (const { number: line, text: entry } of linesOf(text)) {
    const [, address, digits = ""] = ESPHOME_WRITE.exec(entry) ?? [];
    if (/\bTX\b.{0,40} failed/.test(entry)) transfer?.refuse(line);
    if (address === undefined) continue;
    transfer = log.begin(Number.parseInt(address, 16));
    for (const byte of bytesIn(digits, line)) transfer.add(byte, line);
  }
}

/** Linux's events `i2c_write: i2c-1 #0 a=027 f=0000 l=2 [3c-38]` and `i2c_result`, or their SMBus forms. */
export function readKernelTrace(text: string, log: BusLog): void {
  // An SMBus call that the kernel turns into plain I2C is reported as both.
  const family = text.includes(": i2c_write: ") ? "i2c" : "smbus";
  const begun = new Map<string, { address: number; bytes: number[]; line: number; atMs: number }>();
  const finish = (bus: string, endMs = Number.POSITIVE_INFINITY, hasFailed = false): void => {
    const write = begun.get(bus);
    if (!write) return;
    const { address, bytes, line, atMs } = write;
    const transfer = log.begin(address);
    const byteMs = Math.min(I2C_BYTE_MS, (endMs - atMs) / (bytes.length + 1));
    for (const [index, byte] of bytes.entries()) transfer.add(byte, line, atMs + (index + 2) * byteMs);
    if (hasFailed) transfer.refuse(line);
    begun.delete(bus);
  };
  for (const { number: line, text: entry } of linesOf(text)) {
    if (/\bLOST \d+ EVENTS/.test(entry))
      throw lineError(line, "The kernel lost events here. Raise buffer_size_kb, and trace again.");
    const [, seconds, kind, event, bus = "", fields = ""] = KERNEL_EVENT.exec(entry) ?? [];
    if (kind !== family) continue;
    const atMs = Number(seconds) * 1000;
    finish(bus, atMs, event === "result" && /\bre[st]=-/.test(fields));
    if (event === "result") continue;
    const field = (name: string): string => new RegExp(`\\b${name}=(\\w+)`).exec(fields)?.[1] ?? "";
    const bytes = bytesIn(/\[([^[\]]*)\]/.exec(fields)?.[1] ?? "", line);
    if (bytes.length !== Number(field("l"))) {
      throw lineError(
        line,
        `This write had ${field("l")} bytes, and the line holds ${bytes.length}. The kernel shows at most 64.`,
      );
    }
    if (kind === "smbus" && fields.includes("BLOCK")) bytes.shift();
    if (kind === "smbus" && !fields.includes("QUICK")) bytes.unshift(Number.parseInt(field("c"), 16));
    begun.set(bus, { address: Number.parseInt(field("a"), 16), bytes, line, atMs });
  }
  for (const bus of begun.keys()) finish(bus);
}

function bytesIn(digits: string, line: number): number[] {
  const packed = digits.replace(/[-.: ]/g, "");
  if (packed.length % 2 === 1 || /[^\da-f]/i.test(packed))
    throw lineError(line, `${quote(digits)} is not bytes in hex.`);
  return (packed.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}
