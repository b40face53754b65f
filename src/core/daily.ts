import { InputError } from "./errors.ts";
import { quote } from "./text.ts";
import { t } from "./words.ts";

/** A result is filed under its date, and stored times begin here. */
export const FIRST_DAILY = "1970-01-01";

/** The date that a link asks for, which is today's unless it names one. */
export function readDay(asked: string | null | undefined, today: string): string {
  const day = asked ?? today;
  // February 30 is read as a date in March, so it does not come back as it went in.
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || !new Date(day).toJSON()?.startsWith(day))
    throw new InputError(
      t("{text} is not a date. Write it as year, month and day: 2026-12-25.", { text: quote(day) }),
    );
  if (day < FIRST_DAILY) throw new InputError(t("There is no daily before {day}.", { day: FIRST_DAILY }));
  return day;
}

/**
 * What a daily counts for. It is settled when the game is opened, and midnight does not change it.
 * - `on-time`: its result is kept, and it counts for the streak.
 * - `late`: it does not count for the streak.
 * - `early`: nothing of it is kept. It can be played, since a friend further east has that date already.
 */
export type Standing = "on-time" | "late" | "early";

export const standingOf = (day: string, openedOn: string): Standing =>
  day === openedOn ? "on-time" : day < openedOn ? "late" : "early";

export function msUntilMidnight(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}
