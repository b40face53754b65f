import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { formatLevelSet } from "../../src/breakout-library/index.ts";
import { replayBreakout } from "../../src/replay/breakout.ts";
import { parseRecording } from "../../src/replay/recording.ts";
import { tilecade } from "../support/cli.ts";

const sample = (name) => `test/samples/levels/${name}`;
const objectsOf = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const setOf = (title, bricks) => formatLevelSet({ levels: [{ title, author: "", bricks, bonuses: [] }] });

it("prints one object for each file, and goes on after one that it cannot read", () => {
  const { status, stdout } = tilecade(["levels", "--json", "package.json", "nowhere", sample("ShortRow")]);
  expect(objectsOf(stdout)).toEqual([
    { name: "package.json", error: expect.stringContaining("not an LBreakout level set") },
    { name: "nowhere", error: expect.stringContaining("no such file") },
    {
      name: "ShortRow",
      levels: [
        { title: "Every brick", author: "Tilecade", bricks: 20, clearable: 17 },
        { title: "Level: <b>two</b>", author: "Tilecade", bricks: 14, clearable: 14 },
        { title: "", author: "Tilecade", bricks: 2, clearable: 2 },
      ],
      warnings: [expect.stringMatching(/^line 48: /)],
    },
  ]);
  expect(status).toBe(2);
});

it("lists the good levels, and names a broken one on stderr", () => {
  expect(tilecade(["levels", sample("MissingBonusGrid")])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^MissingBonusGrid: 2 levels\n.*\n +1 +20 +17 +Every brick +Tilecade\n/),
    stderr: expect.stringMatching(/^MissingBonusGrid: line 42: level 2 /),
  });
});

it("proves levels, and saves runs that replay", () => {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { status, stdout } = tilecade(["levels", sample("Clean"), "--prove", "--json", "--record", folder]);
  expect([status, ...objectsOf(stdout)[0].levels.map(({ cleared }) => cleared)]).toEqual([
    0,
    true,
    true,
    true,
  ]);
  const recording = parseRecording(readFileSync(join(folder, "Clean-3.tilecade"), "utf8"));
  expect(replayBreakout(recording).outcome).toBe("cleared");
});

it("keeps the recordings of two sets with one name, and saves the same run only once", () => {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const title of ["One", "Two", "One"])
    tilecade(["levels", "-", "--record", folder], setOf(title, ["d"]));
  const titleIn = (name) => readFileSync(join(folder, name), "utf8").match(/One|Two/)[0];
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, titleIn(name)]))).toEqual({
    "stdin-1.tilecade": "One",
    "stdin-1.2.tilecade": "Two",
  });
});

it("makes a safe file name of any set's name, and goes on to the next set", () => {
  const folder = mkdtempSync(join(tmpdir(), "tilecade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = ["é".repeat(125), "red\x1b[31m\n\u202e?", "Plain"].map((name) => join(folder, name));
  for (const path of paths) writeFileSync(path, setOf("One", ["d"]));
  expect(tilecade(["levels", ...paths, "--record", join(folder, "runs")]).status).toBe(0);
  expect(readdirSync(join(folder, "runs")).sort()).toEqual(
    ["Plain", "red_[31m___", "é".repeat(100)].map((name) => `${name}-1.tilecade`),
  );
});

it.each([
  [["nowhere"], "Cannot read nowhere: there is no such file.\n"],
  [
    [sample("Clean"), "--record", "package.json"],
    "Cannot save recordings in package.json: a file has that name.\n",
  ],
])("says plainly why %j fails", (args, stderr) => {
  expect(tilecade(["levels", ...args])).toEqual({ status: 2, stdout: "", stderr });
});

it('says "not cleared" and exits with 1 for a walled-off brick', () => {
  const { status, stdout } = tilecade(["levels", "-", "--prove"], setOf("Shut", ["d", "EEEEEEEEEEEEEE"]));
  expect([status, stdout]).toEqual([1, expect.stringContaining("not cleared, 1 left")]);
});

it("lets no title give orders to the terminal", () => {
  for (const flags of [[], ["--json"]]) {
    const { stdout } = tilecade(["levels", "-", ...flags], setOf("red\x1b[31m\x9b2J\u202e!", ["d"]));
    expect(stdout).toContain("red");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

it("refuses a file past the limit", () => {
  const { status, stderr } = tilecade(["levels", "-"], "\n".repeat(4 * 1024 * 1024 + 1));
  expect([status, stderr]).toEqual([2, expect.stringContaining("limit of 4 MB")]);
});
