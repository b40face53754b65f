import { expect, it } from "vitest";
import { formatClock } from "./text.ts";
import { compile, formatList, formatNumber, idOf, inLanguage, msg, t } from "./words.ts";

const MOVES = "{count, plural, one {# move} other {# moves}}";
const russian = {
  code: "ru",
  messages: {
    [idOf(compile(MOVES))]: compile(
      "{count, plural, =0 {без ходов} one {# ход} few {# хода} other {# ходов}}",
    ),
    [idOf("verb|Clear")]: "Очистить",
  },
};

it("has true plurals, and falls back to English", () => {
  const texts = () => [0, 1, 3, 1211].map((count) => t(MOVES, { count }));
  expect(inLanguage(russian, texts)).toEqual(["без ходов", "1 ход", "3 хода", "1\u00a0211 ходов"]);
  expect(inLanguage(russian, () => [t(msg("verb|Clear")), t("adjective|Clear")])).toEqual([
    "Очистить",
    "Clear",
  ]);
  expect(texts()).toEqual(["0 moves", "1 move", "3 moves", "1,211 moves"]);
});

it("chooses between cases, and groups the digits of a number only when asked", () => {
  const text = (side) => t("{side, select, U {Up {n, number}} other {Year {n} #}}", { side, n: 2026 });
  expect(["U", "D"].map(text)).toEqual(["Up 2,026", "Year 2026 #"]);
});

it("keeps a size or a date in its order among Arabic words", () => {
  const write = () => ["4×3", "2026-12-25", "4"].map((size) => t("{size}", { size }));
  expect(inLanguage({ code: "ar", messages: {} }, write)).toEqual([
    "\u20664×3\u2069",
    "\u20662026-12-25\u2069",
    "4",
  ]);
});

it("leaves a player's text as it was typed", () => {
  const name = "\\u202e {count} # <b> '{' $&";
  expect(t("{count, plural, other {{name} has #}}", { count: 2, name })).toBe(`${name} has 2`);
});

it("writes numbers and lists as each language does, in the digits of the tiles", () => {
  const write = () => [formatNumber(1234.5, 2), formatList(["a", "b", "c"])];
  expect(write()).toEqual(["1,234.50", "a, b and c"]);
  expect(inLanguage({ code: "de", messages: {} }, write)).toEqual(["1.234,50", "a, b und c"]);
  expect(inLanguage({ code: "de", messages: {} }, () => formatClock(38_751, 3))).toBe("0:38,751");
  expect(inLanguage({ code: "ar", messages: {} }, () => formatNumber(15))).toBe("15");
});
