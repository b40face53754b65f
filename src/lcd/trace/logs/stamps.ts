// The times that programs print. Few say what their unit is.
import { parseSeconds } from "./lines.ts";

const UNITS_MS: Readonly<Record<string, number>> = { s: 1000, ms: 1, us: 1e-3, µs: 1e-3, ns: 1e-6 };
const UNIT = /[muµn]?s$/;
/** No I2C byte is quicker than this, so stamps that are never closer count in a smaller unit. */
const QUICKEST_BYTE_US = 20;
/** A trace with fewer stamps was written by hand, in seconds. */
const FEWEST_STAMPS = 12;

export function isStamp(word: string): boolean {
  return parseSeconds(word.replace(UNIT, "")) !== undefined;
}

/** In milliseconds. */
export function stampOf(word: string, unitMs: number): number {
  return Number(word.replace(UNIT, "").replace(",", ".")) * (UNITS_MS[UNIT.exec(word)?.[0] ?? ""] ?? unitMs);
}

/** The unit of stamps that name none, from how far apart they are, and how coarsely they tick. */
export function clockOf(rows: readonly { stamp: string | undefined; bytes: number }[]): {
  unitMs: number;
  doubtMs: number;
  note?: string;
} {
  const stamped = rows.flatMap(({ stamp, bytes }) => (stamp && isStamp(stamp) ? { stamp, bytes } : []));
  const all = (form: RegExp): boolean => stamped.every(({ stamp }) => form.test(stamp));
  const isWhole = all(/^\d+$/);
  // Nobody's start-up takes place hours after power-on by a clock in whole seconds.
  const isLarge = isWhole && stamped.length > 1 && all(/^\d{5}/);
  if (stamped.length < FEWEST_STAMPS && !isLarge) return { unitMs: 1000, doubtMs: 0 };
  if (stamped.some(({ stamp }) => UNIT.test(stamp))) return { unitMs: 1000, doubtMs: Number(all(/^\d+ms$/)) };

  const gaps = stamped.slice(1).map(({ stamp, bytes }, row) => {
    const before = stamped[row] ?? { stamp, bytes };
    return (stampOf(stamp, 1) - stampOf(before.stamp, 1)) / Math.min(bytes, before.bytes);
  });
  const closest = Math.min(...gaps);
  const as = (name: string, unitMs: number, doubtMs = 0): ReturnType<typeof clockOf> => ({
    unitMs,
    doubtMs,
    note: `The times were read as ${name}. If they are not, write the unit after each: s, ms or us.`,
  });
  if (closest >= QUICKEST_BYTE_US * 1000) return as("nanoseconds", 1e-6);
  if (closest >= QUICKEST_BYTE_US) return as("microseconds", 1e-3);
  if (isWhole) return as("milliseconds", 1, 1);
  if (closest >= QUICKEST_BYTE_US / 1000) return as("milliseconds", 1);
  return { unitMs: 1000, doubtMs: Number(all(/^\d+[.,]\d{3}$/)) };
}
