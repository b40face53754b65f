import { computed } from "@preact/signals";
import { afterEach, expect, it, vi } from "vitest";
import { followCalendar, systemClock } from "./clock.ts";

afterEach(() => vi.useRealTimers());

it("tells its readers of a new day at midnight, and on waking", () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 31, 23, 59, 50) });
  followCalendar();
  const shown = computed(() => systemClock.today());
  vi.advanceTimersByTime(9999);
  expect(shown.value).toBe("2026-12-31");
  vi.advanceTimersByTime(1);
  expect(shown.value).toBe("2027-01-01");
  vi.setSystemTime(new Date(2027, 0, 3, 8));
  followCalendar();
  expect(shown.value).toBe("2027-01-03");
});
