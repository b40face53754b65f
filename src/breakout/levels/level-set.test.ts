import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { InputError } from "../../core/errors.ts";
import { LevelSchema } from "../sim/schemas.ts";
import { CAMPAIGN } from "./campaign/index.ts";
import { countBricks } from "./level.ts";
import { formatLevelSet, type LevelSet, MOST_LEVEL_SET_BYTES, parseLevelSet } from "./level-set.ts";

const sample = (name) => readFileSync(`test/samples/levels/${name}`);
const clean = parseLevelSet(sample("Clean"));
const text = sample("Clean").toString().replace("Every brick", "Café");
const lines = text.trimEnd().split("\n");

it("reads a clean set, and writes it back byte for byte", () => {
  expect(clean.levels.map((level) => [level.title, ...Object.values(countBricks(level))])).toEqual([
    ["Every brick", 20, 17],
    ["Level: <b>two</b>", 14, 14],
    ["", 2, 2],
  ]);
  expect(clean.warnings).toEqual([]);
  expect(formatLevelSet(clean)).toBe(sample("Clean").toString());
});

it("fills a short row and names its line", () => {
  const warnings = [expect.stringMatching(/^line 48: a brick row of level 2 .* only 4 of its 14 cells/)];
  expect(parseLevelSet(sample("ShortRow"))).toEqual({ ...clean, warnings });
});

it("names a level that breaks off, and loads the ones after it", () => {
  expect(parseLevelSet(sample("MissingBonusGrid"))).toMatchObject({
    levels: [clean.levels[0], clean.levels[2]],
    warnings: [expect.stringMatching(/^line 42: level 2 .* was left out: at line 64, "Bonus:" is missing/)],
  });
});

const SAVED = {
  CRLF: text.replaceAll("\n", "\r\n"),
  CR: text.replaceAll("\n", "\r"),
  "CRLF converted twice": text.replaceAll("\n", "\r\r\n"),
  "a byte-order mark": `\ufeff${lines.slice(1).join("\n")}`,
  "UTF-16": Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "empty lines between its parts": text.replace(/^(Level:|Bonus:)$/gm, "\n\n$&"),
  "long rows": text.replace(/^.{14}$/gm, "$&dd"),
  "spaces after every line": text.replaceAll("\n", "  \n"),
  "spaces as cells": text.replace(/^.{14}$/gm, (row) => row.replaceAll(".", " ")),
  "keywords in capitals": text.replace(/^(Level|Bricks|Bonus):$/gm, (word) => word.toUpperCase()),
  "names of grown bricks": text.replace("defghijk", "deFGHIJK"),
  "DOS's end-of-file mark": `${text}\x1a`,
};

it.each(Object.keys(SAVED))("reads the same from a file with %s", (form) => {
  expect(parseLevelSet(SAVED[form])).toEqual(parseLevelSet(text));
});

it("reads every level of a Latin-1 file, and says why a letter of a title is missing", () => {
  expect(parseLevelSet(Buffer.from(text, "latin1"))).toMatchObject({
    levels: parseLevelSet(text.replace("é", "\ufffd")).levels,
    warnings: [expect.stringMatching(/level 1 has a letter .* not UTF-8/)],
  });
});

it("reads rows whose empty cells were trimmed away, and sets joined end to end", () => {
  const { levels } = parseLevelSet(text);
  expect(parseLevelSet(text.replace(/\.+$/gm, "")).levels).toEqual(levels);
  expect(parseLevelSet(text + text)).toMatchObject({ levels: [...levels, ...levels], warnings: [] });
});

it("loses at most one level, and says so, whichever line is lost or doubled", () => {
  const { levels } = parseLevelSet(text);
  for (let line = 1; line < lines.length; line++) {
    for (const changed of [lines.toSpliced(line, 1), lines.toSpliced(line, 0, lines[line])]) {
      const set = parseLevelSet(changed.join("\n"));
      const kept = levels.filter((level) =>
        set.levels.some((each) => JSON.stringify(each) === JSON.stringify(level)),
      );
      expect(kept.length, `line ${line + 1}`).toBeGreaterThanOrEqual(2);
      if (kept.length < 3) expect(set.warnings[0], `line ${line + 1}`).toMatch(/^line \d+: /);
    }
  }
});

it("names an unknown character, and reads the author's revision", () => {
  const set = parseLevelSet(text.replace("defghijk", "deQghijk").replace("1.00", "2.5"));
  expect(set).toMatchObject({
    version: "2.50",
    warnings: [expect.stringMatching(/^line 8: "Q" in level 1/)],
  });
});

it("keeps any title on its own line", () => {
  for (const title of ["Bricks:", "Level:", "#", "two\nlines"]) {
    const [level] = parseLevelSet(
      formatLevelSet({ levels: [{ ...CAMPAIGN[0], title, author: title }] }),
    ).levels;
    expect(level).toMatchObject({ title: title.replace("\n", " "), bricks: CAMPAIGN[0].bricks });
  }
});

it("refuses what is no level set, what has no whole level, and what is too large", () => {
  expect(() => parseLevelSet("")).toThrow("not an LBreakout level set");
  expect(() => parseLevelSet(lines.slice(0, 30).join("\n"))).toThrow(
    /line 2: level 1 .* 6 bonus rows instead of 18/,
  );
  expect(() => parseLevelSet(new Uint8Array(MOST_LEVEL_SET_BYTES + 1))).toThrow("4 MB");
  expect(parseLevelSet(text + "Level:\n".repeat(1000)).warnings).toHaveLength(101);
});

it("gives sound levels that survive a round trip, or a clear error, whatever is changed", () => {
  const noise = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n", "\nLevel:\n", "\nBonus:\n", "\nBricks:"),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(text.length), fc.nat(60), noise)), (edits) => {
      const changed = edits.reduce(
        (file, [at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut),
        text,
      );
      let set: LevelSet;
      try {
        set = parseLevelSet(changed);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(v.is(v.array(LevelSchema), set.levels)).toBe(true);
      expect(parseLevelSet(formatLevelSet(set))).toEqual({ ...set, warnings: [] });
    }),
    { numRuns: 1000 },
  );
});
