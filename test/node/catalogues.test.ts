import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readCatalogue } from "../../scripts/words/catalogues.ts";
import { faultOf } from "../../scripts/words/check.ts";
import { findTexts, hasWords } from "../../scripts/words/find.ts";
import { compile, idOf } from "../../src/core/words.ts";
import { bestLanguage, LANGUAGES } from "../../src/web/platform/languages.ts";

const texts = new Set(
  readdirSync("src", { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(`src/${file}`, "utf8")])
    .flatMap(([file, code]) => (hasWords(code) ? findTexts(file, code) : []))
    .map(({ text }) => text),
);

it("gives every text an id of its own", () => {
  expect(new Set([...texts].map((text) => idOf(compile(text)))).size).toBe(texts.size);
});

it.each(Object.keys(LANGUAGES).slice(1))(
  "has sound translations in %s, and counts those that are missing",
  (code) => {
    const catalogue = readCatalogue(code);
    expect([...catalogue.keys()].sort(), "Run `npm run words`.").toEqual([...texts].sort());
    const translated = [...catalogue].filter(([, translation]) => translation);
    console.log(`${code}: ${texts.size - translated.length} of ${texts.size} texts are missing`);
    const faults = translated.flatMap(([english, translation]) => {
      const fault = faultOf(code, english, translation);
      return fault ? `${english}: ${fault}` : [];
    });
    expect(faults).toEqual([]);
  },
);

it.each([
  ["{n} moves", "{m} Züge", "needs {n}"],
  ["Press <kbd>R</kbd>.", "R", "tags"],
  ["{n, plural, one {# move} other {# moves}}", "{n, plural, one {# ход} other {# ходов}}", "many and few"],
  ["{n} moves", "{n Züge", "not an ICU message"],
])("refuses a translation of %s that would not work", (english, translation, why) => {
  expect(faultOf("ru", english, translation)).toContain(why);
});

it.each([
  ['() => t("{count} moves", { moves })', "wants {count}, but is given {moves}"],
  ['const label = t("Undo")', "before the language is known"],
  ['() => t(isOn ? "On" : "Off")', "Write one text"],
  ['msg("I2C|Trace")', "small letters"],
  ['msg("{count} moves")', "wants {count}"],
])("refuses to build %s", (code, why) => {
  expect(() => findTexts("a.ts", code)).toThrow(why);
});

it("takes the first of the browser's languages that it speaks", () => {
  const chosen = [["nl", "de-AT", "en"], ["pt-PT"], ["zh-CN"], ["sv"], []].map(bestLanguage);
  expect(chosen).toEqual(["de", "pt-BR", "zh-Hans", "en", "en"]);
});
