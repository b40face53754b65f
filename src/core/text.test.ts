import { expect, it } from "vitest";
import { countCharacters, formatClock, formatCount, quote } from "./text.ts";

it.each([
  [0, 0, "0:00"],
  [59_999, 2, "0:59.99"],
  [67_005, 3, "1:07.005"],
  [3_661_000, 0, "1:01:01"],
])("shows %i ms with %i decimals as %s", (elapsedMs, decimals, shown) => {
  expect(formatClock(elapsedMs, decimals)).toBe(shown);
});

it.each([0, 999, 1000, -123, -1234, 100_000, 1_559_523])(
  "groups the digits of %i as English does",
  (count) => {
    expect(formatCount(count)).toBe(count.toLocaleString("en-US"));
  },
);

it("quotes input without its terminal escapes", () => {
  expect(quote("\u001b[2Jhi")).toBe('"\ufffd[2Jhi"');
});

it("counts an emoji as one character, and a heap of accents as several", () => {
  expect(countCharacters("😀".repeat(141))).toBe(141);
  expect(countCharacters("👩🏻‍❤️‍💋‍👨🏿🇩🇪🏴󠁧󠁢󠁳󠁣󠁴󠁿e\u0301\n")).toBe(5);
  expect(countCharacters(`e${"\u0301".repeat(79)}`)).toBe(10);
});
