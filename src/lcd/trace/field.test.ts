// Faults and logs of the kinds that makers report.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { decodeText } from "../../core/decode-text.ts";
import { DecodedTrace } from "./decode.ts";
import { readTrace } from "./read.ts";

/** The file, the glass with its rows joined by a slash, and its one warning if it has one. */
const CASES = [
  ["address-column.txt", "Door open/"],
  ["aip31068.csv", "Soil 41%/Dry"],
  ["cut-at-end.txt", "Count 10/"],
  ["cut-at-start.txt", "Speed 48/Trip 7.2"],
  ["data-pin-stuck.txt", "/", /^stuck-pin: D6 \(P6\) is low in every/],
  ["display-off-on-purpose.txt", "/"],
  ["esphome-verbose.log", "Hall/"],
  ["ftrace-i2c.log", "Load 0.4/"],
  ["glyph-code-lost.txt", "  07:30/", /^text-in-glyphs: The character 0x00 seems/],
  ["later-nacks.csv", "Fan/", /^no-answer: .*0x27 stopped answering.*last 16 writes/],
  ["logic1-results.csv", "Zone 2/"],
  ["logic2-two-analysers.csv", "Ready/"],
  ["long-row-then-more.txt", "Greenhouse vent/since 9", /^off-screen: .*"is open".*0x10 to 0x16/],
  ["low-nibble-first.txt", "/", /^nibble-order: .*0x28, 0x0C, 0x01, 0x06 and "Boot"/],
  ["mcp23008.txt", "Tea/"],
  ["micros-stamps.txt", " ②③/", /^busy: .*416 µs after 0x01 \(Clear\).*1\.52 ms/],
  ["millis-stamps.txt", "Rain 3mm/"],
  ["one-line-mode.txt", "Score 150/", /^off-screen: .*"Lives 3".*0x40.*0x20 .*one-line mode: send 0x28/],
  ["println-cr-lf.txt", "Ready⑤②/", /^line-end: 0x0D 0x0A .*println.*never defined/],
  ["read-pin-high.txt", "/", /^stuck-pin: R\/W \(P1\) is high in every byte.*"Flow 2"/],
  ["register-byte.txt", "Cellar/", /^register-byte: A 0x00 .*write_byte_data.*"Cellar".*write_byte\(/],
  ["row-two-at-0x28.txt", "Kiln/920 C"],
  ["scan-then-no-answer.csv", "/", /^no-answer: Nothing answered at address 0x27/],
  ["serial-monitor.txt", "Gas 12/"],
  ["text-after-glyph.txt", "21/", /^text-in-glyphs: The character 0x00 and the text "C"/],
  ["utf16-trace.txt", "Hello/"],
  ["utf8-text.txt", "Out 18ﾂｰC/", /^utf-8: 0xC2 0xB0 is "°" in UTF-8.*0xDF/],
];

it.each(CASES)("%s shows %j", (file, glass, warning = undefined) => {
  const trace = readTrace(decodeText(readFileSync(`test/fixtures/lcd/${file}`)));
  const started = file === "cut-at-start.txt" || undefined;
  const { chip, warnings, verdict } = new DecodedTrace(trace, { size: { columns: 16, rows: 2 }, started });
  expect(warnings.map(({ code, message }) => `${code}: ${message}`)).toEqual(
    warning ? [expect.stringMatching(warning)] : [],
  );
  expect(
    chip
      .lines()
      .map((line) => line.trimEnd())
      .join("/"),
  ).toBe(glass);
  expect(verdict).toBe(warning ? "faults" : file === "cut-at-end.txt" ? "unproven" : "clear");
});
