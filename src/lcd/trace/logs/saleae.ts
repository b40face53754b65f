import { dsvFormat } from "d3-dsv";
import { quote } from "../../../core/text.ts";
import type { BusLog, Transfer } from "./bus-log.ts";
import { lineError, parseSeconds } from "./lines.ts";

/** The exports name their column of times differently. */
const HEADER = /\btime \[s\]|\bstart_time\b/i;
const HEAD_CHARACTERS = 1000;
const RESULT = "decoded protocol result";

function headerOf(text: string): string | undefined {
  return text
    .slice(0, HEAD_CHARACTERS)
    .split(/[\r\n]/)
    .find((line) => HEADER.test(line) && !line.startsWith("#"));
}

export function isSaleae(text: string): boolean {
  return headerOf(text) !== undefined;
}

/** What one row says: that a transfer begins, that a byte was sent, or both. */
interface Event {
  readonly start?: { readonly address: number; readonly isRead: boolean } | undefined;
  readonly byte?: number | undefined;
  readonly isRefused: boolean;
}

/** Saleae Logic's three exports. A table may hold several analysers' rows, so each is followed by itself. */
export function readSaleae(text: string, log: BusLog): void {
  const separator = headerOf(text)?.match(/[,;\t|]/)?.[0] ?? ",";
  // During a read there is no transfer to add to.
  const transfers = new Map<string, Transfer | undefined>();
  let columns: string[] | undefined;
  let before: Row | undefined;
  dsvFormat(separator).parseRows(text, (raw, index) => {
    const cells = raw.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
    const line = index + 1;
    if (/^(#|```)/.test(cells[0] ?? "") || cells.every((cell) => cell === "")) return null;
    if (cells.some((cell) => HEADER.test(cell))) columns = columnsOf(cells, line);
    else if (columns) {
      const row = new Row(line, columns, cells);
      const event = row.has(RESULT) ? resultOf(row) : row.has("type") ? frameOf(row) : packetOf(row, before);
      before = row;
      if (!event) return null;
      const analyser = row.get("name") + row.get("analyzer name");
      if (event.start)
        transfers.set(analyser, event.start.isRead ? undefined : log.begin(event.start.address));
      else if (!transfers.has(analyser)) transfers.set(analyser, log.begin(undefined));
      const transfer = transfers.get(analyser);
      if (event.byte !== undefined) transfer?.add(event.byte, line, row.timeMs());
      if (event.isRefused) transfer?.refuseLast(line);
    }
    return null;
  });
}

function columnsOf(cells: readonly string[], line: number): string[] {
  const columns = cells.map((name) => name.toLowerCase().replace(/\s+/g, " "));
  if (columns.includes(RESULT) || (columns.includes("address") && columns.includes("data"))) return columns;
  throw lineError(
    line,
    "This table has no Address and Data columns. In Logic, add an I2C analyser and export its results, not the raw channels.",
  );
}

/** The analyser's own export has a row for each byte: `Time [s],Packet ID,Address,Data,Read/Write,ACK/NAK`. */
function packetOf(row: Row, before: Row | undefined): Event {
  const isRefused = (each: Row): boolean => /^nac?k$/i.test(each.get("ack/nak"));
  const data = row.get("data");
  const goesOn =
    before &&
    data &&
    !isRefused(before) &&
    ["packet id", "address", "read/write"].every((name) => row.get(name) === before.get(name));
  const isRead = /^read$/i.test(row.get("read/write"));
  return {
    start: goesOn ? undefined : { address: row.byte("address"), isRead },
    byte: data ? row.byte("data") : undefined,
    isRefused: isRefused(row),
  };
}

/** Logic 2's data table has one for each start, address, byte and stop. Only I2C's bytes are acknowledged. */
function frameOf(row: Row): Event | undefined {
  const type = row.get("type").toLowerCase();
  const isRefused = /^false$/i.test(row.get("ack"));
  if (type === "address")
    return { start: { address: row.byte("address"), isRead: /^true$/i.test(row.get("read")) }, isRefused };
  const isI2c = !row.has("ack") || row.get("ack") !== "" || /i2c/i.test(row.get("name"));
  return type === "data" && isI2c ? { byte: row.byte("data"), isRefused } : undefined;
}

/** Logic 1's decoded results are in words: `Setup Write to [0x4E] + ACK`, then `0x3C + ACK`. */
function resultOf(row: Row): Event | undefined {
  const [, value, answer] = /^(.*) \+ (ACK|NAK|Missing ACK\/NAK)$/i.exec(row.get(RESULT)) ?? [];
  if (value === undefined) return undefined;
  const isRefused = answer?.toUpperCase() === "NAK";
  const [, direction, address] = /^Setup (Write|Read) to \[(.*)\]$/i.exec(value) ?? [];
  if (address === undefined) return { byte: row.byte("data", value), isRefused };
  return {
    start: { address: row.byte("address", address), isRead: direction?.toLowerCase() === "read" },
    isRefused,
  };
}

class Row {
  readonly line: number;
  readonly #columns: readonly string[];
  readonly #cells: readonly string[];

  constructor(line: number, columns: readonly string[], cells: readonly string[]) {
    this.line = line;
    this.#columns = columns;
    this.#cells = cells;
    if (cells.slice(columns.length).some((cell) => cell !== "")) {
      throw lineError(line, `This row has ${cells.length} cells, and the header names ${columns.length}.`);
    }
  }

  has(column: string): boolean {
    return this.#columns.includes(column);
  }

  get(column: string): string {
    return this.#cells[this.#columns.indexOf(column)] ?? "";
  }

  /** Logic writes a number in the radix that it shows: `0x4E`, `78`, `0b 0100 1110` or `N (0x4E)`. */
  byte(column: string, cell = this.get(column)): number {
    const digits = cell.replaceAll(" ", "").match(/^(?:0x[\da-f]+|0b[01]+|\d+)$|0x[\da-f]+(?=\)$)/i)?.[0];
    if (Number(digits) <= 0xff) return Number(digits);
    throw lineError(
      this.line,
      `The ${column} ${quote(cell)} is not a byte such as 0x3C. In Logic, set the analyser to hexadecimal before you export.`,
    );
  }

  timeMs(): number {
    const cell = this.get(this.has("start_time") ? "start_time" : "time [s]");
    // Logic 2 can write the time of day, to more places than a Date holds.
    const [, whole, fraction = "", zone] = cell.match(/^(\d{4}-.+T[\d:]+)(\.\d+)?(Z|[-+][\d:]+)$/) ?? [];
    const ms = whole ? Date.parse(whole + zone) + Number(fraction) * 1000 : parseSeconds(cell);
    if (ms !== undefined && Number.isFinite(ms)) return ms;
    throw lineError(this.line, `${quote(cell)} is not a time in seconds.`);
  }
}
