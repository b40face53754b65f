import { expect, it } from "vitest";
import { dateKey, streak } from "./calendar.ts";

it("names the local date", () => {
  expect(dateKey(new Date(2027, 0, 2, 23, 59))).toBe("2027-01-02");
});

it.each([
  ["2027-01-01", 3],
  ["2027-01-02", 3],
  ["2027-01-03", 0],
])("counts a streak across the year's end on %s", (today, length) => {
  expect(streak(["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"], today)).toBe(length);
});
