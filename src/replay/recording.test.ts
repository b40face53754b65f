import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../core/errors.ts";
import { formatInputs, parseInputs } from "../core/input-log.ts";
import { packText } from "../core/packing.ts";
import { falseClaim, formatRecording, linkHash, MOST_RECORDING_BYTES, parseRecording } from "./recording.ts";

const recording = { game: "runner", rules: 1, play: { seed: "é", inputs: "0*40 1" }, result: { score: 3 } };
const link = `https://example.org/arcade/${linkHash(recording)}`;

it("reads its file, its link, and a link wrapped by a mail program", () => {
  for (const text of [formatRecording(recording), link, `<${link.replace(/.{60}/g, "$&\r\n")}>.`]) {
    expect(parseRecording(text)).toEqual(recording);
  }
});

it("says that a link is cut short, wherever it is cut", () => {
  for (let end = link.indexOf("r=") + 2; end < link.length - 2; end++) {
    expect(() => parseRecording(link.slice(0, end))).toThrow(/cut short/);
  }
});

it("stops unpacking a link at the limit", () => {
  const bomb = packText(" ".repeat(MOST_RECORDING_BYTES + 1));
  expect(() => parseRecording(`#/puzzle/replay?r=${bomb}`)).toThrow("limit of 8 MB");
});

it("names a newer version, whatever else it holds", () => {
  expect(() => parseRecording('{"format":"tilecade-recording","version":2}')).toThrow("newer version");
});

it("finds a wrong, missing or invented claim", () => {
  expect(falseClaim(recording, { score: 3 })).toBeUndefined();
  expect(falseClaim(recording, { score: 2 })).toContain('claims "3", but its moves give "2"');
  expect(falseClaim(recording, { score: 3, ticks: 9 })).toContain("claims nothing");
  expect(falseClaim(recording, {})).toContain("give nothing");
});

it("reads a link with any character changed, or refuses it clearly", () => {
  fc.assert(
    fc.property(fc.nat(link.length - 1), fc.string({ maxLength: 3 }), (place, noise) => {
      try {
        parseRecording(link.slice(0, place) + noise + link.slice(place + 1));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 2000 },
  );
});

it("writes inputs so that they read back, and bounds their length", () => {
  const logs = fc.array(fc.tuple(fc.nat(5000), fc.integer({ min: 1, max: 999 })));
  fc.assert(
    fc.property(logs, (log) => {
      expect(parseInputs(formatInputs(log), 1e6)).toEqual(log);
    }),
  );
  expect(() => parseInputs("0*999999999999", 1000)).toThrow("limit of 1,000 ticks");
});
