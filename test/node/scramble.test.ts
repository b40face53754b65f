import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { solve } from "../../src/puzzle/index.ts";
import { CLI, tilecade } from "../support/cli.ts";

it("prints the same boards for the same seed", () => {
  const args = ["scramble", "--size", "3x2", "--count", "3", "--seed", "a"];
  expect(tilecade(args).stdout).toMatch(/^(\d \d \d\/\d \d \d\n){3}$/);
  expect(tilecade(args).stdout).toBe(tilecade(args).stdout);
});

it.each([
  [["--size", "1x5"], "from 2 to 100"],
  [["--size", "big"], "not a size"],
  [["--count", "-1"], "whole number"],
  [["--size", "3x3", "--moves", "32"], "at most 31 moves"],
])("refuses %j", (args, cause) => {
  expect(tilecade(["scramble", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

it("stops quietly when its pipe closes", () => {
  const piped = spawnSync(
    "sh",
    ["-c", `"${process.execPath}" "${CLI}" scramble --count 100000000 | head -1`],
    { encoding: "utf8" },
  );
  expect(piped).toMatchObject({ stdout: expect.stringMatching(/^[\d /]+\n$/), stderr: "" });
});

it("says when the disk is full", () => {
  const full = spawnSync("sh", ["-c", `"${process.execPath}" "${CLI}" scramble >/dev/full`], {
    encoding: "utf8",
  });
  expect(full).toMatchObject({ status: 2, stderr: "Cannot write the results: the disk is full.\n" });
});

it.each([
  [["--size", "3x3", "--goal", "snail"], "snail", undefined],
  [["--goal", "0 2 1/3 4 5", "--moves", "9"], "0 2 1/3 4 5", 9],
])("deals boards for %j", async (args, goal, moves) => {
  const boards = tilecade(["scramble", "--count", "5", "--seed", "a", ...args])
    .stdout.trim()
    .split("\n");
  expect(boards).toHaveLength(5);
  for (const board of boards) expect((await solve(board, { goal })).stm).toEqual(moves ?? expect.any(Number));
});
