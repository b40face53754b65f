const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as "2026-12-25". */
export function dateKey(date: Date): string {
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

// Keys are read as UTC, where every day is equally long.
const dayBefore = (key: string): string => new Date(Date.parse(key) - DAY_MS).toISOString().slice(0, 10);

/** Days played in a row. A streak is still alive while today's game is yet to be played. */
export function streak(days: Iterable<string>, today: string): number {
  const played = new Set(days);
  let length = 0;
  for (let day = played.has(today) ? today : dayBefore(today); played.has(day); day = dayBefore(day))
    length++;
  return length;
}
