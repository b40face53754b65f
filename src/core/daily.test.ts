import { expect, it } from "vitest";
import { msUntilMidnight, readDay, standingOf } from "./daily.ts";

const TODAY = "2026-12-25";

it("reads a link's date, or takes today's", () => {
  expect([readDay(null, TODAY), readDay("2024-02-29", TODAY)]).toEqual([TODAY, "2024-02-29"]);
  expect(() => readDay("1969-12-31", TODAY)).toThrow("no daily before 1970-01-01");
});

it.each(["2026-02-31", "2026-13-01", "2026-12", "25.12.2026", "2026-12-25T00:00", ""])(
  "refuses %j as a date",
  (text) => expect(() => readDay(text, TODAY)).toThrow("is not a date"),
);

it("counts a daily by the day on which it was opened", () => {
  const standings = ["2026-12-24", TODAY, "2027-01-01"].map((day) => standingOf(day, TODAY));
  expect(standings).toEqual(["late", "on-time", "early"]);
});

it("finds midnight on the player's own clock", () => {
  expect(msUntilMidnight(new Date(2026, 11, 31, 23, 59, 50))).toBe(10_000);
});
