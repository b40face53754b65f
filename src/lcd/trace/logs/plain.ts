// What a program printed: bytes in hex, perhaps after a time, an address or a length.
import { quote } from "../../../core/text.ts";
import { I2C_BYTE_MS, isBackpackAddress } from "../../chip/backpacks.ts";
import { type BusLog, MOST_BUS_BYTES } from "./bus-log.ts";
import { lineError, linesOf } from "./lines.ts";
import { clockOf, isStamp, stampOf } from "./stamps.ts";

interface Row {
  readonly line: number;
  /** What stands before a colon. */
  readonly label: string | undefined;
  readonly words: readonly string[];
}

type Column = "time" | "address" | "length";

/** The columns are told from this many rows at most, and from no fewer than the second. */
const SAMPLE_ROWS = 2000;
const FEWEST_ROWS = 6;
/** A serial monitor's stamp. It tells when the line reached the computer, not when the byte was sent. */
const TIME_OF_DAY = /^\[?(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d:\d\d(?:[.,:]\d+)?\]? *(?:-?>|:)?/;
const NAME = "time|t|millis|micros|ms|us|addr|address|len|length|data|bytes?|value|write|w|tx|i2c|ack";
const NAMES = new RegExp(`\\b(?:${NAME})\\b *[=:]?`, "gi");

export function readPlain(text: string, log: BusLog): void {
  const sample: Row[] = [];
  for (const row of rowsOf(text, log)) if (sample.push(row) === SAMPLE_ROWS) break;
  const { leading, endsInTime, label } = layoutOf(sample);
  const timeOf = ({ label: before, words }: Row): string | undefined =>
    label === "time" && before !== undefined
      ? before
      : endsInTime
        ? words.at(-1)
        : words[leading.indexOf("time")];
  const bytesOf = ({ words }: Row): readonly string[] =>
    words.slice(leading.length, endsInTime ? -1 : undefined);
  const clock = clockOf(sample.map((row) => ({ stamp: timeOf(row), bytes: bytesOf(row).length })));
  log.doubtMs = clock.doubtMs;
  if (clock.note) log.notes.push(clock.note);

  let busMs = 0;
  let lastMs: number | undefined;
  for (const row of rowsOf(text, log)) {
    const { line } = row;
    const stamp = timeOf(row);
    if (stamp !== undefined && !isStamp(stamp)) {
      throw lineError(line, `${quote(stamp)} is not a time in seconds. A line looks like "0.0412: 3c 38".`);
    }
    const stampMs = stamp === undefined ? undefined : stampOf(stamp, clock.unitMs);
    if (stampMs !== undefined && lastMs !== undefined && stampMs < lastMs) {
      throw lineError(line, "Its time is earlier than the one before it.");
    }
    if (lastMs === undefined) log.countsFromPowerOn = (stampMs ?? 0) >= 0;
    const address = label === "address" ? row.label : row.words[leading.indexOf("address")];
    const transfer = log.begin(address === undefined ? undefined : byteOf(address, row, 0));
    for (const [index, word] of bytesOf(row).entries()) {
      // A program's clock may not have counted the bus's time. So that is added, and never taken out of a wait.
      if (stampMs !== undefined && stampMs === lastMs) busMs += I2C_BYTE_MS;
      lastMs = stampMs ?? lastMs;
      transfer.add(byteOf(word, row, leading.length + index), line, stampMs, busMs);
    }
  }
}

function* rowsOf(text: string, log: BusLog): Generator<Row, void> {
  for (const { number, text: whole } of linesOf(text)) {
    if (TIME_OF_DAY.test(whole))
      log.whyNoTimes = "a serial monitor's stamps tell only when a line was printed";
    const [written = ""] = whole.replace(TIME_OF_DAY, "").split(/#|\/\//, 1);
    const content = written.replace(/(?<=\d) (?=[muµn]?s\b)/g, "").replace(NAMES, " ");
    const colon = content.indexOf(":");
    const words: string[] = [];
    for (const [word] of content.slice(colon + 1).matchAll(/[^\s,;|"'()[\]{}]+/g)) {
      if (words.push(word) > MOST_BUS_BYTES + 3) break;
    }
    const label = colon < 0 ? undefined : content.slice(0, colon).trim();
    if (words.length > 0) yield { line: number, label, words };
  }
}

function layoutOf(rows: readonly Row[]): { label: Column; leading: Column[]; endsInTime: boolean } {
  const labels = rows.flatMap(({ label }) => label ?? []);
  const label = labels.length === rows.length && isAddresses(labels, []) ? "address" : "time";
  const leading: Column[] = [];
  const has = (column: Column): boolean =>
    leading.includes(column) || (labels.length > 0 && label === column);
  const isWider = (): boolean => rows.every(({ words }) => words.length > leading.length + 1);
  while (rows.length > 0 && isWider()) {
    const [cells = [], next = []] = [0, 1].map((by) =>
      rows.map(({ words }) => words[leading.length + by] ?? ""),
    );
    const isLengths = rows.every(
      ({ words }, row) => Number(cells[row]) === words.length - leading.length - 1,
    );
    if (!has("time") && isTimes(cells)) leading.push("time");
    else if (!has("address") && isAddresses(cells, next)) leading.push("address");
    else if (isLengths && rows.length >= FEWEST_ROWS) leading.push("length");
    else break;
  }
  const last = rows.map(({ words }) => words.at(-1) ?? "");
  return { label, leading, endsInTime: !has("time") && isWider() && isTimes(last) };
}

/** Decimal numbers that could not be bytes, or that never go back, as no driver's bytes do for long. */
function isTimes(cells: readonly string[]): boolean {
  if (cells.length === 0 || !cells.every(isStamp)) return false;
  if (cells.some((cell) => /[.s]/.test(cell))) return true;
  const rises = cells.every((cell, row) => Number(cell) >= Number(cells[row - 1] ?? 0));
  return rises && cells.length >= FEWEST_ROWS && new Set(cells).size >= 3;
}

/** A few values, one of them a backpack's. A pulse is told from an address by differing in one pin from what follows. */
function isAddresses(cells: readonly string[], next: readonly string[]): boolean {
  const values = cells.map(hexOf);
  const distinct = [...new Set(values)];
  const pulses = values.filter((value, row) => {
    const changed = value ^ hexOf(next[row] ?? "");
    return row < next.length && (changed & (changed - 1)) === 0;
  });
  const isMain = (address: number): boolean =>
    (isBackpackAddress(address) || isBackpackAddress(address / 2)) &&
    values.filter((value) => value === address).length * 2 > values.length;
  return (
    cells.length >= FEWEST_ROWS &&
    distinct.length <= 4 &&
    !distinct.includes(Number.NaN) &&
    // 0x40 is 0x20 with the write bit, but far more often a control byte.
    distinct.some((address) => address !== 0x40 && isMain(address)) &&
    pulses.length * 2 < values.length
  );
}

function hexOf(word: string): number {
  if (/^0b[01]{3,8}$/i.test(word)) return Number(word);
  return /^(0x)?[\da-f]{1,2}$/i.test(word) ? Number.parseInt(word, 16) : Number.NaN;
}

function byteOf(word: string, { line, words }: Row, index: number): number {
  const byte = hexOf(word);
  if (!Number.isNaN(byte)) return byte;
  const cure = /^\d{3}$/.test(word)
    ? "If the bytes are in decimal, print them in hex."
    : "A line holds bytes, perhaps after a time, an address and a length.";
  const column = words.length > 1 ? `Column ${index + 1} cannot be placed. ` : "";
  throw lineError(line, `${quote(word)} is not a byte in hex, from 00 to ff. ${column}${cure}`);
}
