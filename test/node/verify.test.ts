import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, it } from "vitest";
import { linkHash, parseRecording } from "../../src/replay/recording.ts";
import { tilecade } from "../support/cli.ts";

const file = "test/fixtures/recordings/puzzle-single.tilecade";
const text = readFileSync(file, "utf8");
const link = `https://example.org/${linkHash(parseRecording(text))}`;

it("accepts a true recording as a file, as a link, and as a link saved by Notepad", () => {
  for (const [source, input] of [[file], [link], ["-", Buffer.from(`\ufeff${link}\r\n`, "utf16le")]]) {
    const { status, stdout } = tilecade(["verify", source, "--json"], input);
    expect(JSON.parse(stdout)).toMatchObject({ game: "puzzle", valid: true, solved: true, stm: 66 });
    expect(status).toBe(0);
  }
});

it("rejects a false claim, and gives the result that was really reached", () => {
  const { status, stdout } = tilecade(["verify", "-", "--json"], text.replace('"stm":66', '"stm":50'));
  expect(JSON.parse(stdout)).toMatchObject({
    valid: false,
    stm: 66,
    error: expect.stringContaining('claims "50"'),
  });
  expect(status).toBe(1);
});

it("checks a gauntlet, choices included", () => {
  const [daily] = readFileSync("test/fixtures/rules/gauntlet-2.jsonl", "utf8").split("\n");
  const recording = JSON.parse(daily);
  expect(JSON.parse(tilecade(["verify", "-", "--json"], daily).stdout)).toEqual({
    game: "breakout",
    valid: true,
    ...recording.result,
  });
  recording.result.build = "spare x4";
  const { status, stderr } = tilecade(["verify", "-"], JSON.stringify(recording));
  expect([status, stderr]).toEqual([1, expect.stringContaining('for "build" it claims "spare x4"')]);
});

it("checks a SlidySim replay link", () => {
  const slidySim =
    "https://example.org/replay?r=eNqLVvIxUtIxNTAw0FEyVDBSMNY3UTBVMNM3UDBXsFDSiTbQMTEwiI0FAJOuB6I%3D";
  const { status, stdout } = tilecade(["verify", slidySim, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ game: "puzzle", valid: true, stm: 2, timeMs: 400 });
  expect(status).toBe(0);
});

it.each([
  ["lb-link", 1200],
  ["replay-html-link", 1200],
  ["link-then-text", 1235],
])("checks a SlidySim link as people pass it on: %s", (name, timeMs) => {
  const { stdout } = tilecade(["verify", `test/samples/field/slidysim-${name}.txt`, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ valid: true, stm: 6, timeMs });
});

it("checks every solve of a SlidySim link, so that one false solve makes it false", () => {
  const pack = (text) => deflateSync(text).toString("base64url");
  const solves = pack("LUL,L2;0.600,0.100;3,1;5,20;-1;[0,250,600;0,100]");
  const items = JSON.stringify([{}, solves, -1, 5000, 3, 3, "", -1, "alpha", false]);
  const { status, stdout } = tilecade(["verify", `https://example.org/lb?r=${pack(items)}`, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ valid: false, solves: [{ valid: true }, { valid: false }] });
  expect(status).toBe(1);
});

it.each([
  ["a link cut short", link.slice(0, -40), undefined, "cut short"],
  ["newer rules", "-", text.replace('"rules":1', '"rules":2'), "newer version"],
  ["another kind of file", "package.json", undefined, "not a Tilecade recording"],
  ["a missing file", "nowhere.tilecade", undefined, "no such file"],
  ["a huge file", "-", " ".repeat(9_000_000), "limit of 8 MB"],
])("explains %s", (_, source, input, cause) => {
  expect(tilecade(["verify", source], input)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
