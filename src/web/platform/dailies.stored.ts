import * as v from "valibot";
import { type PlayedDay, streaksOf } from "../../core/calendar.ts";
import type { Clock } from "./clock.ts";
import { defineCollection, type Records } from "./storage/records.ts";

/** One game's daily. */
export interface Daily {
  readonly game: "puzzle" | "breakout" | "runner";
  /** The link that opens that date's daily, ready to play. */
  hashOf(day: string): string;
  /** Days that were finished on their date and are known only from the game's own, older records. */
  olderDays?(records: Records): Promise<string[]>;
  /** Days whose result the player has deleted. */
  deletedDays?(records: Records): Promise<string[]>;
}

export interface DailyProgress {
  readonly isDoneToday: boolean;
  readonly streak: number;
  readonly bestStreak: number;
}

/** Each daily that counts for the streak, under ids such as "puzzle/2026-12-25". */
export const doneDailies = defineCollection({
  name: "dailies",
  schema: v.object({ zoneMinutes: v.number() }),
});

/** Call it with a finished daily's result, if the game was begun on its own date. Past days do not count. */
export function markDailyDone(records: Records, { game }: Daily, day: string, clock: Clock): Promise<void> {
  return records.update(
    doneDailies,
    `${game}/${day}`,
    (done) => done ?? { zoneMinutes: clock.zoneMinutes() },
  );
}

/** Of one game's daily, or of several: then a day counts if any of them was done. */
export async function dailyProgress(
  records: Records,
  dailies: readonly Daily[],
  clock: Clock,
): Promise<DailyProgress> {
  const played: PlayedDay[] = [];
  for (const { game, olderDays, deletedDays } of dailies) {
    const days: PlayedDay[] = ((await olderDays?.(records)) ?? []).map((day) => ({ day }));
    for (const [id, { zoneMinutes }] of await records.list(doneDailies, `${game}/`))
      days.push({ day: id.slice(game.length + 1), zoneMinutes });
    const deleted = new Set(await deletedDays?.(records));
    played.push(...days.filter(({ day }) => !deleted.has(day)));
  }
  const today = { day: clock.today(), zoneMinutes: clock.zoneMinutes() };
  return { isDoneToday: played.some(({ day }) => day === today.day), ...streaksOf(played, today) };
}
