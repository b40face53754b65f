import { locale } from "./words.ts";

const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as "2026-12-25". */
export function dateKey(date: Date): string {
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Every date of the month that `day` is in. */
export function daysOfMonth(day: string): string[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index)).filter((each) =>
    each.startsWith(month),
  );
}

/** "Dec 25", or what `parts` ask for. */
export function formatDay(
  day: string,
  parts: Intl.DateTimeFormatOptions = { month: "short", day: "numeric" },
): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

export interface PlayedDay {
  readonly day: string;
  /** How far the player's time zone was ahead of UTC, if that is known. */
  readonly zoneMinutes?: number;
}

/** More than daylight saving ever moves a clock. */
const FLIGHT_MINUTES = 180;

/** A flight that puts the clock forward can swallow a date, so it excuses one. */
function follows(earlier: PlayedDay, later: PlayedDay): boolean {
  const hasFlown = (later.zoneMinutes ?? Number.NaN) - (earlier.zoneMinutes ?? Number.NaN) >= FLIGHT_MINUTES;
  // Keys are read as UTC, where every day is equally long.
  return Date.parse(later.day) - Date.parse(earlier.day) <= (hasFlown ? 2 : 1) * DAY_MS;
}

/** Days played in a row: now, and at best. A streak is still alive while today's game is yet to be played. */
export function streaksOf(
  played: readonly PlayedDay[],
  today: PlayedDay,
): { streak: number; bestStreak: number } {
  const byDay = new Map<string, PlayedDay>();
  for (const entry of played) byDay.set(entry.day, { ...byDay.get(entry.day), ...entry });
  let length = 0;
  let bestStreak = 0;
  let last: PlayedDay | undefined;
  for (const entry of [...byDay.values()].sort((a, b) => (a.day < b.day ? -1 : 1))) {
    length = last && follows(last, entry) ? length + 1 : 1;
    bestStreak = Math.max(bestStreak, length);
    last = entry;
  }
  return { streak: last && follows(last, today) ? length : 0, bestStreak };
}
