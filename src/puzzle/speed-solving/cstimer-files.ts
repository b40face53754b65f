import { dsvFormat } from "d3-dsv";
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { clamp } from "../../core/math.ts";
import { quote } from "../../core/text.ts";
import { t } from "../../core/words.ts";
import { readLocalDates } from "./local-dates.ts";

/** One result as csTimer wrote it, for any kind of puzzle. */
export interface Row {
  readonly scramble: string;
  /** Without the penalty. */
  readonly timeMs: number;
  readonly penaltyMs: number;
  readonly isFinished: boolean;
  readonly startMs: number | undefined;
}

export interface Session {
  readonly name: string | undefined;
  /** csTimer's name for its kind of scramble. A CSV file or a time list does not say. */
  readonly type: string | undefined;
  /** Undefined stands for a row that could not be read. */
  readonly rows: readonly (Row | undefined)[];
}

const DNF = -1;
const PLUS_TWO_MS = 2000;
/** The end of the year 9999. */
const LATEST_SECOND = 253_402_300_799;

const Ms = v.pipe(v.number(), v.minValue(0), v.maxValue(1e9));
const StoredRow = v.tuple([
  v.tuple([v.union([v.literal(DNF), Ms]), Ms]),
  v.string(),
  v.unknown(),
  v.fallback(v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(LATEST_SECOND - 2e6))), undefined),
]);

/** Older exports write each part as a string that holds JSON. */
const embedded = <Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value> =>
  v.union([v.pipe(v.string(), v.parseJson(), schema), schema]);

const Text = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
const Details = v.object({ name: Text, scr: Text, opt: v.optional(v.object({ scrType: Text })) });
const Properties = embedded(
  v.object({ sessionData: embedded(v.record(v.string(), v.fallback(Details, {}))) }),
);
const Rows = embedded(v.array(v.unknown()));

function readExport(text: string): Session[] {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), text);
  if (!parsed.success)
    throw new InputError(t("This file is cut short or damaged. Export it from csTimer again."));
  const details = v.parse(v.fallback(Properties, { sessionData: {} }), parsed.output.properties).sessionData;
  return Object.entries(parsed.output).flatMap(([key, stored]) => {
    const number = /^session(\d+)$/.exec(key)?.[1];
    if (!number) return [];
    const { name = number, scr, opt } = details[number] ?? {};
    const rows = v.parse(v.fallback(Rows, [undefined]), stored).map(readStoredRow);
    return { name, type: opt?.scrType ?? scr ?? "333", rows };
  });
}

function readStoredRow(stored: unknown): Row | undefined {
  const { success, output } = v.safeParse(StoredRow, stored);
  if (!success) return undefined;
  const [[penalty, timeMs], scramble, , start] = output;
  return {
    scramble,
    timeMs: Math.round(timeMs),
    penaltyMs: Math.round(Math.max(0, penalty)),
    isFinished: penalty !== DNF,
    startMs: start && Math.floor(start) * 1000,
  };
}

/** Any of csTimer's three kinds of file. Gives no session for another kind. */
export function readSessions(text: string): Session[] {
  if (/^\s*\{/.test(text)) return readExport(text);
  const header = CSV_HEADER.exec(text);
  return header ? readCsv(text, header) : readTimeList(text);
}

/** A spreadsheet may have saved it again, with quotes or another separator. */
const CSV_HEADER = /^[ "]*No\.[ "]*([;,\t])[ "]*Time\b.*/im;

/**
 * csTimer leaves a lone `"` in a comment as it is, at which a CSV reader swallows the rows that follow. So each row
 * is found by how it starts, with its number, and one that its quotes put out of shape is read without them.
 */
function readCsv(text: string, header: RegExpExecArray): Session[] {
  const [names, separator = ";"] = header;
  const { parseRows } = dsvFormat(separator);
  const fieldsOf = (line: string): string[] => (parseRows(line)[0] ?? []).map((field) => field.trim());
  const columns = fieldsOf(names.toLowerCase().replaceAll('"', ""));
  const wanted = ["Time", "Scramble", "Date"].map((name) => {
    const column = columns.indexOf(name.toLowerCase());
    if (column < 0) throw new InputError(t("This csTimer file has no {name} column.", { name: quote(name) }));
    return column;
  });
  const [, ...lines] = text.slice(header.index).split(new RegExp(`[\r\n](?= *"?[\\d.]+"? *${separator})`));
  return sessionOf(
    lines.map((line) => {
      const quoted = fieldsOf(line);
      const fields = quoted.length === columns.length ? quoted : fieldsOf(line.replaceAll('"', ""));
      return wanted.map((column) => fields[column] ?? "");
    }),
  );
}

/** "3. (12.34)=5.00+7.34[slip]   D2 R3   @2023-11-14 22:13:20". The brackets mark what an average leaves out. */
const LISTED = /^[ \t]*\d+\. +\(?((?:DNF\()?[\d:.]+\+?)[^\s[]*(?:\[.*\])?([^@\r\n]*)@?(.*)/gm;

/** The statistics that csTimer shows for a session or an average, as people copy them. */
function readTimeList(text: string): Session[] {
  const rows = Array.from(text.matchAll(LISTED), ([, ...cells]) => cells.map((cell) => cell.trim()));
  return rows.length > 0 ? sessionOf(rows) : [];
}

/** "12.34", "1:02:03.45", "11.00+" or "DNF(15.00)". */
const TIME = /^(DNF\()?((?:\d{1,2}:){0,2}\d{1,4}(?:[.,]\d{1,3})?)(\+)?\)?$/;
const LAST_SECOND_MS = 59_000;

/** From each row's time, scramble and date, as they are written. */
function sessionOf(written: readonly (readonly string[])[]): Session[] {
  const dates = readLocalDates(written.map(([time = "", , date = ""]) => (TIME.test(time) ? date : "")));
  let lastEndMs = 0;
  const rows = written.map(([time = "", scramble = ""], index): Row | undefined => {
    const [, dnf, clock, plus] = TIME.exec(time) ?? [];
    if (!clock) return undefined;
    const parts = clock.replace(",", ".").split(":");
    const shownMs = Math.round(parts.reduce((sum, part) => sum * 60 + Number(part), 0) * 1000);
    const penaltyMs = plus ? Math.min(PLUS_TWO_MS, shownMs) : 0;
    const { atMs = 0, hasSeconds = true } = dates[index] ?? {};
    // A spreadsheet drops the seconds. The solves of one minute must still follow each other.
    const startMs = hasSeconds
      ? atMs
      : clamp(Math.ceil(lastEndMs / 1000) * 1000, atMs, atMs + LAST_SECOND_MS);
    lastEndMs = startMs + shownMs;
    const timeMs = shownMs - penaltyMs;
    return { scramble, timeMs, penaltyMs, isFinished: !dnf, startMs: startMs > 0 ? startMs : undefined };
  });
  return [{ name: undefined, type: undefined, rows }];
}
